"""Cuts of words that link or stress. Their neighbours identify them better than the tree does."""

import re
from collections.abc import Iterator

from assistant.compression.guards import is_limited
from assistant.compression.spans import Cut, Kind, form_at
from assistant.lang.en import cut_words
from assistant.lang.lists import any_of
from assistant.models.tokens import Span
from assistant.models.trees import Tree, Word

LINK = re.compile(rf"^(?:But|And|Yet)\b|(?i:^{any_of(cut_words.OPENERS)}),|\b(?:also|however)\b")


def links(text: str) -> list[Span]:
    """Without a parse, those that a cut will very likely remove."""
    return [found.span() for found in LINK.finditer(text)]


def connectives(tree: Tree) -> Iterator[Cut]:
    """Words that tie the sentence to its neighbours, which an answer does not show."""
    forms = [word.form for word in tree.words]
    opened = len(forms) > 1 and forms[0] in cut_words.BARE_OPENERS and _stands_alone(tree)
    if opened:
        yield Cut(Kind.CONNECTIVE, range(1))
    start = int(opened)
    known = cut_words.OPENERS
    for stop in (index for index, form in enumerate(forms) if form == ","):
        if " ".join(forms[start:stop]) in known:
            yield Cut(Kind.CONNECTIVE, range(start, stop))
        start, known = stop + 1, cut_words.INTERJECTED


def adverbs(tree: Tree) -> Iterator[Cut]:
    for word, following in zip(tree.words[1:], tree.words[2:], strict=False):
        if word.upos == "ADV" and _is_spare(tree, word, following) and not is_limited(tree, word):
            yield Cut(Kind.ADVERB, range(word.index, following.index))


def _stands_alone(tree: Tree) -> bool:
    """Not the "however" of "however hard they try", nor the "yet" of "yet another"."""
    first, second = tree.words[:2]
    if first.form in ("and", "but"):
        return second.form != "for"
    return second.upos not in ("ADJ", "ADV") and second.form != "another"


def _is_spare(tree: Tree, word: Word, following: Word) -> bool:
    """How a thing was done can go; how it must be done, or who did it so, cannot."""
    if word.form in cut_words.EMPTY_ADVERBS:
        return following.upos != "PUNCT" and form_at(tree, word.index - 1) not in ("but", ",")
    if word.form not in cut_words.MANNERS or following.xpos not in ("VBD", "VBN"):
        return False
    before = tree.words[: word.index]
    if before[-1].form == ",":  # the "then" of "docked, then left" is all that joins the two
        return False
    done = following.xpos == "VBD" or before[-1].form in cut_words.PAST_AUXILIARIES
    return done and not any(earlier.xpos in ("WDT", "WP", "WRB", "MD") for earlier in before)
