"""Keeps an eye on the server, and on the stories that have news."""

from dataclasses import dataclass

from server.wire.stories import Story, StoryFilter
from server.wire.text import counted
from tui.client import Client, UnreachableError
from tui.client.errors import FAILURES, describe
from tui.client.launcher import launch
from tui.client.servers import LocalServer, Server, read_address

STORIES_WATCHED = 100  # the latest


@dataclass(frozen=True, slots=True)
class Sighting:
    stories: list[Story]  # those with unseen news first
    there_are_older: bool

    @property
    def summary(self) -> str:
        with_news = sum(story.unseen > 0 for story in self.stories)
        if self.there_are_older:
            return f"News in {with_news} of the latest {len(self.stories)} stories"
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
        due, self._start_due = self._start_due, False
        try:
            if due and isinstance(self._server, LocalServer):
                launch(self._server)
            page = self._client.library.stories(StoryFilter(limit=STORIES_WATCHED))
        except UnreachableError as error:
            return self._absence(error)
        except FAILURES as failure:
            return describe(failure)
        return Sighting(sorted(page.items, key=lambda story: not story.unseen), bool(page.next))

    def _absence(self, error: UnreachableError) -> str:
        if not isinstance(self._server, LocalServer):
            return f"{error} Your draft is kept; reconnecting…"
        # A server that was told to stop takes its address with it, and is left in peace.
        if read_address(self._server.home) is None:
            return "The server is not running. Your next question starts it again."
        self._start_due = True
        return "The server went away. Your draft is kept; reconnecting…"
