"""The one-line bars: the title, trouble with the server, and work in progress."""

from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.widgets import Label, ProgressBar, Static

from server.wire.sessions import Session
from server.wire.text import one_line
from tui.display.wording import dotted, only

SPINNER = "◐◓◑◒"
TICKS_A_SECOND = 4


@dataclass
class ServerSaid(Message):
    """A starting server tells of its download, or of why it cannot start."""

    text: str


class TitleBar(HorizontalGroup):
    def __init__(self) -> None:
        super().__init__()
        self.subject = Label(id="subject", markup=False)
        self.state = Label(id="state", markup=False)

    def compose(self) -> ComposeResult:
        yield Label("Tidings", id="brand")
        yield self.subject
        yield self.state

    def show_session(self, session: Session | None) -> None:
        if session is None:
            self.subject.update("")
            return
        within = f"in {', '.join(session.within)}" if session.within else None
        seen = "including what you have seen" if session.include_seen else None
        self.subject.update(dotted(within, only(session.outlets), seen, session.title))


class Banner(Static):
    _quoted = ""  # the server's last words, which say why it did not start

    def quote(self, said: str) -> None:
        if lines := said.strip().splitlines():
            self._quoted = lines[-1]
            self.warn("")

    def warn(self, text: str) -> None:
        self.update(Content(dotted(self._quoted, text)))
        self.display = True

    def clear(self) -> None:
        self._quoted = ""
        self.display = False


class Activity(HorizontalGroup):
    def __init__(self, label: str) -> None:
        super().__init__()
        self._bar = ProgressBar(show_eta=False, show_percentage=False)
        self._label = Label(one_line(label), markup=False)

    def compose(self) -> ComposeResult:
        yield self._bar
        yield self._label

    def advance(self, label: str, share: float) -> None:
        self._label.update(f"{share:.0%} · {label}")
        self._bar.update(total=1, progress=share)


class Waiting(Static):
    """In place of an answer. A first dossier takes seconds, so a long wait is counted."""

    def __init__(self) -> None:
        super().__init__("Reading… Escape cancels.", classes="quiet")
        self._ticks = 0

    def on_mount(self) -> None:
        self.set_interval(1 / TICKS_A_SECOND, self._tick)

    def _tick(self) -> None:
        self._ticks += 1
        if seconds := self._ticks // TICKS_A_SECOND:
            self.update(
                f"{SPINNER[self._ticks % len(SPINNER)]} Reading, {seconds} s… Escape cancels."
            )
