"""What to ask, the keys, and the commands."""

from collections.abc import Iterable
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tui.chat.command import Command
from tui.chat.screens.panel import Panel

QUESTIONS = {
    "ferry strike": "The main facts that you have not seen",
    "what's new on X?": "Only what arrived since you last heard",
    "more": "Further detail on the same topic",
    "why? how many?": "An answer within the current topic",
    "background": "How it came to this; or: timeline",
    "overview": "The subtopics; type a number to go deeper",
    "recap": "The main facts again, seen ones too",
    "dossier": "The whole story; or: where do things stand?",
    "what's coming up?": "Or: how has the toll changed? who covered it?",
    "only Reuters on X": "Or: what did Fox say that CNN didn't?",
    "… in 50 words": "That length; or a period: … since Monday",
}
KEYS = {
    "↑ ↓": "Earlier questions",
    "escape": "Cancel a question; back to the prompt",
    "shift+tab": "Into the answer: ↑ ↓ choose, enter opens",
    "page up, down": "Scroll",
    "ctrl+o": "Open the answer's sources; ← → go through them",
    "ctrl+l": "What the answer left out as seen",
    "ctrl+y": "Copy the answer as Markdown",
    "ctrl+g": "Open the last dossier again",
    "ctrl+s": "Stories",
    "ctrl+r, ctrl+n": "Sessions; a new session",
    "ctrl+p": "Command palette",
    "ctrl+q": "Quit",
}


class HelpScreen(Panel[None]):
    BINDINGS = [Binding("f1", "dismiss", show=False)]

    def __init__(self, commands: Iterable[Command[Any]]) -> None:
        super().__init__("Help")
        self._commands = {command.usage: command.help for command in commands}

    def contents(self) -> ComposeResult:
        tables = {"What to ask": QUESTIONS, "Keys": KEYS, "Commands": self._commands}
        with VerticalScroll():
            for heading, table in tables.items():
                rows = (
                    Content.assemble((f"\n{name:<19}", "$text-primary"), meaning)
                    for name, meaning in table.items()
                )
                yield Static(Content.assemble((heading, "bold"), *rows), classes="table")
