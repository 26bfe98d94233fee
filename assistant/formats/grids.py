"""A table's cells, found in the text and laid out in columns under their headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from assistant.formats.files import composed
from assistant.structure import (
    LONGEST_CAPTION,
    LONGEST_CELL,
    MOST_COLUMNS,
    MOST_HEADER_ROWS,
    Span,
    Table,
)

EMPTY = (0, 0)
MOST_PLACES = 8  # for each character of the table, since empty and merged cells take up none
AMOUNT = re.compile(r"[^\w]{0,3}(?:[A-Z]{1,3}\W{0,2})?\d[\d.,  ]*(?:\W{0,2}[a-zA-Z]{1,8})?\W{0,3}")
YEAR = re.compile(r"(?:FY ?|[QH]\d )?(?:19|20)\d\d(?:[-–/]\d\d(?:\d\d)?)?\W?\w{0,9}\W?|[QH]\d")


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    columns: int = 1
    rows: int = 1


def is_amount(text: str) -> bool:
    """A figure that would not head a column, as a year would."""
    return len(text) < 30 and bool(AMOUNT.fullmatch(text)) and not YEAR.fullmatch(text)


def table_of(
    rows: Sequence[Sequence[Cell]], marked: int, text: str, within: Span, caption: Span | None
) -> Table | None:
    """None if it only lays out text, or if nothing says what its figures are."""
    grid = _laid_out(rows, text, within)
    if len(grid) > 2 and len(grid[0]) > 2 and _is_title(grid[0]):
        grid, marked, caption = grid[1:], max(0, marked - 1), grid[0][0]
    if len(grid) < 2 or len(grid[0]) < 2:
        return None
    cells = [[text[start:end] for start, end in row] for row in grid[: MOST_HEADER_ROWS + 1]]
    header_rows = _header_rows(grid, cells, marked)
    if header_rows == len(grid) or not (header_rows or len(grid[0]) == 2):
        return None
    for row, below in pairwise(grid[:header_rows]):
        _spread(row, below)
    # A long table has its header again on each page.
    header = {"", *(cell for row in cells[:header_rows] for cell in row)}
    body = [row for row in grid[header_rows:] if not header.issuperset(text[a:b] for a, b in row)]
    return Table(tuple(map(tuple, grid[:header_rows] + body)), header_rows, caption)


def _is_title(row: list[Span]) -> bool:
    start, end = row[0]
    return {*row} <= {row[0], EMPTY} and 0 < end - start <= LONGEST_CAPTION


def _laid_out(rows: Sequence[Sequence[Cell]], text: str, within: Span) -> list[list[Span]]:
    """Empty if a cell's words are not there, or are too many for a cell."""
    grid: list[list[Span]] = []
    hanging: dict[int, tuple[Span, int]] = {}  # by column: a merged cell, and its last row
    at, end = within
    for number, row in enumerate(rows):
        places = {column: span for column, (span, last) in hanging.items() if last >= number}
        column = 0
        for cell in row:
            if not (span := _located(cell.text, text, at, end)):
                return []
            at = max(at, span[1])
            while column in places:
                column += 1
            if column + cell.columns > MOST_COLUMNS:
                return []
            for covered in range(column, column + cell.columns):
                places[covered], hanging[covered] = span, (span, number + cell.rows - 1)
        if any(span != EMPTY for span in places.values()):
            grid.append([places.get(column, EMPTY) for column in range(max(places) + 1)])
    width = max(map(len, grid), default=0)
    if width * len(grid) > MOST_PLACES * (end - within[0]):
        return []
    return [row + [EMPTY] * (width - len(row)) for row in grid]


def _located(cell: str, text: str, at: int, end: int) -> Span | None:
    start = None
    for word in composed(cell).replace("\f", "").split():
        if (found := text.find(word, at, end)) < 0:
            return None
        start, at = found if start is None else start, found + len(word)
    if start is None:
        return EMPTY
    return (start, at) if at - start <= LONGEST_CELL else None


def _header_rows(grid: list[list[Span]], cells: list[list[str]], marked: int) -> int:
    """A row without amounts belongs to the header if it has no name, or divides merged cells."""
    count = min(marked, MOST_HEADER_ROWS) or int(not any(map(is_amount, cells[0][1:])))
    if not marked and len(grid[0]) > 2 and not cells[0][0]:  # an empty corner marks a header
        count = 1
    while 0 < count < min(MOST_HEADER_ROWS, len(grid) - 1):
        above, row = grid[count - 1], grid[count]
        divides = len({*above[1:]} - {EMPTY}) < len({*row[1:]} - {EMPTY})
        if any(map(is_amount, cells[count][1:])) or not (divides or row[0] in (EMPTY, above[0])):
            break
        count += 1
    return count


def _spread(row: list[Span], below: list[Span]) -> None:
    """Where cells cannot be merged, a heading stands over the first of its columns."""
    for column in range(2, len(row)):
        if row[column] == EMPTY and EMPTY not in (below[column], below[column - 1]):
            row[column] = row[column - 1]
