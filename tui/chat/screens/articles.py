"""Lists of articles: search results, and a story's timeline."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from server.wire.articles import ArticleEntry
from server.wire.stories import StoryTimeline
from server.wire.text import counted, one_line
from tui.chat.screens.article import ArticleScreen
from tui.chat.screens.panel import Panel
from tui.chat.widgets.article import Passage
from tui.client import Client
from tui.display.wording import day, days, dotted

DATE_WIDTH = len("Wed 30 Sep 2026")


class ArticlesScreen(Panel[str]):
    BINDINGS = [Binding("enter", "open", "Read", priority=True)]

    def __init__(self, client: Client, title: str, articles: Sequence[ArticleEntry]) -> None:
        super().__init__(title)
        self._client = client
        self._articles = articles
        self._list = OptionList(*map(self.entry, range(len(articles))))

    def contents(self) -> ComposeResult:
        yield self._list

    def entry(self, index: int) -> Content:
        article = self._articles[index]
        byline = dotted(article.outlet, article.place, day(article.date))
        return Content.assemble(_title(article), (f"\n{byline}", "$foreground-muted"))

    def action_open(self) -> None:
        if self._list.highlighted is not None:
            passages = [Passage(article.id) for article in self._articles]
            self.app.push_screen(ArticleScreen(self._client, passages, self._list.highlighted))

    def on_option_list_option_selected(self) -> None:
        self.action_open()


class TimelineScreen(ArticlesScreen):
    """Its result is what the user wants done with the story."""

    BINDINGS = [
        Binding("a", "dismiss('ask')", "Ask"),
        Binding("d", "dismiss('dossier')", "Dossier"),
        Binding("r", "dismiss('read')", "Mark read"),
        Binding("u", "dismiss('unread')", "Unread"),
        Binding("m", "dismiss('mute')", "Mute"),
    ]

    def __init__(self, client: Client, story: StoryTimeline) -> None:
        super().__init__(client, "Timeline", story.timeline)
        self._story = story

    def contents(self) -> ComposeResult:
        story = self._story
        size = f"{counted(story.articles, 'article')}, {story.unseen:,} new"
        about = dotted(", ".join(story.places[:3]), days(story.first, story.last), size)
        heading = Content.assemble(
            (one_line(story.title), "bold"), (f"\n{about}", "$foreground-muted")
        )
        yield Static(heading, classes="byline")
        yield from super().contents()

    def entry(self, index: int) -> Content:
        article = self._articles[index]
        date = day(article.date)
        same_day = index > 0 and day(self._articles[index - 1].date) == date
        line = " " if index == len(self._articles) - 1 else "│"
        return Content.assemble(
            (f"{'' if same_day else date:>{DATE_WIDTH}}", "bold"),
            (" ● ", "$text-primary"),
            _title(article),
            (f"\n{'':{DATE_WIDTH}} {line} ", "$text-primary"),
            (dotted(article.outlet, article.place), "$foreground-muted"),
        )


def _title(article: ArticleEntry) -> str:
    return one_line(article.title) or "Untitled"
