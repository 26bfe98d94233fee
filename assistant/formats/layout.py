"""Printed lines as paragraphs: running heads and footnotes dropped, broken words mended."""

import math
import re
import statistics
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

import regex

from assistant.formats.grids import Cell
from assistant.formats.headings import is_capitals, prominence
from assistant.formats.long_documents import CONTENTS, REFERENCES, is_contents_entry
from assistant.formats.paragraphs import PAGE_BREAK, Grid, Paragraph
from assistant.formats.printed_lines import Fragment, Line
from assistant.formats.printed_tables import PrintedTable, tables_in
from assistant.lang.en.reports import NUMBERING, TABLE_LABEL
from assistant.lang.en.spelling import COMPOUND_CLOSER, COMPOUND_OPENER
from assistant.lang.punctuation import UNSPACED, ends_sentence

MARGIN_LINES = 3
PAGE_NUMBER = re.compile(r"(?i)[-–— ]*(page )?(\d{1,4}|[ivx]{1,5})( ?(of|/) ?\d+)?[-–— ]*")
NUMBER = re.compile(r"(?i)(?<!chapter )(?<!section )(?<!part )\b\d{1,4}\b(?![.,]\w)")
BULLET = re.compile(r"[•▪◦●■\uf0b7\x7f]\s*")
WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
BROKEN_WORD = re.compile(r"\b([^\W_]+)[-\u2010\xad]\n(\f*)([^\W_]+)")
UNSPACED_WRAP = regex.compile(rf"(?<={UNSPACED.pattern}|[，、。])\n(?=\f*+{UNSPACED.pattern})")


@dataclass(frozen=True, slots=True)
class Body:
    """The measures of a document's ordinary lines."""

    size: float
    width: float  # in characters
    spacing: float
    is_bold: bool


def paragraphs_of(pages: list[list[Line]]) -> list[Paragraph]:
    body = _measure(pages)
    pages = [_without_footnotes(page, body) for page in _without_running_lines(pages)]
    text = "\n".join(line.text for page in pages for line in page)
    vocabulary = set(WORD.findall(BROKEN_WORD.sub(" ", text).lower()))
    tables = list(tables_in([line for page in pages for line in page]))
    rows = _table_rows(tables, vocabulary)
    openers = {opener for table in tables for opener in table.openers}
    groups: list[tuple[list[str], Paragraph]] = []
    previous, row_above, number = None, None, 0
    turned = ""
    for page in pages:
        for line in page:
            row = rows.get(number)
            if row or row_above or previous is None:
                opens = row != row_above or previous is None
            else:
                opens = _opens_paragraph(previous, line, body, bool(turned))
            if opens:
                is_large = line.size > 1.1 * body.size
                groups.append(
                    ([], Paragraph("", is_large, _prominence(line, body), row and row[0]))
                )
            groups[-1][0].append(turned + BULLET.sub("", _barred(line, number, openers), count=1))
            if groups[-1][1].prominence and not _prominence(line, body):
                groups[-1] = groups[-1][0], replace(groups[-1][1], prominence=0)
            previous, row_above, number, turned = line, row, number + 1, ""
        turned += PAGE_BREAK
    return [replace(kind, text=_unwrapped(lines, vocabulary)) for lines, kind in groups]


def _barred(line: Line, number: int, openers: set[tuple[int, Fragment]]) -> str:
    """Without a bar, the cells 7 and 200 read as one figure."""
    bars = ["| " * ((number, piece) in openers) for piece in line.fragments]
    barred = (bar + piece.text for bar, piece in zip(bars, line.fragments, strict=True))
    return " ".join(barred) if any(bars) else line.text


def _table_rows(tables: list[PrintedTable], vocabulary: set[str]) -> dict[int, tuple[Grid, int]]:
    """By the number of a line: its table, and which row of that."""

    def mended(cell: Cell) -> Cell:
        return replace(cell, text=_unwrapped([BULLET.sub("", cell.text)], vocabulary))

    rows: dict[int, tuple[Grid, int]] = {}
    for table in (table for table in tables if table.cells):
        grid = Grid([[*map(mended, row)] for row in table.cells])
        rows |= {line: (grid, row) for row, own in enumerate(table.lines) for line in own}
    return rows


def _prominence(line: Line, body: Body) -> float:
    """Larger, bold, in capitals, or numbered as only a section is."""
    if line.size < 0.85 * body.size or BULLET.match(line.text):
        return 0
    is_bold, is_upper = line.is_bold and not body.is_bold, is_capitals(line.text)
    stands_out = line.size > 1.1 * body.size or is_bold or is_upper or _is_numbered(line.text)
    return prominence(line.size, is_bold, is_upper) if stands_out else 0


def _is_numbered(text: str) -> bool:
    """With a page's number after it, it is a running head."""
    if not (found := NUMBERING.match(text)) or text[found.end() :][:1].islower():
        return False
    return (
        bool(found["kind"] or "." in (found["bare"] or ""))
        and not text[found.end() :][-1:].isdigit()
    )


def _measure(pages: list[list[Line]]) -> Body:
    lines = [line for page in pages for line in page]
    size = statistics.median_low(line.size for line in lines for _ in line.text[::10])
    widths = sorted(len(line.text) for line in lines if line.size == size)
    steps = [a.height - b.height for a, b in pairwise(lines) if a.size == b.size == size]
    steps = sorted(step for step in steps if step > size / 2) or [math.inf]
    is_bold = 2 * sum(line.is_bold for line in lines) > len(lines)
    return Body(size, widths[len(widths) * 7 // 8], steps[len(steps) // 4], is_bold)


def _without_running_lines(pages: list[list[Line]]) -> list[list[Line]]:
    margins = [_margins(page) for page in pages]
    counts: Counter[tuple[str, int]] = Counter()
    for number, margin in enumerate(margins):
        counts.update({form for line in margin for form in _forms(line, number)})
    enough = 2 if len(pages) <= 4 else 3

    def is_running(line: Line, number: int) -> bool:
        return line in margins[number] and (
            bool(PAGE_NUMBER.fullmatch(line.text))
            or any(counts[form] >= enough for form in _forms(line, number))
        )

    return [[line for line in page if not is_running(line, n)] for n, page in enumerate(pages)]


def _margins(page: list[Line]) -> set[Line]:
    """The outermost lines, whatever the order in which the page was drawn."""
    ordered = sorted(page, key=lambda line: line.height)
    return {*ordered[:MARGIN_LINES], *ordered[-MARGIN_LINES:]}


def _forms(line: Line, page: int) -> list[tuple[str, int]]:
    """What stays the same from page to page: the place, and the text less its page number."""
    texts = [line.text]
    if not _ends_clause(line.text):
        texts += [
            f"{line.text[: n.start()]}\0{int(n[0]) - page}\0{line.text[n.end() :]}"
            for n in NUMBER.finditer(line.text[:200])
        ]
    return [(text, round(line.height / 4)) for text in texts]


def _without_footnotes(page: list[Line], body: Body) -> list[Line]:
    """They would land in the middle of a sentence that runs on to the next page."""
    foot = len(page)
    while foot and page[foot - 1].size < 0.92 * body.size:
        foot -= 1
    return page[:foot] if 0 < foot < len(page) and re.match(r"[\d*†]", page[foot].text) else page


def _opens_paragraph(previous: Line, line: Line, body: Body, turned: bool) -> bool:
    if abs(previous.size - line.size) > 0.08 * body.size or BULLET.match(line.text):
        return True
    if any(_stands_alone(text) for text in (previous.text, line.text)):
        return True
    if line.text[0].islower():
        return False
    if not turned and previous.height - line.height > 1.3 * body.spacing * line.size / body.size:
        return True
    filled = (len(previous.text) + len(line.text.split()[0])) * line.size / body.size / body.width
    if line.is_bold > previous.is_bold and (_ends_clause(previous.text) or filled < 0.85):
        return True
    if filled < 0.85 and (previous.is_bold > line.is_bold or TABLE_LABEL.match(line.text)):
        return True
    return filled < (0.85 if _ends_clause(previous.text) else 0.6)


def _ends_clause(text: str) -> bool:
    return ends_sentence(text) or text.endswith(":")


def _stands_alone(text: str) -> bool:
    names_section = CONTENTS.fullmatch(text) or REFERENCES.fullmatch(text)
    is_heading = bool(names_section) and (text[0].isupper() or text[0].isdigit())
    return is_heading or is_contents_entry(text)


def _unwrapped(lines: list[str], vocabulary: set[str]) -> str:
    def mend(match: re.Match[str]) -> str:
        left, page_break, right = match.groups()
        hyphen = "-" if "\xad" not in match[0] and _is_compound(left, right, vocabulary) else ""
        return left + hyphen + page_break + right

    text = UNSPACED_WRAP.sub("", BROKEN_WORD.sub(mend, "\n".join(lines)))
    return str(text).replace("\n", " ").replace("\xad", "")


def _is_compound(left: str, right: str, vocabulary: set[str]) -> bool:
    """Whether a hyphen at a line's end belongs to the word, going by the rest of the document."""
    if (left + right).lower() in vocabulary:
        return False
    return (
        not (left.isalpha() and right.isalpha())
        or (right[0].isupper() and not left.isupper())
        or f"{left}-{right}".lower() in vocabulary
        or bool(COMPOUND_OPENER.fullmatch(left) or COMPOUND_CLOSER.fullmatch(right))
        or (min(len(left), len(right)) > 3 and {left.lower(), right} <= vocabulary)
    )
