"""Some sections of a document, as a document of their own. Offsets stay those of the whole."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import pairwise

from assistant.articles import Document, Sentence, per_document
from assistant.lang.en.reports import ITEM_ENDING
from assistant.lang.negations import negations
from assistant.lang.prose import is_unpunctuated_prose
from assistant.sections.roles import Role
from assistant.sections.tree import Section
from assistant.structure import Span

MOST_KEPT = 64  # excerpts of one document, with all that was worked out of each


def excerpt(document: Document, sections: Sequence[Section], role: Role = Role.BODY) -> Document:
    """A list's item counts as a sentence, though it has no stop; and advice is shown uncut."""
    return _excerpt(document, tuple(section.sentences for section in sections), role)


def mentioning(document: Document, asked: Set[str]) -> Document | None:
    """The sentences with all the terms, each with the next of its paragraph."""
    sentences = document.sentences
    held = {
        at
        for at, sentence in enumerate(sentences)
        if sentence.prose and asked and asked <= sentence.terms
    }
    after = (
        at
        for at, pair in enumerate(pairwise(sentences), 1)
        if pair[0].paragraph == pair[1].paragraph
    )
    kept = sorted(held.union(at for at in after if at - 1 in held))
    return _excerpt(document, tuple(range(at, at + 1) for at in kept), Role.BODY) if kept else None


def all_but(document: Document, sections: Sequence[Section]) -> Document:
    ordered = sorted((section.sentences for section in sections), key=lambda own: own.start)
    edges = [0, *(edge for own in ordered for edge in (own.start, own.stop))]
    gaps = map(range, edges[::2], [*edges[1::2], len(document.sentences)])
    return _excerpt(document, tuple(gaps), Role.BODY)


def _excerpt(document: Document, ranges: tuple[range, ...], role: Role) -> Document:
    kept = _kept(document)
    if (key := (ranges, role)) not in kept:
        sentences = [document.sentences[at] for own in ranges for at in own]
        if len(kept) == MOST_KEPT:
            kept.clear()
        told = _with_items(document, sentences, role)
        kept[key] = replace(document, sentences=tuple(told), derived={})
    return replace(kept[key], filing=document.filing)


def _with_items(document: Document, sentences: list[Sentence], role: Role) -> Iterator[Sentence]:
    """An item under "should not:" says the opposite of its words."""
    starts, ends = _set_apart(document)
    is_a_list = role.is_key or not any(sentence.prose for sentence in sentences)
    is_led_into = is_denied = False
    for sentence in sentences:
        text = ITEM_ENDING.sub("", sentence.text)
        at = bisect_right(starts, sentence.start) - 1
        is_apart = at >= 0 and sentence.start < ends[at]
        if text.endswith(":") or is_apart:
            is_denied = not (is_apart or negations(document.language).isdisjoint(sentence.stems))
        is_led_into = text.endswith(":") or (is_led_into and not (sentence.prose or is_apart))
        is_item = (is_a_list or is_led_into) and not (sentence.prose or is_apart or is_denied)
        is_item = is_item and is_unpunctuated_prose(text, document.language)
        if is_item:
            yield replace(sentence, text=text.rstrip(".") + ".", prose=True, whole=True)
        else:
            yield (
                replace(sentence, whole=True) if role is Role.ADVICE and not is_denied else sentence
            )


@per_document
def _set_apart(document: Document) -> tuple[list[int], list[int]]:
    """The starts and the ends of its headings, captions and rows."""
    article = document.article
    spans: list[Span] = [(heading.start, heading.end) for heading in article.headings]
    for table in article.tables:
        spans += [*table.extents(), *filter(None, [table.caption])]
    spans = sorted(span for span in spans if span[0] < span[1])
    return [start for start, _ in spans], [end for _, end in spans]


@per_document
def _kept(_: Document) -> dict[tuple[tuple[range, ...], Role], Document]:
    return {}
