"""A document's paragraphs as one text, with the offsets of its pages, headings and tables."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.articles import Article
from assistant.formats.files import composed
from assistant.formats.grids import Cell, table_of
from assistant.formats.headings import headings_of
from assistant.lang.en.reports import TABLE_LABEL
from assistant.lang.punctuation import ends_sentence
from assistant.structure import LONGEST_CAPTION, Span, Table, fault_of

PAGE_BREAK = "\f"
DECLARED = 1000  # less its level: the prominence of a heading by style or tag, above any by looks
LONGEST_LEAD_IN = 200  # characters


@dataclass(frozen=True, slots=True, eq=False)
class Grid:
    """A table as its reader found it. The cells' words stand in its paragraphs, in this order."""

    rows: Sequence[Sequence[Cell]]
    header_rows: int = 0  # where the file marks them


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str  # with a form feed wherever a page ends
    heading: bool = False  # surely
    prominence: float = 0  # of what may be a heading; it has a meaning only beside another's
    grid: Grid | None = None  # the table that it is part of
    is_caption: bool = False

    @property
    def words(self) -> str:
        return " ".join(self.text.split())

    def left_out(self) -> "Paragraph":
        return Paragraph(PAGE_BREAK * self.text.count(PAGE_BREAK))


def joined(paragraphs: Sequence[Paragraph]) -> Article:
    text, spans, page_starts = _paginated(paragraphs)
    placed = [(p, span) for p, span in zip(paragraphs, spans, strict=True) if p.words]
    places: dict[Grid, list[int]] = {}
    for number, (paragraph, _) in enumerate(placed):
        if paragraph.grid:
            places.setdefault(paragraph.grid, []).append(number)
    tables: list[Table] = []
    taken: set[int] = set()
    for grid, (first, *rest) in places.items():
        last = max(rest, default=first)
        above = [n for n in _caption(placed, first, last) if n not in taken]
        caption = (placed[above[0]][1][0], placed[above[-1]][1][1]) if above else None
        within = placed[first][1][0], placed[last][1][1]
        if table := table_of(grid.rows, grid.header_rows, text, within, caption):
            tables.append(table)
            taken.update(above, range(first, last + 1))
    titles = [(*span, p.prominence * (n not in taken)) for n, (p, span) in enumerate(placed)]
    headings = headings_of(text, titles)
    if fault_of(headings, tables, len(text)):  # tables within tables; the text still counts
        tables = []
    return Article(text, page_starts=page_starts, headings=headings, tables=tuple(tables))


def _caption(placed: Sequence[tuple[Paragraph, Span]], first: int, last: int) -> list[int]:
    """A table's title, perhaps with a line for its units; or the sentence that leads into it."""

    def is_titled(number: int) -> bool:
        paragraph = placed[number][0]
        return paragraph.is_caption or bool(TABLE_LABEL.match(paragraph.words))

    def is_free(*numbers: int) -> bool:
        if not all(0 <= n < len(placed) and not placed[n][0].grid for n in numbers):
            return False
        return placed[numbers[-1]][1][1] - placed[numbers[0]][1][0] <= LONGEST_CAPTION

    above, words = placed[first - 1][0], placed[first - 1][0].words
    if is_free(first - 1) and is_titled(first - 1):
        return [first - 1]
    if is_free(first - 2, first - 1) and is_titled(first - 2) and not above.heading:
        return [first - 2, first - 1]
    heads_another = any(paragraph.grid for paragraph, _ in placed[last + 2 : last + 3])
    if is_free(last + 1) and is_titled(last + 1) and not heads_another:
        return [last + 1]
    leads_in = not (above.prominence or ends_sentence(words)) or words.endswith(":")
    return [first - 1] if is_free(first - 1) and leads_in and len(words) < LONGEST_LEAD_IN else []


def _paginated(paragraphs: Sequence[Paragraph]) -> tuple[str, list[Span], tuple[int, ...]]:
    parts: list[str] = []
    spans = []
    length = 0
    page_starts = [0]
    for paragraph in paragraphs:
        if parts and paragraph.text.strip():
            parts.append("\n\n")
            length += 2
        start = length
        for number, part in enumerate(composed(paragraph.text).split(PAGE_BREAK)):
            page_starts += [length] * (number > 0)
            if part.strip():
                parts.append(part)
                length += len(part)
        spans.append((start, length))
    return "".join(parts), spans, tuple(page_starts)
