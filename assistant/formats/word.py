"""Word documents, as they read with every tracked change accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import docx
from docx.oxml.ns import qn

from assistant.formats.exports import is_export, read_export
from assistant.formats.files import File, Reading
from assistant.formats.long_documents import PAGE_BREAK, Paragraph, report
from assistant.formats.superscripts import lowered, raised

CHARACTERS = {qn("w:tab"): " ", qn("w:br"): " ", qn("w:cr"): " ", qn("w:noBreakHyphen"): "-"}
# Word notes where it last broke the pages. Other writers leave only the breaks that were typed.
RENDERED_BREAK = "w:lastRenderedPageBreak"
TYPED_BREAK = "w:br[@w:type='page']"
NOT_TEXT = re.compile(r"toc |caption|table of figures|bibliography")
# python-docx's own `text` leaves out tracked insertions and content controls.
RUNS = ".//w:r[not(ancestor::w:moveFrom or ancestor::w:txbxContent or ancestor::w:rt)]"
UNSEEN = ("vanish", "strike", "dstrike")
EFFECTS = {qn(f"w:{name}"): name for name in (*UNSEEN, "vertAlign")}
OFF = ("0", "false", "off")

Effects = dict[str, str]


@dataclass(frozen=True, slots=True)
class Styling:
    names: dict[str, str]  # these two by the style's id
    effects: dict[str, Effects]
    breaks: set[Any]


def read_word(file: File) -> Reading:
    document = docx.Document(file.stream)
    body = document.element.body
    styling = Styling(
        {style.style_id: (style.name or "").lower() for style in document.styles},
        {style.style_id: _effects(style.element) for style in document.styles},
        set(body.xpath(f".//{RENDERED_BREAK}") or body.xpath(f".//{TYPED_BREAK}")),
    )
    paragraphs = list(_paragraphs(body, styling))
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
            text = _text(block, styling)
            if NOT_TEXT.match(style):
                text = PAGE_BREAK * text.count(PAGE_BREAK)
            yield Paragraph(text, heading=style.startswith("heading"))
        elif block.tag == qn("w:tr") and len(block.tc_lst) > 1:
            cells = (" ".join(p.text for p in _paragraphs(c, styling)) for c in block.tc_lst)
            yield Paragraph(" | ".join(cells))
        else:
            yield from _paragraphs(block, styling)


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
    return "".join(parts).replace("\xad", "").strip(" ")


def _character(part: Any, styling: Styling) -> str:
    if part in styling.breaks:
        return PAGE_BREAK if part.tag == qn(RENDERED_BREAK) else f" {PAGE_BREAK}"
    return part.text or "" if part.tag == qn("w:t") else CHARACTERS.get(part.tag, "")


def _effects(owner: Any) -> Effects:
    """Of a run or a style. One that is named is on, unless its value turns it off."""
    properties = owner.find(qn("w:rPr"))
    named = () if properties is None else (p for p in properties if p.tag in EFFECTS)
    return {EFFECTS[effect.tag]: effect.get(qn("w:val"), "on") for effect in named}
