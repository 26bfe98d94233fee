"""The frame of every screen that opens over the chat."""

from abc import abstractmethod
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Footer

from server.wire.text import one_line

Result = TypeVar("Result")


class Panel(ModalScreen[Result]):
    """Its keys are listed in a footer, where the mouse can press them too."""

    BINDINGS = [Binding("escape", "dismiss", "Close")]

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.frame = Vertical(id="frame")
        self.entitle(title)

    def entitle(self, title: str) -> None:
        self.frame.border_title = Content(one_line(title))

    def compose(self) -> ComposeResult:
        with self.frame:
            yield from self.contents()
        yield Footer(show_command_palette=False)

    @abstractmethod
    def contents(self) -> ComposeResult:
        """What stands inside the frame."""

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss()
