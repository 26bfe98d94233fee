"""The input line, with its history and the completion of slash commands."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, OptionList

from server.wire.limits import MAX_QUERY_CHARACTERS
from server.wire.text import one_line
from tui.chat.command import Command

PLACEHOLDER = "Ask about the news, or type / for commands"


class Line(Input):
    def _on_paste(self, event: events.Paste) -> None:
        """Input itself would keep only the first line."""
        event.text = one_line(event.text) if "\n" in event.text.strip() else event.text


class Completions(OptionList, can_focus=False):
    pass


class Prompt(VerticalGroup):
    BINDINGS = [
        Binding("up", "step(-1)", show=False),
        Binding("down", "step(1)", show=False),
        Binding("tab", "complete", show=False),
        Binding("escape", "close", show=False),
    ]

    @dataclass
    class Submitted(Message):
        text: str

    def __init__(self, commands: Sequence[Command[Any]]) -> None:
        super().__init__()
        self.history: list[str] = []
        self.line = Line(
            placeholder=PLACEHOLDER, max_length=MAX_QUERY_CHARACTERS, select_on_focus=False
        )
        self._commands = commands
        self._matches: list[Command[Any]] = []
        self._completions = Completions()
        self._steps_back = 0
        self._draft = ""

    def compose(self) -> ComposeResult:
        yield self._completions
        yield self.line

    def fill(self, text: str) -> None:
        self.line.value = text
        self.line.cursor_position = len(text)
        self.line.focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._matches) or action not in ("complete", "close")

    def action_step(self, step: int) -> None:
        if self._matches:
            chosen = (self._completions.highlighted or 0) + step
            self._completions.highlighted = chosen % len(self._matches)
            return
        if self._steps_back == 0:
            self._draft = self.line.value
        self._steps_back = min(max(self._steps_back - step, 0), len(self.history))
        with self.line.prevent(Input.Changed):
            self.fill(self.history[-self._steps_back] if self._steps_back else self._draft)

    def action_complete(self) -> None:
        command = self._chosen()
        self.fill(command.name if command.name == command.usage else f"{command.name} ")

    def action_close(self) -> None:
        self._offer([])

    def on_input_changed(self, event: Input.Changed) -> None:
        typed = event.value.lower()
        self._offer([c for c in self._commands if typed and c.name.startswith(typed)])

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._submit(event.value.strip())

    def on_option_list_option_selected(self) -> None:
        self._submit("/")

    def _submit(self, text: str) -> None:
        if self._matches and self._chosen().name.startswith(text.lower()):
            if self._chosen().needs_argument:
                self.action_complete()
                return
            text = self._chosen().name
        if text:
            self.history += [] if self.history[-1:] == [text] else [text]
            self._steps_back = 0
            self.line.clear()
            self.post_message(self.Submitted(text))

    def _chosen(self) -> Command[Any]:
        return self._matches[self._completions.highlighted or 0]

    def _offer(self, matches: list[Command[Any]]) -> None:
        if matches == self._matches:
            return
        self._matches = matches
        self._completions.set_options(
            Content.assemble((f"{match.usage:<19}", "bold"), (match.help, "$foreground-muted"))
            for match in matches
        )
        self._completions.highlighted = 0 if matches else None
        self._completions.display = bool(matches)
