"""Cuts of modifiers that no punctuation marks as spare, so the clause must prove it."""

import re

from assistant.compression.guards import can_lose, is_attributing, is_descriptive, is_limited
from assistant.compression.spans import Kind, form_at, text_of, words_in
from assistant.lang.en import cut_words, speech
from assistant.models.trees import Tree, Word

EPITHET = re.compile(r"\d+-year-old|[\w. ]+-(?:based|born|rich|torn)")


def oblique(tree: Tree, word: Word, span: range) -> Kind | None:
    """On what occasion, or in what circumstances. A date stays, or old news would pass for new."""
    verb, preposition = tree.words[word.head], tree.marker(word, "case")
    if _is_dated(tree, span):
        return None
    if verb.form in speech.SPEECH_VERBS:
        occasion = preposition in ("in", "at", "during", "by") and word.form in cut_words.OCCASIONS
        names_source = tree.children(verb, "aux") or tree.children(word, "nmod", "acl")
        spare = occasion and not names_source and is_attributing(tree, verb)
        return Kind.OCCASION if spare else None
    spare = preposition in cut_words.CIRCUMSTANCES and can_lose(tree, verb, span)
    return Kind.CIRCUMSTANCE if spare else None


def setting(tree: Tree, word: Word, span: range) -> Kind | None:
    """As in "Speaking at the fair, Ames said ...": the source is still named."""
    verb = tree.words[word.head]
    opens = form_at(tree, span.start) in cut_words.SETTINGS and form_at(tree, span.stop) == ","
    first = form_at(tree, span.start - 1) in ("", ",", "and", "but")
    active = word.index < verb.index and not tree.children(verb, "aux")
    if not (opens and first and active) or _is_dated(tree, span):
        return None
    return Kind.OCCASION if is_attributing(tree, verb) else None


def adverbial_clause(tree: Tree, word: Word, span: range) -> Kind | None:
    verb, opener = tree.words[word.head], form_at(tree, span.start)
    timed = form_at(tree, span.start - 1) in cut_words.MEASURES_OF_TIME or _is_dated(tree, span)
    if opener not in cut_words.CLAUSE_MARKERS or timed or verb.form in speech.SPEECH_VERBS:
        return None
    if opener == "as" and (word.xpos != "VBD" or word.form in cut_words.LIGHT_VERBS):
        return None
    return Kind.CIRCUMSTANCE if can_lose(tree, verb, span) else None


def intensifier(tree: Tree, word: Word, span: range) -> Kind | None:
    head = tree.words[word.head]
    if len(span) > 1 or is_limited(tree, word) or _is_listed(tree, span):
        return None
    follows = head.xpos in ("JJ", "RB") and head.index == span.stop
    if word.form not in cut_words.INTENSIFIERS or not follows or head.form in cut_words.QUANTITIES:
        return None
    return Kind.INTENSIFIER if is_descriptive(tree, head) else None


def adjective(tree: Tree, word: Word, span: range) -> Kind | None:
    """Only those that colour: another may be what the sentence is about, as in "a partial ban"."""
    noun, text = tree.words[word.head], text_of(tree, span)
    if span.stop > noun.index or _is_listed(tree, span):
        return None
    ornament = text in cut_words.ORNAMENTS
    if noun.upos == "PROPN":
        return Kind.ADJECTIVE if _is_epithet(tree, noun, text) else None
    measures = tree.marker(noun, "case") == "on" or form_at(tree, noun.index + 1) == "of"
    if not ornament or measures or tree.children(noun, "cop") or is_limited(tree, word):
        return None
    return Kind.ADJECTIVE if is_descriptive(tree, word) else None


def complementizer(tree: Tree, word: Word, span: range) -> Kind | None:
    """The "that" of "said that it would", where the subject comes next."""
    before = tree.words[: word.index]
    earlier = [one.form for one in before if one.form not in cut_words.WHEN_AND_WHERE]
    if word.form != "that" or not earlier or earlier[-1] not in speech.BRIDGE_VERBS:
        return None
    later = tree.words[span.stop :]
    opens = bool(later) and later[0].upos in ("PRON", "DET", "PROPN", "NOUN")
    again = any((one.form, one.xpos) == ("that", "IN") for one in later)
    return Kind.FUNCTION_WORD if opens and not again else None


def _is_dated(tree: Tree, span: range) -> bool:
    return any(word.upos == "NUM" or word.form in cut_words.DATES for word in words_in(tree, span))


def _is_epithet(tree: Tree, name: Word, text: str) -> bool:
    """As in "the oil-rich Gulf". What a name refers to does not depend on it."""
    the = tree.marker(name, "det") == "the" and name.xpos == "NNP"
    return the and (text in cut_words.ORNAMENTS or bool(EPITHET.fullmatch(text)))


def _is_listed(tree: Tree, span: range) -> bool:
    """As in "a huge, ugly wall" or "quickly and quietly"."""
    joints = (",", "and", "or", "but")
    follows = form_at(tree, span.start - 1) in joints and tree.words[span.start].role != "advmod"
    return follows or form_at(tree, span.stop) in joints
