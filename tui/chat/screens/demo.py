"""The main screen over the demo stories, whose days the user brings in one by one."""

from asyncio import to_thread

from textual.binding import Binding
from textual.content import Content

from server.wire.text import counted
from tui import demo
from tui.chat.screens.main import MainScreen
from tui.chat.tasks import in_background

LESSONS = (
    "It is all fiction. Type or click a topic, then ask it again:",
    "Ask again, and you hear only what has changed:",
    "That is the last of it. For real news, quit and run: tidings follow URL",
)


class DemoScreen(MainScreen):
    BINDINGS = [Binding("ctrl+t", "next_day", "Next day")]

    day = 0

    def begin(self) -> None:
        self.action_next_day()

    @in_background
    async def action_next_day(self) -> None:
        if self.day == len(demo.DAYS):
            self.app.notify(LESSONS[-1])
            return
        day = self.day + 1
        async with self.activity(f"Bringing in {demo.DAYS[day - 1]}'s news"):
            added = await to_thread(self.client.library.add, demo.news(day))
        if day > self.day:  # or a second key press has brought it in already
            self.day = day
            await self.dialogue.note(_introduction(day, len(added.results)))
            self.look_again()

    def action_suggestion(self, day: int, index: int) -> None:
        self.action_submit(demo.SUGGESTIONS[day - 1][index])


def _introduction(day: int, articles: int) -> Content:
    lines = [
        f"[b]{demo.DAYS[day - 1]}'s news is in:[/b] {counted(articles, 'article')}.",
        f"[$foreground-muted]{LESSONS[day - 1]}[/]",
        *(
            f"  › [@click=screen.suggestion({day}, {index})]{question}[/]"
            for index, question in enumerate(demo.SUGGESTIONS[day - 1])
        ),
    ]
    if day < len(demo.DAYS):
        lines.append(f"Then [@click=screen.next_day]/next[/] brings in {demo.DAYS[day]}'s news.")
    return Content.from_markup("\n".join(lines))
