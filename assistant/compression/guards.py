"""Where a sentence can lose words and still claim nothing that it did not claim before."""

import re

from assistant.compression.spans import (
    Cut,
    Kind,
    form_at,
    head_of,
    is_opened,
    phrase_span,
    text_of,
    words_in,
)
from assistant.lang.en import calendar, cut_words, speech
from assistant.models.trees import FINITE_TAGS, NO_HEAD, Tree, Word

YEAR = re.compile(r"(?:1[89]|20)\d\ds?")
COMPARING_TAGS = ("JJR", "JJS", "RBR", "RBS")
COMPLEMENTS = frozenset(("obj", "ccomp", "xcomp"))
JOINING_WORDS = cut_words.RELATIVES | cut_words.CLAUSE_MARKERS | {"and"}


def is_asserted(tree: Tree, verb: Word) -> bool:
    """Whether the clause is stated as so, by the writer or by a source who simply says it.

    Under "if", "denied", "wants to" or "the people who", a modifier is part of the claim.
    """
    if any(child.form in cut_words.LIMITERS for child in tree.children(verb)):
        return False
    if verb.head == NO_HEAD:
        return True
    if verb.relation == "acl:relcl":
        span = phrase_span(tree, verb)
        return is_opened(tree, span) and form_at(tree, span.start) in cut_words.RELATIVES
    head = tree.words[verb.head]
    said = verb.role == "ccomp" and head.form in speech.NEUTRAL_VERBS
    return (said or verb.role in ("conj", "parataxis")) and is_asserted(tree, head)


def is_plainly_stated(tree: Tree, word: Word) -> bool:
    """Whether no clause around the word negates, quantifies or supposes what it modifies."""
    for member in tree.ancestors(word):
        if member.form in cut_words.NEGATIVE_VERBS | cut_words.DENIALS:
            return False
        for child in tree.children(member):
            if child.form in cut_words.LIMITERS or child.xpos in ("JJS", "RBS"):
                return False
    return True


def is_dated(tree: Tree, span: range) -> bool:
    """A date stays, or old news would pass for new."""
    return any(w.form in cut_words.DATES or YEAR.fullmatch(w.form) for w in words_in(tree, span))


def is_complete(tree: Tree, verb: Word) -> bool:
    """Whether the clause is asserted, and says something even if it ends early."""
    return bool(tree.children(verb, *COMPLEMENTS, "obl", "cop")) and is_asserted(tree, verb)


def is_limited(tree: Tree, word: Word) -> bool:
    """Whether the word may be what a negation or the like before it is about."""
    return any(earlier.form in cut_words.LIMITERS for earlier in tree.words[: word.index])


def is_attributing(tree: Tree, verb: Word) -> bool:
    """Whether the verb gives the source of a statement, which holds whenever it was made."""
    complements = bool(tree.children(verb, "ccomp")) or verb.role == "parataxis"
    return verb.form in speech.SPEECH_VERBS and complements and is_asserted(tree, verb)


def is_descriptive(tree: Tree, word: Word) -> bool:
    """Whether the word says more of something in an asserted clause, and does not pick it out."""
    if word.role == "amod":
        word = tree.words[word.head]
        if tree.marker(word, "det") not in ("a", "an"):
            return False
    for member in (word, *tree.ancestors(word)):
        if member.upos == "VERB" or tree.children(member, "cop"):
            generic = word.role == "nsubj" and member.xpos != "VBD"
            negative = member.form in cut_words.NEGATIVE_VERBS
            return is_asserted(tree, member) and not generic and not negative
    return False


def can_lose(tree: Tree, verb: Word, modifier: range) -> bool:
    """Whether the clause stays both whole and true without the modifier."""
    others = [child for child in tree.children(verb) if child.index not in modifier]
    roles = {child.role for child in others if child.form not in cut_words.DAYS | {"place"}}
    completing = COMPLEMENTS if verb.form in cut_words.LIGHT_VERBS else COMPLEMENTS | {"obl"}
    return bool(roles & completing) and _is_plain_event(tree, verb, modifier)


def _is_plain_event(tree: Tree, verb: Word, modifier: range) -> bool:
    """Whether the clause tells of something that happened.

    A figure holds only for its time and place, and so do a habit, a state and a ranking.
    """
    auxiliaries = {child.form for child in tree.children(verb, "aux")}
    past = verb.xpos == "VBD" or (verb.xpos == "VBN" and auxiliaries & {"was", "were"})
    if not past or verb.form in cut_words.NEGATIVE_VERBS or not is_asserted(tree, verb):
        return False
    return not any(
        word.form in cut_words.LIMITERS or word.upos == "NUM" or word.xpos in COMPARING_TAGS
        for word in _own_words(tree, verb)
        if word.index not in modifier
    )


def _own_words(tree: Tree, head: Word) -> list[Word]:
    """What depends on the word, without the other clauses that hang on it."""
    parts = [child for child in tree.children(head) if not _is_other_clause(tree, child)]
    return [word for part in parts for word in (part, *_own_words(tree, part))]


def _is_other_clause(tree: Tree, word: Word) -> bool:
    return word.role in ("ccomp", "parataxis") or (word.role == "acl" and tree.is_finite(word))


def qualifies_the_rest(tree: Tree, span: range) -> bool:
    """Whether the span denies, doubts, sets a condition, or names the source of other words."""
    return any(
        word.form in cut_words.QUALIFIERS or _is_attribution(tree, word, span)
        for word in words_in(tree, span)
        if (word.form, word.upos) != ("may", "PROPN")
    )


def holds_figure(tree: Tree, cut: Cut) -> bool:
    """But for an age, or a figure in brackets."""
    is_aside = cut.kind in (Kind.AGE, Kind.BRACKETS)
    return not is_aside and any(word.upos == "NUM" for word in words_in(tree, cut.span))


def described_name(tree: Tree, cut: Cut) -> str:
    """The name that the cut leaves with nothing to say who it is."""
    if cut.kind is Kind.TITLE:
        return text_of(tree, range(cut.span.stop - 1, cut.span.stop + 1))
    inner = head_of(tree, cut.span)
    name = tree.words[inner.head]
    is_description = inner.role == "appos" or (inner.upos == "NOUN" and inner.index < name.index)
    if name.upos != "PROPN" or not is_description or cut.kind in (Kind.AGE, Kind.BRACKETS):
        return ""
    return [name, *tree.children(name, "flat")][-1].form


def is_referred_to(tree: Tree, span: range) -> bool:
    """Whether later words may lean on the span: a "he", or a name that it gives first."""
    before, inside, after = tree.words[: span.start], words_in(tree, span), tree.words[span.stop :]
    names = {word.form for word in inside if word.upos == "PROPN"}
    names -= {word.form for word in before}
    if any(word.form in names for word in after):
        return True
    things = [word for word in inside if word.upos in ("NOUN", "PROPN")]
    return (
        any(word.form not in cut_words.DAYS | calendar.TIMES_OF_DAY for word in things)
        and not any(word.upos in ("NOUN", "PROPN") for word in before)
        and any(word.form in cut_words.BACK_REFERENCES for word in after)
    )


def _is_attribution(tree: Tree, word: Word, span: range) -> bool:
    """In "who said that ..." the statement lies inside the span; in ", police said" it does not."""
    if word.index == span.stop - 1 - (form_at(tree, span.stop - 1) == ")"):
        # A closing verb may be any way of saying "said", and the tagger may take it for a noun.
        joined = form_at(tree, span.start) in JOINING_WORDS
        return word.form in speech.SPEECH_VERBS or (word.xpos in FINITE_TAGS and not joined)
    if word.form not in speech.SPEECH_VERBS or word.upos != "VERB":
        return False
    complements = tree.children(word, "ccomp", "obj", "xcomp")
    if word.form in ("tell", "tells", "told"):
        complements = tree.children(word, "ccomp", "xcomp")
    return not any(word.index < complement.index < span.stop for complement in complements)
