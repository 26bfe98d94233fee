"""The headings and tables among the paragraphs of HTML."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from assistant.articles import Article
from assistant.formats.grids import Cell
from assistant.formats.markup import Block, one_line
from assistant.formats.paragraphs import DECLARED, Grid, Paragraph, joined
from assistant.lang.punctuation import ends_sentence

BOLD = ("b", "strong")
SHORTEST_SENTENCE = 6  # words
NOT_IN_DATA = ("table", "h1", "h2", "h3")


def structured(blocks: Sequence[Block]) -> Article:
    """With only its text and the places in that."""
    rows: dict[Any, dict[Any, list[str]]] = {}
    owners = [_collect(block, rows) for block in blocks]
    grids = {table: _grid(table, texts) for table, texts in rows.items()}
    paragraphs = []
    for block, table in zip(blocks, owners, strict=True):
        grid = grids.get(table)
        if grid and rows.pop(table, None) and (caption := _caption(table)):
            paragraphs.append(Paragraph(caption, is_caption=True))
        paragraphs.append(Paragraph(block.text, block.is_heading, _prominence(block), grid))
    return replace(joined(paragraphs), page_starts=())


def _prominence(block: Block) -> int:
    if block.is_heading:
        return DECLARED - int(block.element.tag[1])
    runs = [run for run in block.runs if run.text.strip()]
    is_bold = all(run.element.tag in BOLD and not run.is_tail and not run.link for run in runs)
    return int(is_bold and block.element.tag in ("p", "div") and not ends_sentence(block.text))


def _collect(block: Block, tables: dict[Any, dict[Any, list[str]]]) -> Any:
    """Files the block's words under their cells, and returns their table."""
    table = None
    for run in block.runs if _around(block.element, "tr") is not None else ():
        holder = run.element.getparent() if run.is_tail else run.element
        if (cell := _around(holder, "td", "th")) is not None:
            table = _around(cell, "table")
            tables.setdefault(table, {}).setdefault(cell, [""])[-1] += run.text
    if table is not None:
        tables[table].get(_around(block.element, "td", "th"), []).append("")
    return table


def _around(element: Any, *tags: str) -> Any:
    if element is None or element.tag in tags:
        return element
    return next(element.iterancestors(*tags), None)


def _grid(table: Any, texts: dict[Any, list[str]]) -> Grid | None:
    """A table of sentences with no header lays out a page."""
    if table is None or table.get("role") == "presentation":
        return None
    if next(table.iterdescendants(*NOT_IN_DATA), None) is not None:
        return None
    rows = [[cell for cell in row if cell.tag in ("td", "th")] for row in table.iter("tr")]
    header = list(takewhile(lambda row: all(_is_header(cell, texts) for cell in row), rows))
    cells = [[_cell(cell, texts) for cell in row] for row in rows]
    if not header and any(_is_sentence(cell.text) for row in cells for cell in row):
        return None
    return Grid(cells, len(header)) if len(rows) > 1 else None


def _is_header(cell: Any, texts: dict[Any, list[str]]) -> bool:
    in_head = cell.getparent().getparent().tag == "thead"
    return bool(in_head or cell.tag == "th" or not _cell(cell, texts).text)


def _cell(cell: Any, texts: dict[Any, list[str]]) -> Cell:
    text = one_line(" ".join(texts.get(cell, ())).replace("\xad", "")).strip("| ")
    spans = (cell.get(name, "").strip() for name in ("colspan", "rowspan"))
    return Cell(text, *(max(1, int(n)) if n.isdecimal() and len(n) < 5 else 1 for n in spans))


def _is_sentence(text: str) -> bool:
    return ends_sentence(text) and len(text.split()) >= SHORTEST_SENTENCE


def _caption(table: Any) -> str:
    """Unlike a picture's, it tells what the figures are."""
    found = table.xpath("caption | parent::figure/figcaption")
    return one_line(found[0].text_content()) if found else ""
