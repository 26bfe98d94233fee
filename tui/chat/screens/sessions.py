"""The user's sessions, to resume, search, rename or delete."""

from asyncio import to_thread

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, OptionList

from server.wire.sessions import Session, SessionFilter, SessionSettings
from server.wire.text import counted, one_line
from tui.chat.screens.dialogs import Confirm, Rename
from tui.chat.screens.panel import Panel
from tui.chat.tasks import in_background
from tui.client import Client
from tui.display.wording import dotted, local_time

MAX_LISTED = 200


class SessionsScreen(Panel[Session]):
    BINDINGS = [
        Binding("enter", "resume", "Resume", priority=True),
        Binding("ctrl+r,f2", "rename", "Rename"),
        Binding("ctrl+d", "delete", "Delete", priority=True),
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
    ]

    def __init__(self, client: Client) -> None:
        super().__init__("Sessions")
        self._client = client
        self.sessions: list[Session] = []
        self._search = Input(placeholder="Search titles, questions and answers")
        self._list = OptionList()
        self._list.can_focus = False

    def contents(self) -> ComposeResult:
        yield self._search
        yield self._list

    def on_mount(self) -> None:
        self._load()

    def on_input_changed(self) -> None:
        typed = self._search.value
        self.set_timer(0.15, lambda: self._load() if typed == self._search.value else None)

    def on_option_list_option_selected(self) -> None:
        self.action_resume()

    def action_move(self, step: int) -> None:
        if self.sessions:
            self._list.highlighted = ((self._list.highlighted or 0) + step) % len(self.sessions)

    def action_resume(self) -> None:
        if session := self._current():
            self.dismiss(session)

    @in_background
    async def action_rename(self) -> None:
        session = self._current()
        if session and (title := await self.app.push_screen_wait(Rename(session.title))):
            await to_thread(self._client.sessions.change, session.id, SessionSettings(title=title))
            self._load()

    @in_background
    async def action_delete(self) -> None:
        if session := self._current():
            question = Confirm(f"Delete “{_title(session)}” for good?", "Delete")
            if await self.app.push_screen_wait(question):
                await to_thread(self._client.sessions.delete, session.id)
                self._load()

    def _current(self) -> Session | None:
        return self.sessions[self._list.highlighted or 0] if self.sessions else None

    @in_background
    async def _load(self) -> None:
        typed = self._search.value
        wanted = SessionFilter(q=typed.strip() or None, limit=MAX_LISTED)
        page = await to_thread(self._client.sessions.search, wanted)
        if typed == self._search.value:
            self.sessions = page.items
            self._list.set_options(map(_entry, page.items))
            self._list.highlighted = 0
            found = counted(len(page.items), "session")
            self.entitle(f"The latest {found}" if page.next else found)


def _title(session: Session) -> str:
    return one_line(session.title) or "Untitled"


def _entry(session: Session) -> Content:
    about = dotted(counted(session.turns, "turn"), local_time(session.updated))
    return Content.assemble(_title(session), (f"\n{about}", "$foreground-muted"))
