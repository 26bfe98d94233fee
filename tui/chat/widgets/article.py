"""An article, a sentence at a time, with each one's purpose in the margin."""

import re
from dataclasses import dataclass
from itertools import pairwise

from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from server.wire.articles import ArticleText, Span
from server.wire.text import inert

MARGIN = 13
LABEL_STYLES = {
    "new": "bold $text-success",
    "background": "italic $text-secondary",
    "repeated": "$text-warning",
    "other": "$foreground-muted",
}
TEXT_STYLES = {"new": "", "background": "italic", "repeated": "$foreground-muted", "other": ""}
CITED_STYLE = "bold $foreground on $primary 20%"
CUT_STYLE = "not bold strike $foreground-muted on $primary 20%"


@dataclass(frozen=True, slots=True)
class Passage:
    """A place in an article to open it at. Offsets count code points of its stored text."""

    article: str
    start: int = 0
    end: int = 0
    cuts: tuple[tuple[int, int], ...] = ()
    label: str = ""


class ArticleView(ScrollView, can_focus=True):
    """Draws only the lines in view, so that a long article opens as fast as it can be wrapped."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[ArticleText, Passage] | None = None
        self.lines: list[Content] = []

    def show(self, article: ArticleText, passage: Passage) -> None:
        self._shown = article, passage
        self.on_resize()

    def on_resize(self) -> None:
        width = self.scrollable_content_region.width
        if self._shown is None or width <= MARGIN:
            return
        self.lines, cited_line = _lines(*self._shown, width - MARGIN)
        self.virtual_size = Size(width, len(self.lines))
        self.scroll_to(y=max(0, cited_line - self.size.height // 3), animate=False)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        index = self.scroll_offset.y + y
        line = self.lines[index] if index < len(self.lines) else Content()
        return Visual.to_strips(self, line, self.size.width, 1, self.visual_style, pad=True)[0]


def _lines(article: ArticleText, passage: Passage, width: int) -> tuple[list[Content], int]:
    """The lines, and the index of the first that is cited."""
    lines: list[Content] = []
    cited_lines: list[int] = []
    end = 0
    for span in article.sentences:
        if lines and "\n" in article.text[end : span.start]:
            lines.append(Content())
        end = span.end
        cited = span.start < passage.end and passage.start < span.end
        cited_lines += [len(lines)] if cited else []
        label = Content.styled(f"{span.purpose:>10}", LABEL_STYLES[span.purpose])
        bar = (" ▶ ", "$text-primary") if cited else "   "
        first, *rest = _sentence(article.text, span, passage).wrap(width)
        lines.append(Content.assemble(label, bar, first))
        lines += (line.pad_left(MARGIN) for line in rest)
    return lines, min(cited_lines, default=0)


def _sentence(text: str, span: Span, passage: Passage) -> Content:
    offsets = (passage.start, passage.end, *(offset for cut in passage.cuts for offset in cut))
    edges = sorted({span.start, span.end, *(at for at in offsets if span.start < at < span.end)})
    pieces = []
    for start, end in pairwise(edges):
        if any(cut_start <= start < cut_end for cut_start, cut_end in passage.cuts):
            style = CUT_STYLE
        else:
            style = (
                CITED_STYLE if passage.start <= start < passage.end else TEXT_STYLES[span.purpose]
            )
        words = re.sub(r"\s+", " ", inert(text[start:end]))
        pieces.append((re.sub("``|''", '"', words), style))
    return Content.assemble(*pieces)
