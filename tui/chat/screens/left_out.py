"""What an answer left out as seen, or put off."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from server.wire.answers import Answer
from tui.chat.screens.panel import Panel
from tui.display.layout import left_out


class LeftOutScreen(Panel[None]):
    BINDINGS = [Binding("ctrl+l,h", "dismiss", show=False)]

    def __init__(self, answer: Answer) -> None:
        super().__init__("Left out")
        self._answer = answer

    def contents(self) -> ComposeResult:
        yield VerticalScroll(*omissions(self._answer))


def omissions(answer: Answer, label: str = "") -> list[Static]:
    return [
        Static(
            Content.assemble((label, "bold"), text, (f"\n{reason}", "italic $foreground-muted")),
            classes="omission",
        )
        for text, reason in left_out(answer)
    ]
