"""What the chat and the player have in common."""

from typing import Any

from textual.app import App

from server.wire.text import one_line
from tui.chat.screens.article import ArticleScreen
from tui.chat.screens.dossier import DossierScreen
from tui.chat.screens.left_out import LeftOutScreen
from tui.chat.themes import DARK, LIGHT, ThemePreference
from tui.chat.widgets.turn import TurnView
from tui.client import Client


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
        self._preference = ThemePreference(client.http.server)
        chosen = self._preference.read()
        self.theme = chosen if chosen in self.available_themes else DARK.name

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, lambda theme: self._preference.keep(theme.name))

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

    def on_turn_view_unfolded(self, event: TurnView.Unfolded) -> None:
        self.push_screen(DossierScreen(event.answer))

    def on_unmount(self) -> None:
        self.client.http.interrupt()
