"""A table's rows, each with the headings of its columns."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from assistant.articles import Article, Cell, Row
from assistant.lang.cleaning import tidy
from assistant.structure import Span, Table

# Characters as displayed, for each in the text: headings and merged cells are said in every row.
MOST_GROWTH = 25


def rows_of(article: Article) -> dict[Span, Row]:
    """By where each stands in the text."""
    return {span: row for table in article.tables for span, row in _rows(article.text, table)}


def _rows(text: str, table: Table) -> Iterator[tuple[Span, Row]]:
    def read(span: Span) -> str:
        return tidy(text[span[0] : span[1]])

    extents, count = list(table.extents()), table.header_rows
    above = [[row[at] for row in table.rows[:count]] for at in range(len(table.rows[0]))]
    columns = [" ".join(filter(None, map(read, dict.fromkeys(spans)))) for spans in above]
    header = (extents[0][0], extents[count - 1][1]) if 0 < count <= len(extents) else (0, 0)
    caption = read(table.caption) if table.caption else ""
    headings = sum(map(len, columns))
    rows = [
        (extent, _cells(text, row, columns))
        for extent, row in zip(extents[count:], table.rows[count:], strict=True)
        if headings + sum(b - a for a, b in {*row}) <= MOST_GROWTH * (extent[1] - extent[0])
    ]
    names = Counter(cells[0].text for _, cells in rows if len(cells) > 1)
    group: tuple[Cell, ...] = ()
    for extent, cells in rows:
        if len(cells) > 1:  # nothing marks the end of a group, so it is named only where it must be
            named = group * (names[cells[0].text] > 1) + cells
            yield extent, Row(named, header, table.caption, caption)
        else:
            group = tuple(replace(cell, column="") for cell in cells if len(cell.text) < 80)


def _cells(text: str, row: tuple[Span, ...], columns: list[str]) -> tuple[Cell, ...]:
    """One that is merged across columns has all their headings."""
    headings: dict[Span, list[str]] = {}
    for span, column in zip(row, columns, strict=True):
        headings.setdefault(span, []).append(column)
    cells = (
        Cell(", ".join(filter(None, dict.fromkeys(own))), tidy(text[span[0] : span[1]]), span)
        for span, own in headings.items()
    )
    return tuple(cell for cell in cells if cell.text)
