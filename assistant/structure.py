"""A report's headings and tables, as offsets in its text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

Span = tuple[int, int]

MOST_LEVELS = 9
MOST_COLUMNS = 40
MOST_HEADER_ROWS = 4
LONGEST_HEADING = 300  # characters; citations repeat these two
LONGEST_CAPTION = 400
LONGEST_CELL = 600


@dataclass(frozen=True, slots=True)
class Heading:
    start: int
    end: int
    level: int = 1  # a section runs on to the next heading of its level or a lower one

    def moved(self, move: Callable[[Span], Span]) -> "Heading":
        return Heading(*move((self.start, self.end)), self.level)


@dataclass(frozen=True, slots=True)
class Table:
    """A merged cell stands at each place that it covers, and an empty one is an empty span."""

    rows: tuple[tuple[Span, ...], ...]
    header_rows: int = 1
    caption: Span | None = None

    @classmethod
    def of(
        cls,
        rows: Sequence[Sequence[Sequence[int]]],
        header_rows: int = 1,
        caption: Sequence[int] | None = None,
    ) -> "Table":
        """From JSON's lists."""
        spans = tuple(tuple((start, end) for start, end in row) for row in rows)
        return cls(spans, header_rows, (caption[0], caption[1]) if caption else None)

    def extents(self) -> Iterator[Span]:
        """Of each row, without the cells that reach down into it."""
        reached = 0
        for row in self.rows:
            own = [(start, end) for start, end in row if reached <= start < end]
            extent = (min(own)[0], max(end for _, end in own)) if own else (reached, reached)
            reached = extent[1]
            yield extent

    def moved(self, move: Callable[[Span], Span]) -> "Table":
        rows = tuple(tuple(map(move, row)) for row in self.rows)
        return replace(self, rows=rows, caption=self.caption and move(self.caption))


def fault_of(headings: Sequence[Heading], tables: Sequence[Table], length: int) -> str:
    """What makes them unfit for a text of that length, if anything."""
    if not all(0 < heading.level <= MOST_LEVELS for heading in headings):
        return f"A heading's level is not from 1 to {MOST_LEVELS}."
    titles = [(heading.start, heading.end) for heading in headings]
    if not _fit(titles, length, LONGEST_HEADING):
        return f"A heading is outside its text, or longer than {LONGEST_HEADING} characters."
    for table in tables:
        widths = set(map(len, table.rows))
        if len(widths) != 1 or not 0 < max(widths) <= MOST_COLUMNS:
            return f"A table's rows must all have one number of cells, at most {MOST_COLUMNS}."
        if not 0 <= table.header_rows <= MOST_HEADER_ROWS:
            return f"A table has 0 to {MOST_HEADER_ROWS} header rows."
        if not all(_fit(row, length, LONGEST_CELL) for row in table.rows):
            return f"A cell is outside its text, or longer than {LONGEST_CELL} characters."
        if table.caption and not _fit([table.caption], length, LONGEST_CAPTION):
            return f"A caption is outside its text, or longer than {LONGEST_CAPTION} characters."
    rows = [(start, end) for table in tables for start, end in table.extents() if start < end]
    if not all(map(_are_apart, (titles, rows, sorted(titles + rows)))):
        return "Its headings and tables overlap, or are out of order."
    return ""


def _fit(spans: Sequence[Span], length: int, longest: int) -> bool:
    return all(0 <= start <= end <= min(length, start + longest) for start, end in spans)


def _are_apart(spans: Sequence[Span]) -> bool:
    return all(one[1] <= other[0] for one, other in pairwise(spans))
