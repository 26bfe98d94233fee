"""Where a sentence can lose words and still claim nothing that it did not claim before."""

from assistant.compression import lexicon
from assistant.compression.spans import QUOTES, follows_space, form_at, words_in
from assistant.models.trees import NO_HEAD, Tree, Word

COMPARING_TAGS = ("JJR", "JJS", "RBR", "RBS")


def is_asserted(tree: Tree, verb: Word) -> bool:
    """Whether the clause is stated as so, by the writer or by a source who simply says it.

    Under "if", "denied", "wants to" or "the people who", a modifier is part of the claim.
    """
    if any(child.form in lexicon.LIMITERS for child in tree.children(verb)):
        return False
    if verb.head == NO_HEAD:
        return True
    head = tree.words[verb.head]
    reported = verb.role == "ccomp" and head.form in lexicon.PLAIN_REPORTS
    return (reported or verb.role in ("conj", "parataxis")) and is_asserted(tree, head)


def is_plain_event(tree: Tree, verb: Word, modifier: range) -> bool:
    """Whether the clause tells of something that happened, and would be true without the modifier.

    A figure holds only for its time and place, and so do a habit, a state and a ranking.
    """
    auxiliaries = {child.form for child in tree.children(verb, "aux")}
    past = verb.xpos == "VBD" or (verb.xpos == "VBN" and auxiliaries & {"was", "were"})
    if not past or verb.form in lexicon.NEGATIVE_VERBS or not is_asserted(tree, verb):
        return False
    return not any(
        word.form in lexicon.LIMITERS or word.upos == "NUM" or word.xpos in COMPARING_TAGS
        for word in own_words(tree, verb)
        if word.index not in modifier
    )


def own_words(tree: Tree, verb: Word) -> list[Word]:
    """The words of the verb's clause, without the clauses that it reports or is joined to."""
    apart = ("ccomp", "parataxis", "conj")
    parts = (child for child in tree.children(verb) if child.role not in apart)
    return [word for part in parts for word in tree.phrase(part)]


def qualifies_the_rest(tree: Tree, span: range) -> bool:
    """Whether the span denies, doubts, sets a condition, or names the source of other words."""
    return any(
        word.form in lexicon.QUALIFIERS or _is_attribution(tree, word, span)
        for word in words_in(tree, span)
    )


def is_referred_to(tree: Tree, span: range) -> bool:
    """Whether later words may lean on the span: a "he", or a name that it gives first."""
    before, inside, after = tree.words[: span.start], words_in(tree, span), tree.words[span.stop :]
    names = {word.form for word in inside if word.upos == "PROPN"} - lexicon.DAYS
    names -= lexicon.HONORIFICS | {word.form for word in before}
    if any(word.form in names for word in after):
        return True
    things = [word for word in inside if word.upos in ("NOUN", "PROPN")]
    return (
        any(word.form not in lexicon.DAYS for word in things)
        and not any(word.upos in ("NOUN", "PROPN") for word in before)
        and any(word.form in lexicon.BACK_REFERENCES for word in after)
    )


def quotations(tree: Tree) -> list[range]:
    """With their marks. A quotation may have begun in an earlier sentence, or end in a later one."""
    found, opened = [], []
    for word in tree.words:
        if word.form not in QUOTES:
            continue
        if _opens(tree, word):
            opened.append(word.index)
        elif opened and (word.form != "'" or form_at(tree, opened[-1]) != '"'):
            found.append(range(opened.pop(), word.index + 1))
        elif word.xpos != "POS":
            found.append(range(-1, word.index + 1))
    return found + [range(start, len(tree.words) + 1) for start in opened]


def _opens(tree: Tree, mark: Word) -> bool:
    starts_word = follows_space(tree, mark.index) or form_at(tree, mark.index - 1) in "([:--—"
    return starts_word and not follows_space(tree, mark.index + 1)


def _is_attribution(tree: Tree, word: Word, span: range) -> bool:
    """In "who said that ..." the report lies inside the span; in ", police said" it does not."""
    if word.form not in lexicon.REPORTS or word.upos != "VERB":
        return False
    reports = tree.children(word, "ccomp", "obj", "xcomp")
    if word.form in ("tell", "tells", "told"):
        reports = tree.children(word, "ccomp", "xcomp")
    return not any(word.index < report.index < span.stop for report in reports)
