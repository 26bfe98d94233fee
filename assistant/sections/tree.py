"""A document's sections, each within another, and those of them that are its chapters."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from assistant.articles import Document, Sentence, per_document
from assistant.lang.cleaning import tidy
from assistant.lang.en.numbers import CARDINALS
from assistant.lang.en.reports import NUMBERING, ROMAN
from assistant.structure import Heading

WRAPS_FROM = 0.8  # of the text: a heading over so much is the title of the whole
SHORTEST_PROSE, SHORTEST_ITEM = 4, 7  # words


@dataclass(frozen=True, slots=True, eq=False)
class Section:
    title: str
    name: str  # the title without its number
    kind: str  # "chapter" or "appendix", where the title says so
    number: str  # as `plain_number` gives it
    start: int
    end: int
    sentences: range  # of the document's
    children: tuple["Section", ...]

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()


def plain_number(number: str) -> str:
    """ "IV" and "four" are "4"."""
    number = number.lower()
    return str(ROMAN.index(number) + 1 if number in ROMAN else CARDINALS.get(number, number))


@per_document
def chapters_of(document: Document) -> tuple[Section, ...]:
    """The outermost sections that say anything, below any heading that stands over them all."""
    return tuple(_unwrapped(_Builder(document).sections(), document.article.title))


def sections_of(document: Document) -> Iterator[Section]:
    return (section for chapter in chapters_of(document) for section in chapter.walk())


def path_to(sections: Sequence[Section], offset: int) -> list[Section]:
    """The sections around a place in the text, from the outermost."""
    at = bisect_right(sections, offset, key=lambda section: section.start) - 1
    if at < 0 or offset >= sections[at].end:
        return []
    return [sections[at], *path_to(sections[at].children, offset)]


def _unwrapped(sections: Sequence[Section], title: str) -> Iterator[Section]:
    for section in sections:
        least = WRAPS_FROM * (sections[-1].end - sections[0].start)
        wraps = any(section.end - child.start > least for child in section.children[:1])
        if section.title == title or (wraps and not section.number):
            yield from _unwrapped(section.children, title)
        else:
            yield section


class _Builder:
    def __init__(self, document: Document) -> None:
        self._text, self._headings = document.article.text, document.article.headings
        self._starts = [sentence.start for sentence in document.sentences]
        self._at = 0
        ends = {heading.end for heading in self._headings}
        telling = (s.end not in ends and _says_something(s) for s in document.sentences)
        self._told = [0, *accumulate(telling)]

    def sections(self, below: int = 0) -> tuple[Section, ...]:
        found = []
        while (heading := self._next) and heading.level > below:
            self._at += 1
            children = self.sections(heading.level)
            end = self._next.start if self._next else len(self._text)
            own = range(bisect_left(self._starts, heading.end), bisect_left(self._starts, end))
            if self._told[own.stop] > self._told[own.start]:
                title = tidy(self._text[heading.start : heading.end]).rstrip(":")
                found.append(Section(title, *_parts(title), heading.start, end, own, children))
        return tuple(found)

    @property
    def _next(self) -> Heading | None:
        return self._headings[self._at] if self._at < len(self._headings) else None


def _says_something(sentence: Sentence) -> bool:
    """Unlike the lines of a cover or a contents page. A list's item is no prose, but is longer."""
    return bool(sentence.row) or len(sentence.stems) >= (
        SHORTEST_PROSE if sentence.prose else SHORTEST_ITEM
    )


def _parts(title: str) -> tuple[str, str, str]:
    if not (found := NUMBERING.match(title)):
        return title, "", ""
    number = plain_number(found["named"] or found["bare"] or found["lettered"])
    return title[found.end() :] or title, (found["kind"] or "").lower(), number
