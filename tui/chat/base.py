"""What the chat and the player have in common."""

import os
from typing import Any

from textual.app import App

from tui.chat.screens.article import ArticleScreen
from tui.chat.screens.left_out import LeftOutScreen
from tui.chat.themes import DARK, LIGHT
from tui.chat.widgets.turn import TurnView
from tui.client import Client
from tui.display.wording import one_line


class AnswersApp(App[str]):
    CSS_PATH = "chat.tcss"
    TITLE = "Tidings"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide")]

    def __init__(self, client: Client, read_only: bool = False) -> None:
        super().__init__()
        self.client = client
        self._read_only = read_only
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = os.environ.get("TEXTUAL_THEME", DARK.name)

    def notify(self, message: str, **options: Any) -> None:
        """Messages quote titles and errors, which must not be read as markup."""
        options["markup"] = False
        super().notify(one_line(message), **options)

    def action_toggle_dark(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name

    def on_turn_view_cited(self, event: TurnView.Cited) -> None:
        self.push_screen(ArticleScreen(self.client, event.passages, event.index, self._read_only))

    def on_turn_view_left_out(self, event: TurnView.LeftOut) -> None:
        self.push_screen(LeftOutScreen(event.answer))

    def on_unmount(self) -> None:
        self.client.http.interrupt()
