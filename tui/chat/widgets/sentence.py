"""One sentence of an answer, hanging from its bullet; or several, as a paragraph."""

from dataclasses import dataclass

from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from tui.display.layout import BULLETS, Row

COLOURS = {"update": "$text-success", "disputed": "$text-warning", "background": "$text-secondary"}
ASIDE = "italic $foreground-muted"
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
        return Content.assemble((BULLETS[self.row.mark].ljust(INDENT), _colour(self.row)), lines)

    def _lines(self, width: int) -> list[Content]:
        aside = (f"\n{self.row.aside}", ASIDE) if self.row.aside else ""
        return _wrapped(Content.assemble(_said(self.row, "cite("), aside), width - INDENT)


class ParagraphView(SentenceView):
    """Enter opens its first source, from which the article's screen steps on to the others."""

    def __init__(self, rows: list[Row]) -> None:
        super().__init__(rows[0])
        self._rows = rows

    def action_cite_of(self, place: int, number: int) -> None:
        self.post_message(self.Cited(self._rows[place], number))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))

    def _lines(self, width: int) -> list[Content]:
        said = Content(" ").join(_said(r, f"cite_of({at}, ") for at, r in enumerate(self._rows))
        asides = (
            (f"\n[{next(iter(row.citations))}] {row.aside}", ASIDE)
            for row in self._rows
            if row.aside
        )
        return _wrapped(Content.assemble(said, *asides), width)


def _colour(row: Row) -> str:
    return COLOURS.get(row.mark, "$foreground-muted")


def _said(row: Row, call: str) -> Content:
    """`call` is the action of a citation, up to its number."""
    return Content.assemble(
        (row.opening, f"bold {_colour(row)}") if row.opening else "",
        f"{row.text} ",
        *((f"[{number}]", f"@click={call}{number})") for number in row.citations),
        (f" {row.date}".rstrip().replace(" ", GLUE), "$foreground-muted"),
    )


def _wrapped(content: Content, width: int) -> list[Content]:
    lines = content.wrap(max(1, width))
    return [Content(line.plain.replace(GLUE, " "), list(line.spans)) for line in lines]
