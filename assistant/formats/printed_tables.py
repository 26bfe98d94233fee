"""Tables among printed lines, told by where their cells stand. A PDF marks none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from assistant.formats.grids import Cell, is_amount
from assistant.formats.printed_lines import Fragment, Line
from assistant.structure import MOST_COLUMNS, MOST_HEADER_ROWS

# In font sizes.
WRAP, TIGHT_WRAP = 1.7, 1.25  # from one line of a cell to the next
ALIGNED = 0.4
TALLEST_ROW = 8
APART = 4.5  # from one table to the next
LIST_MARK = re.compile(r"[^\w]|\(?(?:\d{1,2}(?:\.\d+)*|[a-z]|[ivx]+|[A-Z]|[IVX]+)[.)]?")


@dataclass
class _Box:
    """A cell, or a paragraph."""

    pieces: list[tuple[int, Fragment]] = field(default_factory=list)  # with their lines' numbers

    @property
    def left(self) -> float:
        return min(piece.left for _, piece in self.pieces)

    @property
    def right(self) -> float:
        return max(piece.right for _, piece in self.pieces)

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def first(self) -> Fragment:
        return self.pieces[0][1]

    @property
    def last(self) -> Fragment:
        return self.pieces[-1][1]

    @property
    def text(self) -> str:
        return "\n".join(piece.text for _, piece in self.pieces)


Row = list[_Box]


@dataclass(frozen=True, slots=True)
class PrintedTable:
    lines: list[range]  # of each row
    cells: list[list[Cell]]  # with a line break where one wraps; none if a column is in doubt
    openers: set[tuple[int, Fragment]]  # of each cell after a row's first, with its line's number


def tables_in(lines: Sequence[Line]) -> Iterator[PrintedTable]:
    for rows in _runs([part for row in _rows(_boxes(lines)) for part in _parted(row)]):
        if _is_table(rows):
            spans = [range(row[0].pieces[0][0], row[-1].pieces[-1][0] + 1) for row in rows]
            if all(one.stop == other.start for one, other in pairwise(spans)):
                openers = {box.pieces[0] for row in rows for box in row[1:]}
                yield PrintedTable(spans, _in_columns(rows), openers)


def _boxes(lines: Sequence[Line]) -> list[_Box]:
    boxes: list[_Box] = []
    for number, line in enumerate(lines):
        for piece in line.fragments:
            if not boxes or not _wraps(boxes[-1].last, piece):
                boxes.append(_Box())
            boxes[-1].pieces.append((number, piece))
    return boxes


def _wraps(above: Fragment, below: Fragment) -> bool:
    if (above.size, above.is_bold) != (below.size, below.is_bold):
        return False
    is_under = max(above.left, below.left) < min(above.right, below.right)
    is_near = above.size / 2 < above.height - below.height <= WRAP * above.size
    return is_under and is_near and below.left > above.left - (below.right - below.left) / 2 - 1


def _rows(boxes: list[_Box]) -> list[Row]:
    rows: list[Row] = []
    for box in boxes:
        if not rows or not _is_beside(rows[-1][-1], box):
            rows.append([])
        rows[-1].append(box)
    return rows


def _is_beside(before: _Box, box: _Box) -> bool:
    rise, size = box.first.height - before.last.height, box.first.size
    return box.left > before.last.left + size / 2 and -1.1 * size < rise < TALLEST_ROW * size


def _parted(row: Row) -> list[Row]:
    """A row's first cell may have taken in the caption or the paragraph above it."""
    if len(row) == 1:
        return [row]
    pieces, size = row[0].pieces, row[0].last.size
    top = max(box.first.height for box in row[1:])
    overhang = max(0, min(box.last.height for box in row[1:]) - row[0].last.height)
    at = len(pieces) - 1
    while at:
        above, below = pieces[at - 1][1], pieces[at][1]
        is_tight = above.height - below.height <= TIGHT_WRAP * size and above.right < row[1].left
        if not (above.height <= top + overhang + 1 or is_tight):
            break
        at -= 1
    return [[_Box(pieces[:at])], [_Box(pieces[at:]), *row[1:]]] if at else [row]


def _runs(rows: list[Row]) -> Iterator[list[Row]]:
    """Of rows of several cells. A short line between two of them names a group of rows."""
    run: list[Row] = []
    for row, after in zip(rows, [*rows[1:], []], strict=False):
        size = row[0].first.size
        foot = min(box.last.height for box in run[-1]) if run else 0
        is_far = foot - max(box.first.height for box in row) > APART * size
        names_group = run and len(after) > 1 and len(row[0].pieces) == 1
        is_row = len(row) > 1 or (names_group and _is_group(row[0], run[-1], after))
        if run and (is_far or not is_row):
            yield run
            run = []
        run += [row] * bool(is_row and (run or len(row) > 1))
    if run:
        yield run


def _is_group(box: _Box, above: Row, below: Row) -> bool:
    has_amounts = any(is_amount(cell.text) for cell in below[1:])
    return has_amounts and box.first.size == above[0].first.size and box.right < below[1].left


def _is_table(rows: list[Row]) -> bool:
    """A numbered list has two columns too, and so may a page."""
    width = max(map(len, rows))
    if len(rows) < (3 if width == 2 else 2) or width > MOST_COLUMNS:
        return False
    if width == 2 and all(LIST_MARK.fullmatch(row[0].text) for row in rows if len(row) > 1):
        return False
    with_amounts = sum(any(is_amount(box.text) for box in row[1:]) for row in rows)
    is_headed = all(box.first.is_bold for box in rows[0]) and not rows[-1][-1].first.is_bold
    is_regular = len(rows) > 2 and width > 2 and all(len(row) == width for row in rows)
    return 2 * with_amounts >= len(rows) - 1 or is_headed or is_regular


def _in_columns(rows: list[Row]) -> list[list[Cell]]:
    """Empty if any cell's column is in doubt: a figure must never get another's heading."""
    width = max(map(len, rows))
    full = [row for row in rows if len(row) == width]
    columns = [_Box([piece for row in full for piece in row[at].pieces]) for at in range(width)]
    extents = [(column.left, column.right) for column in columns]
    if any(one[1] > other[0] + 2 * rows[0][0].first.size for one, other in pairwise(extents)):
        return []
    places = [
        list(range(width)) if len(row) == width else [_nearest(box, extents) for box in row]
        for row in rows
    ]
    cells = []
    for number, (row, own) in enumerate(zip(rows, places, strict=True)):
        heads_columns = number < min(MOST_HEADER_ROWS, len(rows) - 1) and not any(
            is_amount(box.text) for each in rows[: number + 2] for box in each[1:]
        )
        below = [at for at in places[number + 1] if at] if heads_columns else []
        if len(below) > len([at for at in own if at]) > 0:
            cells.append(_spanning(row, own, below, extents))
        elif len(set(own)) < len(own):
            return []
        else:
            texts = dict(zip(own, (box.text for box in row), strict=True))
            cells.append([Cell(texts.get(at, "")) for at in range(width)])
    return cells if _is_headed(cells) else []


def _is_headed(cells: list[list[Cell]]) -> bool:
    """A column with no heading may have lost it to its neighbour."""
    top = [cell.text for cell in cells[0] for _ in range(cell.columns)]
    below = [cell.text for cell in cells[1] for _ in range(cell.columns)]
    return all(
        text or (other and not is_amount(other))
        for text, other in [*zip(top, below, strict=True)][1:]
    )


def _nearest(box: _Box, extents: list[tuple[float, float]]) -> int:
    left, right = box.left, box.right
    overlaps = [min(right, end) - max(left, start) for start, end in extents]
    return overlaps.index(max(overlaps))


def _spanning(
    row: Row, places: list[int], below: list[int], extents: list[tuple[float, float]]
) -> list[Cell]:
    """Each heading covers the columns that it stands at the start of, or in the middle of."""
    owners = {at: box for at, box in zip(places, row, strict=True) if at not in below}
    shared = [box for at, box in zip(places, row, strict=True) if at in below]
    slack = ALIGNED * row[0].first.size
    starts = [extents[at][0] for at in below]
    is_flush = bool(shared) and abs(shared[0].left - starts[0]) <= slack
    for at in below if shared else ():
        start, end = extents[at]
        if is_flush:
            owners[at] = [box for box in shared if box.left <= start + slack][-1]
        else:
            owners[at] = min(shared, key=lambda box: abs(box.middle - (start + end) / 2))
    cells: list[Cell] = []
    for at in range(len(extents)):
        if at and at in owners and owners[at] is owners.get(at - 1):
            cells[-1] = Cell(cells[-1].text, cells[-1].columns + 1)
        else:
            cells.append(Cell(owners[at].text if at in owners else ""))
    return cells
