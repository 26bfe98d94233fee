"""A whole dossier, of which the conversation shows only where things stand."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from server.wire.answers import Answer
from tui.chat.screens.panel import Panel
from tui.chat.widgets.turn import TurnView


class DossierScreen(Panel[None]):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS = [
        Binding("tab", "app.focus_next", "Choose a sentence"),
        Binding("c", "copy", "Copy"),
    ]

    def __init__(self, answer: Answer) -> None:
        super().__init__("Dossier")
        self._view = TurnView("", answer, unfolded=True)

    def contents(self) -> ComposeResult:
        yield VerticalScroll(self._view)

    def action_copy(self) -> None:
        self._view.action_copy()
