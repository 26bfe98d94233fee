"""The stories, those with unseen news first."""

from asyncio import to_thread
from dataclasses import dataclass

from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from server.wire.limits import MAX_QUERY_CHARACTERS
from server.wire.memory import NewMute, ReadMark
from server.wire.questions import Question
from server.wire.stories import Story
from server.wire.text import one_line
from tui.chat.tasks import in_background
from tui.client import Client
from tui.display.wording import days

MAX_TITLE = 100


class StoryList(OptionList):
    BORDER_TITLE = "Stories"
    BINDINGS = [
        Binding("enter", "select", "Timeline"),
        Binding("a", "choose('ask')", "Ask"),
        Binding("d", "choose('dossier')", "Dossier"),
        Binding("r", "choose('read')", "Mark read"),
        Binding("u", "choose('unread')", "Unread"),
        Binding("m", "choose('mute')", "Mute"),
    ]

    @dataclass
    class Asked(Message):
        question: Question

    @dataclass
    class Opened(Message):
        story: Story

    class Changed(Message):
        pass

    def __init__(self, client: Client) -> None:
        super().__init__(classes="-empty")
        self._client = client
        self._roomy = False
        self.stories: list[Story] = []

    def show(self, stories: list[Story]) -> None:
        """Keeps the cursor on its story, wherever that moves to."""
        current, scrolled = self._current(), self.scroll_y
        self.stories = stories
        cards = (option for story in stories for option in (_card(story), None))
        self.set_options(cards if self._roomy else map(_line, stories))
        ids = [story.id for story in stories]
        self.highlighted = ids.index(current.id) if current and current.id in ids else 0
        self.scroll_y = scrolled
        self.set_class(not stories, "-empty")

    def on_resize(self) -> None:
        if (roomy := self.screen.has_class("-wide")) != self._roomy:
            self._roomy = roomy
            self.show(self.stories)

    @in_background
    async def action_choose(self, verb: str | None, story: Story | None = None) -> None:
        if (story := story or self._current()) is None:
            return
        if verb == "ask":
            title = one_line(story.title)[:MAX_QUERY_CHARACTERS] or "This story"
            self.post_message(self.Asked(Question(query=title, stories=[story.id])))
        elif verb == "dossier":
            self.post_message(self.Asked(Question(query="Dossier", stories=[story.id])))
        elif verb in ("read", "unread"):
            mark = ReadMark(stories=[story.id], through=story.latest, undo=verb == "unread")
            await to_thread(self._client.memory.mark_read, mark)
        elif verb == "mute":
            await to_thread(self._client.memory.mute, NewMute(kind="story", value=story.id))
            self.app.notify(f"Muted “{story.title}”. To undo it: /unmute {story.id}")
        self.post_message(self.Changed())

    def on_option_list_option_selected(self) -> None:
        if story := self._current():
            self.post_message(self.Opened(story))

    def _current(self) -> Story | None:
        return None if self.highlighted is None else self.stories[self.highlighted]


def _line(story: Story) -> Content:
    return Content.assemble(_count(story).truncate(11, pad=True), _title(story))


def _card(story: Story) -> Content:
    about = days(story.first, story.last)
    return Content.assemble(
        _title(story), "\n", _count(story), (f" · {about}", "$foreground-muted")
    )


def _title(story: Story) -> Content:
    title = Content(one_line(story.title) or "Untitled").truncate(MAX_TITLE, ellipsis=True)
    return title if story.unseen else title.stylize("$foreground-muted")


def _count(story: Story) -> Content:
    if story.unseen:
        return Content.styled(f"● {story.unseen} new", "bold $text-accent")
    return Content.styled("○ no news", "$foreground-muted")
