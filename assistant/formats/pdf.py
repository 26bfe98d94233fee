"""PDFs that have a text layer."""

import math
import re
import unicodedata
from collections import Counter
from dataclasses import replace
from typing import Any

import pypdf

from assistant.errors import BadInputError, TooLargeError
from assistant.formats.direction import in_reading_order, is_right_to_left, runs_right_to_left
from assistant.formats.exports import document_ends
from assistant.formats.files import File, Reading, check_length
from assistant.formats.layout import paragraphs_of
from assistant.formats.limits import MAX_PDF_PAGES
from assistant.formats.long_documents import report
from assistant.formats.markup import one_line
from assistant.formats.printed_lines import Fragment, Line, fragments_of
from assistant.formats.strikes import Strikes
from assistant.formats.superscripts import raised

# Ligatures, and the shapes that Arabic letters take by their place in a word.
GLYPH_FORM = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]")
# What programs put down as the title when the writer gave none.
NOT_A_TITLE = re.compile(r"(?i)^(untitled|microsoft word|about:blank)|\.\w{3,4}$")
BOLD_FONT = re.compile(r"(?i)bold|black|heavy|demi|-medi$|cmbx|sfbx")


def read_pdf(file: File) -> Reading:
    file.check_size()
    reader = pypdf.PdfReader(file.stream)
    if reader.is_encrypted and not reader.decrypt(""):
        raise BadInputError("the PDF needs a password; save a copy without one")
    if len(reader.pages) > MAX_PDF_PAGES:
        raise TooLargeError(f"the PDF is over the limit of {MAX_PDF_PAGES:,} pages")
    pages = []
    characters = 0
    strikes = Strikes()
    for page in reader.pages:
        pages.append(_lines(page, strikes))
        characters += sum(len(line.text) for line in pages[-1])
        check_length(characters)
    if not characters:
        raise BadInputError("the PDF has no text layer; run a scan through OCR first")
    if document_ends(line.text for page in pages for line in page) > 1:
        raise BadInputError("an export of several articles; download it as Word (.docx) instead")
    title = str(reader.metadata.title or "") if reader.metadata else ""
    yield report(file, paragraphs_of(pages), "" if NOT_A_TITLE.search(title) else title)
    yield from strikes.notices()


def _lines(page: pypdf.PageObject, strikes: Strikes) -> list[Line]:
    rows: list[list[Fragment]] = [[]]

    def visit(text: str, cm: Any, tm: Any, font: Any, size: float) -> None:
        _, _, c, d, left, height = pypdf.mult(tm, cm)
        is_bold = bool(font and BOLD_FONT.search(str(font.get("/BaseFont"))))
        for number, part in enumerate(text.split("\n")):
            if number:
                rows.append([])
            rows[-1].append(
                Fragment(part, round(size * math.hypot(c, d), 1), height, left, is_bold)
            )

    strikes.extract(page, visit)
    leftward = is_right_to_left("".join(piece.text for row in rows for piece in row))
    return [_line(row, leftward) for row in rows if any(piece.text.strip() for piece in row)]


def _line(pieces: list[Fragment], page_is_leftward: bool) -> Line:
    amounts: Counter[tuple[float, float]] = Counter()
    for piece in pieces:
        amounts[piece.size, piece.height] += len(piece.text.strip())
    size, height = amounts.most_common(1)[0][0]
    parts, kept = [""], []
    for piece in pieces:
        part = piece.text
        is_mark = piece.size < 0.85 * size and part.strip().isdigit() and piece.height >= height
        if is_mark and re.search(r"[a-z]{3}$", parts[-1][-3:]):  # its footnote is not kept
            continue
        if part := raised(parts[-1], part) if is_mark else part:
            parts.append(part)
            kept.append(replace(piece, text=_plain(part)))
    text = "".join(parts)
    is_bold = all(piece.is_bold for piece in kept if piece.text.strip())
    if runs_right_to_left(text, page_is_leftward):
        text = in_reading_order(parts)
        kept = [replace(piece, text=_plain(text)) for piece in kept[:1]]
    return Line(one_line(_plain(text)), size, height, fragments_of(kept), is_bold)


def _plain(text: str) -> str:
    return GLYPH_FORM.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)
