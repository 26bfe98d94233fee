"""Word documents, as they read with every tracked change accepted."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

import docx
from docx.oxml.ns import qn

from assistant.formats.exports import is_export, read_export
from assistant.formats.files import File, Reading
from assistant.formats.grids import Cell
from assistant.formats.headings import is_capitals, prominence
from assistant.formats.long_documents import report
from assistant.formats.paragraphs import DECLARED, PAGE_BREAK, Grid, Paragraph
from assistant.formats.superscripts import lowered, raised

CHARACTERS = {qn("w:tab"): " ", qn("w:br"): " ", qn("w:cr"): " ", qn("w:noBreakHyphen"): "-"}
# Word notes where it last broke the pages. Other writers leave only the breaks that were typed.
RENDERED_BREAK = "w:lastRenderedPageBreak"
TYPED_BREAK = "w:br[@w:type='page']"
NOT_TEXT = re.compile(r"toc |table of figures|bibliography")
# python-docx's own `text` leaves out tracked insertions and content controls.
RUNS = ".//w:r[not(ancestor::w:moveFrom or ancestor::w:txbxContent or ancestor::w:rt)]"
UNSEEN = ("vanish", "strike", "dstrike")
EFFECTS = {qn(f"w:{name}"): name for name in (*UNSEEN, "vertAlign", "b", "sz")}
HEADING_STYLE = re.compile(r"(?i)heading (\d)")
BODY_LEVEL = 10  # of the outline
USUAL_SIZE = "22"  # half points
MOST_INHERITED = 5
OFF = ("0", "false", "off")

Effects = dict[str, str]


@dataclass(frozen=True, slots=True)
class Styling:
    names: dict[str, str]  # these three by the style's id
    effects: dict[str, Effects]
    levels: dict[str, int]  # in the outline
    breaks: set[Any]


def read_word(file: File) -> Reading:
    document = docx.Document(file.stream)
    body = document.element.body
    styling = Styling(
        {style.style_id: (style.name or "").lower() for style in document.styles},
        {style.style_id: _effects(style.element) for style in document.styles},
        {style.style_id: _style_level(style) for style in document.styles},
        set(body.xpath(f".//{RENDERED_BREAK}") or body.xpath(f".//{TYPED_BREAK}")),
    )
    paragraphs = _sifted(list(_paragraphs(body, styling)))
    if is_export(lines := [paragraph.text for paragraph in paragraphs]):
        yield from read_export(file, lines)
        return
    article = report(file, paragraphs, title="")
    title = article.title or document.core_properties.title
    yield replace(article, title=title, page_starts=article.page_starts if styling.breaks else ())


def _paragraphs(parent: Any, styling: Styling) -> Iterator[Paragraph]:
    for block in parent:
        if block.tag == qn("w:p"):
            style = styling.names.get(block.style, "")
            paragraph = Paragraph(_text(block, styling), style.startswith("heading"))
            if NOT_TEXT.match(style):
                yield paragraph.left_out()
            else:
                looks = _prominence(block, paragraph.words, styling)
                yield replace(paragraph, prominence=looks, is_caption=style.startswith("caption"))
        elif block.tag == qn("w:tbl"):
            yield from _table(block, styling)
        else:
            yield from _paragraphs(block, styling)


def _table(table: Any, styling: Styling) -> Iterator[Paragraph]:
    """One of a single column is a box around paragraphs."""
    rows = table.xpath("w:tr | w:sdt/w:sdtContent/w:tr")
    cells: list[list[Cell]] = []
    header_rows = len(list(takewhile(lambda row: row.xpath("w:trPr/w:tblHeader"), rows)))
    grid = Grid(cells, header_rows) if any(len(row.tc_lst) > 1 for row in rows) else None
    merging: dict[int, tuple[list[Cell], int]] = {}  # by column, where its last cell stands
    for row in rows:
        if len(row.tc_lst) > 1:
            texts = [" ".join(p.text for p in _in_cell(cell, styling)) for cell in row.tc_lst]
            yield Paragraph(" | ".join(texts), grid=grid)
        else:
            own = list(_paragraphs(row, styling))
            texts = [" ".join(paragraph.text for paragraph in own)]
            yield from (replace(paragraph, grid=grid or paragraph.grid) for paragraph in own)
        column = _number(row, "w:trPr/w:gridBefore/@w:val")
        cells.append([Cell("", column)] * bool(column))
        for cell, text in zip(row.tc_lst, texts, strict=False):
            width = max(1, _number(cell, "w:tcPr/w:gridSpan/@w:val"))
            if cell.xpath("w:tcPr/w:vMerge[not(@w:val='restart')]") and column in merging:
                above, at = merging[column]
                above[at] = replace(above[at], rows=above[at].rows + 1)
            else:
                merging[column] = cells[-1], len(cells[-1])
                cells[-1].append(Cell(text, width))
            column += width


def _in_cell(cell: Any, styling: Styling) -> Iterator[Paragraph]:
    return (p.left_out() if p.is_caption else p for p in _paragraphs(cell, styling))


def _sifted(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Only a table's caption stays, and only what stands out from the body may be a heading."""
    looks: Counter[float] = Counter()
    for paragraph in paragraphs:
        looks[paragraph.prominence] += len(paragraph.text) * (
            0 < paragraph.prominence < DECLARED / 2
        )
    usual = max(looks, key=looks.__getitem__, default=0)
    kept = []
    for at, paragraph in enumerate(paragraphs):
        grids = (p.grid for p in paragraphs[max(0, at - 1) : at + 2])
        if paragraph.is_caption and not any(grid and len(grid.rows) > 1 for grid in grids):
            paragraph = paragraph.left_out()
        kept.append(paragraph if paragraph.prominence > usual else replace(paragraph, prominence=0))
    return kept


def _prominence(paragraph: Any, words: str, styling: Styling) -> float:
    """By its level in the outline, or else by the least of its runs."""
    level = _level(paragraph) or styling.levels.get(paragraph.style, 0)
    if 0 < level < BODY_LEVEL:
        return DECLARED - level
    inherited = styling.effects.get(paragraph.style or "Normal", {})
    runs = [run for run in paragraph.iter(qn("w:r")) if (run.findtext(qn("w:t")) or "").strip()]
    looks = [inherited | styling.effects.get(run.style, {}) | _effects(run) for run in runs]
    usual = styling.effects.get("Normal", {}).get("sz", USUAL_SIZE)
    sizes = [size for own in looks if (size := own.get("sz", usual)).isdecimal() and len(size) < 4]
    is_bold = all(own.get("b", "off") not in OFF for own in looks)
    return prominence(min(map(int, sizes)) / 2, is_bold, is_capitals(words)) if sizes else 0


def _style_level(style: Any) -> int:
    for _ in range(MOST_INHERITED):
        if named := HEADING_STYLE.match(style.name or ""):
            return int(named[1])
        if level := _level(style.element):
            return level
        if (style := getattr(style, "base_style", None)) is None:
            break
    return 0


def _level(owner: Any) -> int:
    """Of a paragraph or a style, counted from 1."""
    level = owner.find(f"{qn('w:pPr')}/{qn('w:outlineLvl')}")
    return 0 if level is None else 1 + _number(owner, "w:pPr/w:outlineLvl/@w:val")


def _number(element: Any, path: str) -> int:
    return next((int(n) for n in element.xpath(path) if n.isdecimal() and len(n) < 5), 0)


def _text(paragraph: Any, styling: Styling) -> str:
    runs: list[tuple[str, str]] = []
    for run in paragraph.xpath(RUNS):
        effects = styling.effects.get(paragraph.style, {}) | styling.effects.get(run.style, {})
        effects |= _effects(run)
        text = "".join(_character(part, styling) for part in run)
        if text and all(effects.get(name, "off") in OFF for name in UNSEEN):
            runs.append((text, effects.get("vertAlign", "")))
    parts = [""]
    for (text, position), (after, _) in zip(runs, [*runs[1:], ("", "")], strict=False):
        if position == "superscript":
            text = raised(parts[-1], text, after)
        parts += [lowered(parts[-1], text) if position == "subscript" else text] * bool(text)
    return re.sub("  +", " ", "".join(parts).replace("\xad", "")).strip(" ")


def _character(part: Any, styling: Styling) -> str:
    if part in styling.breaks:
        return PAGE_BREAK if part.tag == qn(RENDERED_BREAK) else f" {PAGE_BREAK}"
    return part.text or "" if part.tag == qn("w:t") else CHARACTERS.get(part.tag, "")


def _effects(owner: Any) -> Effects:
    """Of a run or a style. One that is named is on, unless its value turns it off."""
    properties = owner.find(qn("w:rPr"))
    named = () if properties is None else (p for p in properties if p.tag in EFFECTS)
    return {EFFECTS[effect.tag]: effect.get(qn("w:val"), "on") for effect in named}
