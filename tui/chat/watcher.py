"""Keeps an eye on the server, and on the stories that have news."""

from dataclasses import dataclass

from server.wire.stories import Story, StoryFilter
from tui.client import Client, UnreachableError
from tui.client.errors import FAILURES, describe
from tui.client.servers import LocalServer, Server, read_address
from tui.display.wording import counted

MAX_STORIES = 50


@dataclass(frozen=True, slots=True)
class Sighting:
    stories: list[Story]  # those with unseen news first
    more_unseen: bool

    @property
    def summary(self) -> str:
        with_news = sum(story.unseen > 0 for story in self.stories)
        if self.more_unseen:
            return f"Over {with_news} stories with news"
        if with_news:
            return f"{counted(with_news, 'story', 'stories')} with news"
        return "All caught up" if self.stories else ""


class Watcher:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._client = Client(server, start=False)
        self._start_due = True

    def look(self) -> Sighting | str:
        """The stories, or what is wrong."""
        try:
            self._start_if_due()
            return self._stories()
        except UnreachableError as error:
            return self._absence(error)
        except FAILURES as failure:
            return describe(failure)

    def _stories(self) -> Sighting:
        library = self._client.library
        unseen = library.stories(StoryFilter(unseen=True, limit=MAX_STORIES))
        if unseen.next:
            return Sighting(unseen.items, more_unseen=True)
        recent = library.stories(StoryFilter(limit=MAX_STORIES)).items
        listed = {story.id for story in unseen.items}
        stories = unseen.items + [story for story in recent if story.id not in listed]
        return Sighting(stories[:MAX_STORIES], more_unseen=False)

    def _start_if_due(self) -> None:
        due, self._start_due = self._start_due, False
        if due and isinstance(self._server, LocalServer):
            self._server.start()

    def _absence(self, error: UnreachableError) -> str:
        if not isinstance(self._server, LocalServer):
            return f"{error} Your draft is kept; reconnecting…"
        # A server that was told to stop takes its address with it, and is left in peace.
        if read_address(self._server.home) is None:
            return "The server is not running. Your next question starts it again."
        self._start_due = True
        return "The server went away. Your draft is kept; reconnecting…"
