"""One sentence of an answer, hanging from its bullet."""

from dataclasses import dataclass

from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from tui.display.layout import BULLETS, Row

COLOURS = {"update": "$text-success", "disputed": "$text-warning", "background": "$text-secondary"}
INDENT = 2
# Stands for a space that must not end a line; Textual breaks at no-break spaces too.
GLUE = "\N{BRAILLE PATTERN BLANK}"


class SentenceView(Widget, can_focus=True):
    BINDINGS = [
        Binding("enter", "cite", "Source"),
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", show=False),
    ]

    @dataclass
    class Cited(Message):
        row: Row
        number: int

    def __init__(self, row: Row) -> None:
        super().__init__()
        self.row = row

    def action_cite(self, number: int | None = None) -> None:
        self.post_message(self.Cited(self.row, number or next(iter(self.row.citations))))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        lines = Content("\n" + " " * INDENT).join(self._lines(self.size.width))
        return Content.assemble((BULLETS[self.row.mark].ljust(INDENT), self._colour), lines)

    @property
    def _colour(self) -> str:
        return COLOURS.get(self.row.mark, "$foreground-muted")

    def _lines(self, width: int) -> list[Content]:
        row = self.row
        content = Content.assemble(
            (row.opening, f"bold {self._colour}") if row.opening else "",
            f"{row.text} ",
            *((f"[{number}]", f"@click=cite({number})") for number in row.citations),
            (f" {row.date}".rstrip().replace(" ", GLUE), "$foreground-muted"),
            (f"\n{row.aside}", "italic $foreground-muted") if row.aside else "",
        )
        lines = content.wrap(max(1, width - INDENT))
        return [Content(line.plain.replace(GLUE, " "), list(line.spans)) for line in lines]
