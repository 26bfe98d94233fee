"""An article, opened at a citation."""

from asyncio import to_thread
from collections.abc import Sequence
from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from server.wire.articles import ArticleText
from server.wire.memory import ReadMark
from server.wire.text import is_web_address, one_line
from tui.chat.screens.panel import Panel
from tui.chat.tasks import in_background
from tui.chat.widgets.article import ArticleView, Passage
from tui.client import Client
from tui.client.errors import NotFoundError
from tui.display.wording import day, dotted

GONE = "This article is not in your library: it was removed, or the session is from another home."


class ArticleScreen(Panel[None]):
    BINDINGS = [
        Binding("o", "browse", "Open address"),
        Binding("r", "mark_read", "Mark read"),
        Binding("u", "mark_read(True)", "Unread"),
        Binding("left", "turn(-1)", "Previous", priority=True),
        Binding("right", "turn(1)", "Next", priority=True),
    ]

    def __init__(
        self, client: Client, passages: Sequence[Passage], index: int, read_only: bool = False
    ) -> None:
        super().__init__()
        self._client = client
        self._passages = passages
        self._index = index
        self._read_only = read_only
        self.article: ArticleText | None = None
        self._heading = Static(classes="byline")
        self._view = ArticleView()

    def contents(self) -> ComposeResult:
        yield self._heading
        yield self._view

    def on_mount(self) -> None:
        self._load()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":
            return len(self._passages) > 1
        return not (action == "mark_read" and self._read_only)

    def action_turn(self, step: int) -> None:
        self._index = (self._index + step) % len(self._passages)
        self._load()

    def action_browse(self) -> None:
        if self.article and is_web_address(self.article.url):
            self.app.open_url(one_line(self.article.url))
            self.app.notify(f"Opening {self.article.url}")
        else:
            self.app.notify("This article has no web address.")

    @in_background
    async def action_mark_read(self, undo: bool = False) -> None:
        mark = ReadMark(articles=[self._passages[self._index].article], undo=undo)
        await to_thread(self._client.memory.mark_read, mark)
        self.app.notify("Marked as unread." if undo else "Marked as read.")

    @in_background
    async def _load(self) -> None:
        index = self._index
        passage = self._passages[index]
        article = None
        with suppress(NotFoundError):
            article = await to_thread(self._client.library.article, passage.article)
        if index != self._index:
            return
        self.article = article
        self.entitle(dotted(passage.label, f"{index + 1} of {len(self._passages)}"))
        self._view.display = article is not None
        self._heading.update(_heading(article) if article else GONE)
        if article:
            self._view.show(article, passage)
            self._view.focus()


def _heading(article: ArticleText) -> Content:
    byline = dotted(article.outlet, article.place, day(article.date))
    address = f"\n{one_line(article.url)}" if article.url else ""
    title = (one_line(article.title) or "Untitled", "bold")
    return Content.assemble(title, (f"\n{byline}{address}", "$foreground-muted"))
