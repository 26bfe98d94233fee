"""Cuts of modifiers that no punctuation marks as spare, so the clause must prove it."""

from assistant.compression import lexicon
from assistant.compression.claims import is_asserted, is_plain_event
from assistant.compression.spans import Kind, form_at, words_in
from assistant.models.trees import Tree, Word

COMPLEMENTS = ("obj", "ccomp", "xcomp")


def oblique(tree: Tree, word: Word, span: range) -> Kind | None:
    """When, where and in what circumstances. A date stays, or old news would pass for new."""
    verb = tree.words[word.head]
    forms = {member.form for member in words_in(tree, span)}
    preposition = tree.marker(word, "case")
    reports = verb.form in lexicon.PLAIN_REPORTS and _has_report(tree, verb)
    if forms & lexicon.DAYS and forms <= lexicon.DAYS | lexicon.TIMES_OF_DAY:
        if sum(member.form in lexicon.DAYS for member in tree.words) > 1:
            return None
        return Kind.DAY if _can_lose(tree, verb, span) else None
    if reports and preposition in ("in", "at", "during", "by") and word.form in lexicon.OCCASIONS:
        names_source = tree.children(word, "nmod", "acl") or tree.children(verb, "aux")
        return Kind.OCCASION if is_asserted(tree, verb) and not names_source else None
    if any(member.upos == "NUM" for member in words_in(tree, span)) or reports:
        return None
    if preposition in lexicon.CIRCUMSTANCES and _can_lose(tree, verb, span):
        return Kind.CIRCUMSTANCE
    return None


def adverbial_clause(tree: Tree, word: Word, span: range) -> Kind | None:
    verb = tree.words[word.head]
    opener = form_at(tree, span.start)
    timed = form_at(tree, span.start - 1) in ("shortly", "soon", "just", "even", "days", "hours")
    if opener not in lexicon.CLAUSE_MARKERS or timed or verb.form in lexicon.REPORTS:
        return None
    if opener == "as" and (word.xpos != "VBD" or not tree.children(word, "nsubj")):
        return None
    return Kind.CIRCUMSTANCE if _can_lose(tree, verb, span) else None


def adverb(tree: Tree, word: Word, span: range) -> Kind | None:
    head = tree.words[word.head]
    if len(span) > 1 or _is_limited(tree, word):
        return None
    if word.form == "here" and head.form in lexicon.PLAIN_REPORTS:
        return Kind.PLACE
    if word.form in lexicon.INTENSIFIERS and head.xpos in ("JJ", "RB") and head.index == span.stop:
        scalar = head.form in ("much", "many", "well", "likely", "unlikely")
        return None if scalar or not _is_indefinite(tree, head) else Kind.INTENSIFIER
    if word.form in lexicon.FILLER_ADVERBS and word.index < head.index:
        predicate = head.upos == "VERB" or tree.children(head, "cop")
        return Kind.ADVERB if predicate and is_asserted(tree, head) else None
    return None


def adjective(tree: Tree, word: Word, span: range) -> Kind | None:
    noun = tree.words[word.head]
    spare = word.form in lexicon.ORNAMENTS and len(span) == 1 and tree.text[word.start].islower()
    if (
        not spare
        or form_at(tree, span.stop) in (",", "and")
        or form_at(tree, span.start - 1) == ","
    ):
        return None
    articles = [child.form for child in tree.children(noun, "det")]
    measures = tree.marker(noun, "case") == "on" or form_at(tree, noun.index + 1) == "of"
    if articles in (["a"], ["an"]) and not measures and not tree.children(noun, "cop"):
        return (
            Kind.ADJECTIVE if _is_indefinite(tree, noun) and not _is_limited(tree, word) else None
        )
    return None


def honorific(tree: Tree, word: Word, span: range) -> Kind | None:
    """Only before a full name: "Mrs Ames" is not "Ames"."""
    name = tree.words[span.stop : span.stop + 2]
    full = len(name) == 2 and all(part.upos == "PROPN" for part in name)
    alone = len(span) == 1 and form_at(tree, span.start - 1) != "and"
    return Kind.HONORIFIC if word.form in lexicon.HONORIFICS and full and alone else None


def complementizer(tree: Tree, word: Word, span: range) -> Kind | None:
    """The "that" of "said that it would", where the subject comes next."""
    clause = tree.words[word.head]
    if word.form != "that" or form_at(tree, word.index - 1) not in ("said", "says", "say"):
        return None
    subjects = tree.children(clause, "nsubj", "expl")
    opens = subjects and tree.phrase(subjects[0])[0].index == span.stop
    repeated = any(
        later.form == "that" and later.role == "mark" for later in tree.words[span.stop :]
    )
    return Kind.FUNCTION_WORD if opens and not repeated else None


def _has_report(tree: Tree, verb: Word) -> bool:
    return bool(tree.children(verb, "ccomp")) or verb.role == "parataxis"


def _can_lose(tree: Tree, verb: Word, span: range) -> bool:
    """Whether the clause stays both true and whole."""
    if verb.form in lexicon.PLAIN_REPORTS and _has_report(tree, verb):
        return is_asserted(tree, verb)
    others = [
        child for child in tree.children(verb, *COMPLEMENTS, "obl") if child.index not in span
    ]
    whole = any(other.form not in lexicon.DAYS and other.form != "place" for other in others)
    if verb.form in lexicon.LIGHT_VERBS:
        whole = whole and bool(tree.children(verb, *COMPLEMENTS))
    return whole and is_plain_event(tree, verb, span)


def _is_limited(tree: Tree, word: Word) -> bool:
    return any(earlier.form in lexicon.LIMITERS for earlier in tree.words[: word.index])


def _is_indefinite(tree: Tree, word: Word) -> bool:
    """Whether the word describes something in an asserted clause, and does not pick it out."""
    if word.role == "amod":
        word = tree.words[word.head]
        if tree.marker(word, "det") not in ("a", "an"):
            return False
    for member in (word, *tree.ancestors(word)):
        if member.upos == "VERB" or tree.children(member, "cop"):
            generic = word.role == "nsubj" and member.xpos != "VBD"
            negative = member.form in lexicon.NEGATIVE_VERBS
            return is_asserted(tree, member) and not generic and not negative
    return False
