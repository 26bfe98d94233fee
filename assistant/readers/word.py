"""Word documents, as they read with every tracked change accepted."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import docx
from docx.oxml.ns import qn

from assistant.errors import BadInputError
from assistant.readers.files import File, Reading
from assistant.readers.limits import MAX_UNZIPPED_BYTES, check_size
from assistant.readers.reports import PAGE_BREAK, Paragraph, report

CHARACTERS = {qn("w:tab"): " ", qn("w:br"): " ", qn("w:cr"): " ", qn("w:noBreakHyphen"): "-"}
# Word notes where it last broke the pages. Other writers leave only the breaks that were typed.
RENDERED_BREAK = "w:lastRenderedPageBreak"
TYPED_BREAK = "w:br[@w:type='page']"
NOT_TEXT = re.compile(r"toc |caption|table of figures|bibliography")
# python-docx's own `text` leaves out tracked insertions and content controls.
RUN_PARTS = ".//w:r[not(ancestor::w:moveFrom or ancestor::w:txbxContent or w:rPr/w:vanish)]/*"


def read_word(file: File) -> Reading:
    document = _open(file)
    body = document.element.body
    breaks = set(body.xpath(f".//{RENDERED_BREAK}") or body.xpath(f".//{TYPED_BREAK}"))
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    article = report(file, list(_paragraphs(body, styles, breaks)), title="")
    yield replace(
        article,
        title=article.title or document.core_properties.title,
        page_starts=article.page_starts if breaks else (),
    )


def _open(file: File) -> Any:
    file.check_size()
    with zipfile.ZipFile(file.stream) as archive:
        if not any(name.startswith("word/") for name in archive.namelist()):
            raise BadInputError(
                "not a Word document; unpack a zip, save a spreadsheet as CSV, or export to PDF"
            )
        unzipped = sum(part.file_size for part in archive.infolist())
    check_size(unzipped, MAX_UNZIPPED_BYTES, "the unpacked document")
    return docx.Document(file.stream)


def _paragraphs(body: Any, styles: dict[str, str], breaks: set[Any]) -> Iterator[Paragraph]:
    in_row = "ancestor::w:tr[count(w:tc) > 1]"
    blocks = f".//w:p[not(ancestor::w:txbxContent or {in_row})] | .//w:tr[count(w:tc) > 1]"
    for block in body.xpath(f"({blocks})[not({in_row})]"):
        if block.tag == qn("w:tr"):
            cells = (" ".join(_text(p, breaks) for p in c.xpath(".//w:p")) for c in block.tc_lst)
            yield Paragraph(" | ".join(cells))
            continue
        style = styles.get(block.style, "")
        text = _text(block, breaks)
        if NOT_TEXT.match(style):
            text = PAGE_BREAK * text.count(PAGE_BREAK)
        yield Paragraph(text, heading=style.startswith("heading"))


def _text(paragraph: Any, breaks: set[Any]) -> str:
    def character(part: Any) -> str:
        if part in breaks:
            return PAGE_BREAK if part.tag == qn(RENDERED_BREAK) else f" {PAGE_BREAK}"
        return part.text or "" if part.tag == qn("w:t") else CHARACTERS.get(part.tag, "")

    return "".join(map(character, paragraph.xpath(RUN_PARTS))).replace("\xad", "").strip(" ")
