"""Phrases that might be spare. Exact guards rule some out here; the model judges the rest."""

from collections.abc import Iterator

from assistant.compression.guards import is_dated, is_plainly_stated
from assistant.compression.spans import Cut, Kind, form_at, phrase_span, words_in
from assistant.lang.en import cut_words
from assistant.models.trees import Tree, Word

KINDS = {
    "acl": Kind.DESCRIPTION,
    "advcl": Kind.ADVERBIAL_CLAUSE,
    "advmod": Kind.ADVERBIAL,
    "amod": Kind.ATTRIBUTE,
    "appos": Kind.APPOSITION,
    "nmod": Kind.NOUN_DETAIL,
    "obl": Kind.VERB_DETAIL,
}
MAX_DOUBT = 0.35
NAME_PARTS = ("flat", "compound")


def details(tree: Tree) -> Iterator[Cut]:
    for word in tree.words:
        span = phrase_span(tree, word) if word.role in KINDS else None
        if span and _may_go(tree, word, span) and tree.doubt(span) <= MAX_DOUBT:
            yield Cut(KINDS[word.role], span)


def titles(tree: Tree) -> Iterator[Cut]:
    """All but the surname, for an answer that has already said who it is."""
    for surname in tree.words:
        head = tree.words[surname.head]
        ends_name = surname.role == "flat" and not _is_name(tree, surname.index + 1)
        if ends_name and surname.form.isalpha() and surname.upos == head.upos == "PROPN":
            while head.role in (*NAME_PARTS, "appos") and form_at(tree, head.index - 1) != ",":
                head = tree.words[head.head]
            parts = [
                child for child in tree.children(head) if child.role in ("case", "cc", "punct")
            ]
            linking = {word.index for part in parts for word in tree.phrase(part)}
            start = min(word.index for word in tree.phrase(head) if word.index not in linking)
            span = range(start + (tree.words[start].upos == "ADP"), surname.index)
            if span and all(word.form not in (",", "and") for word in words_in(tree, span)):
                yield Cut(Kind.TITLE, span)


def _is_name(tree: Tree, index: int) -> bool:
    word = tree.words[min(index, len(tree.words) - 1)]
    return word.upos == "PROPN" and word.form not in cut_words.DAYS


def _would_strand(tree: Tree, span: range) -> bool:
    """Whether a word beside it may belong to it, whatever the parser thinks."""
    before, after = tree.words[span.start - 1], tree.words[min(span.stop, len(tree.words) - 1)]
    ends_in_noun = tree.words[span.stop - 1].upos in ("NOUN", "PROPN")
    is_described = ends_in_noun and (
        after.xpos in ("VBN", "VBG", "WDT", "WP") or after.form == "of"
    )
    return is_described or (bool(span.start) and before.xpos == "RB" and len(span) > 1)


def _may_go(tree: Tree, word: Word, span: range) -> bool:
    inside, head = words_in(tree, span), tree.words[word.head]
    if any(part.form in cut_words.LIMITERS for part in inside) or is_dated(tree, span):
        return False
    if word.relation in ("nmod:poss", "nmod:desc") or head.upos == "NUM":
        return False
    if _would_strand(tree, span):
        return False
    if word.role in ("amod", "advmod") and word.xpos not in ("JJ", "RB", "VBN", "VBG", "NN"):
        return False
    return is_plainly_stated(tree, word)
