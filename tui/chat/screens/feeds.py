"""The user's feeds, and their state."""

from asyncio import to_thread

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from server.wire.feeds import Feed
from server.wire.text import counted, one_line
from tui.chat.screens.dialogs import Confirm
from tui.chat.screens.panel import Panel
from tui.chat.tasks import in_background
from tui.client import Client
from tui.display.feeds import outcome
from tui.display.wording import dotted, local_time

STATE_STYLES = {"ok": "$text-success", "waiting": "$foreground-muted", "gap": "$text-warning"}


class FeedsScreen(Panel[None]):
    BINDINGS = [Binding("r", "fetch", "Refresh"), Binding("u", "unfollow", "Unfollow")]

    def __init__(self, client: Client) -> None:
        super().__init__("Feeds")
        self._client = client
        self.feeds: list[Feed] = []
        self._list = OptionList()

    def contents(self) -> ComposeResult:
        yield self._list

    def on_mount(self) -> None:
        self._load()

    @in_background
    async def action_fetch(self) -> None:
        if feed := self._current():
            for result in (await to_thread(self._client.feeds.refresh, feed.id)).results:
                self.app.notify(outcome(result))
            self._load()

    @in_background
    async def action_unfollow(self) -> None:
        if feed := self._current():
            question = Confirm(f"Stop following {feed.title or feed.url}?", "Unfollow")
            if await self.app.push_screen_wait(question):
                await to_thread(self._client.feeds.unfollow, feed.id)
                self._load()

    def _current(self) -> Feed | None:
        return self.feeds[self._list.highlighted or 0] if self.feeds else None

    @in_background
    async def _load(self) -> None:
        followed = await to_thread(self._client.feeds.followed)
        self.feeds = sorted(followed, key=lambda feed: not feed.error)
        self._list.set_options(map(_entry, self.feeds))
        self._list.highlighted = 0
        self.entitle(counted(len(followed), "feed") if followed else "No feeds: try /follow URL")


def _entry(feed: Feed) -> Content:
    about = dotted(feed.collection, feed.checked and local_time(feed.checked), feed.url)
    return Content.assemble(
        (f"{feed.state:<8}", STATE_STYLES.get(feed.state, "$text-error")),
        one_line(feed.title or feed.url),
        (f"\n{'':8}{about}", "$foreground-muted"),
        (f"\n{'':8}{one_line(feed.error)}", "$text-warning") if feed.error else "",
    )
