"""Struck-out words in a PDF, which only draws a line over them or has a note that says to."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import pypdf

from assistant.formats.files import Skipped
from assistant.formats.printed_lines import Fragment
from assistant.formats.struck_words import Ruler

LOWEST, HIGHEST = 0.18, 0.45  # font sizes above the baseline; an underline is below it
THICKEST = 2.0  # points
NARROWEST, WIDEST = 0.8, 1.45  # fonts, against the width that is reckoned from the letters
LEEWAY = 0.6  # font sizes
MOST_STROKES = 20  # at one height; more are a drawing

Visitor = Callable[[str, Any, Any, Any, float], None]
Stroke = tuple[float, float, float]  # left, right and height


class Strikes:
    """For one file, whose pages it is given in order."""

    def __init__(self) -> None:
        self._pages = 0
        self._doubtful: list[int] = []

    def extract(self, page: pypdf.PageObject, visit: Visitor) -> None:
        """As `extract_text` does with a visitor, less what is struck out."""
        calls: list[tuple[Any, ...]] = []
        pen = _Pen()
        page.extract_text(
            visitor_text=lambda *call: calls.append(call), visitor_operand_before=pen.move
        )
        self._pages += 1
        pieces = [_piece(*call) for call in calls]
        struck: set[Fragment] = set()
        letters: dict[int, set[int]] = defaultdict(set)
        ruler = Ruler(pieces, [call[3] for call in calls])
        for stroke, row in _crossings([*pen.strokes, *_annotated(page)], pieces):
            start = next((p for p in reversed(row) if p.left <= stroke[0] + p.size / 4), row[0])
            if measured := ruler.letters_under(stroke[0], stroke[1], start):
                for number, at in measured:
                    letters[number].add(at)
            elif covered := _covered(stroke, row):
                struck.update(covered)
            elif _is_within(stroke, row) and self._pages not in self._doubtful[-1:]:
                self._doubtful.append(self._pages)
        for number, (text, *rest) in enumerate(calls):
            if pieces[number] in struck:
                text = " " + "\n" * text.count("\n")
            elif gone := letters.get(number):
                text = "".join(" " if at in gone and c != "\n" else c for at, c in enumerate(text))
            visit(text, *rest)

    def notices(self) -> Iterator[Skipped]:
        if pages := ", ".join(map(str, self._doubtful[:20])):
            reason = "a line strikes out words that could not be told apart, so they were read too"
            yield Skipped(reason, f"page {pages}")


class _Pen:
    """Notes the level lines that a page draws."""

    def __init__(self) -> None:
        self.strokes: list[Stroke] = []
        self._at = (0.0, 0.0)

    def move(self, operator: bytes, operands: list[Any], cm: Any, _tm: Any) -> None:
        if (operator, len(operands)) not in ((b"m", 2), (b"l", 2), (b"re", 4)):
            return
        if not all(isinstance(operand, int | float) for operand in operands):
            return
        x, y, *extent = operands
        start, self._at = self._at, _placed(x, y, cm)
        if extent:
            start = _placed(x + extent[0], y + extent[1], cm)
        if operator != b"m" and abs(start[1] - self._at[1]) <= THICKEST:
            left, right = sorted((start[0], self._at[0]))
            self.strokes.append((left, right, (start[1] + self._at[1]) / 2))


def _placed(x: float, y: float, cm: Any) -> tuple[float, float]:
    return x * cm[0] + y * cm[2] + cm[4], x * cm[1] + y * cm[3] + cm[5]


def _annotated(page: pypdf.PageObject) -> Iterator[Stroke]:
    for reference in page.annotations or ():
        note = reference.get_object()
        if isinstance(note, dict) and note.get("/Subtype") == "/StrikeOut":
            points = [float(n) for n in note["/QuadPoints"]] if "/QuadPoints" in note else []
            for at in range(0, len(points) - 7, 8):
                xs, ys = points[at : at + 8 : 2], points[at + 1 : at + 8 : 2]
                yield min(xs), max(xs), 0.55 * min(ys) + 0.45 * max(ys)


def _piece(text: str, cm: Any, tm: Any, _font: Any, size: float) -> Fragment:
    _, _, c, d, left, height = pypdf.mult(tm, cm)
    return Fragment(text, size * math.hypot(c, d), height, left)


def _crossings(
    strokes: list[Stroke], pieces: list[Fragment]
) -> Iterator[tuple[Stroke, list[Fragment]]]:
    """Each stroke that is level with the middle of some words, and those words from the left."""
    levels = defaultdict(list)
    for stroke in strokes:
        levels[round(stroke[2])].append(stroke)
    rows = defaultdict(list)
    for piece in sorted(pieces, key=lambda piece: piece.left) if levels else ():
        low, high = (piece.height + share * min(piece.size, 100) for share in (LOWEST, HIGHEST))
        for level in range(round(low), round(high) + 1) if piece.right > piece.left else ():
            for stroke in levels[level] if len(levels[level]) <= MOST_STROKES else ():
                if low <= stroke[2] <= high and stroke[1] - stroke[0] > LEEWAY * piece.size / 4:
                    rows[stroke].append(piece)
    yield from rows.items()


def _covered(stroke: Stroke, row: list[Fragment]) -> list[Fragment]:
    """Only if the stroke starts and ends with them, as a rule or a chart's line does not."""
    left, right, _ = stroke
    leeway = LEEWAY * row[0].size
    covered = [piece for piece in row if left - leeway <= piece.left < right - leeway / 2]
    if not covered or covered[0].left > left + leeway:
        return []
    last = covered[-1]
    return covered if NARROWEST <= (right - last.left) / (last.right - last.left) <= WIDEST else []


def _is_within(stroke: Stroke, row: list[Fragment]) -> bool:
    left, right, _ = stroke
    return any(
        piece.left - piece.size <= left
        and right <= piece.left + WIDEST * (piece.right - piece.left)
        for piece in row
    )
