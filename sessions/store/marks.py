"""What a user has marked as read, indexed by story."""

from collections import defaultdict
from collections.abc import Sequence

from assistant.articles import Filing
from sessions.records import ReadMark
from sessions.store.lineage import latest_of


class ReadMarks:
    def __init__(self) -> None:
        self.articles: set[str] = set()  # those that were marked one by one
        self.by_story: dict[str, list[str]] = defaultdict(list)  # the same
        self._whole: dict[str, ReadMark] = {}  # by story; "" is the backlog

    @property
    def backlog(self) -> str:
        """Whatever had arrived by then is read, in every story."""
        return min(mark.watermark for mark in self._whole.values()) if "" in self._whole else ""

    @property
    def stories(self) -> list[str]:
        """Those with a mark on the whole story."""
        return [story for story in self._whole if story]

    def watermark(self, story: str) -> str:
        """Whatever of the story had arrived by then is read."""
        return mark.watermark if (mark := self.latest(story)) else ""

    def latest(self, story: str) -> ReadMark | None:
        """The mark on the whole story, or else on the whole backlog."""
        mark = self._whole.get(story) or self._whole.get("")
        return mark if mark and mark.watermark else None

    def over(self, filing: Filing) -> ReadMark | None:
        """The latest that was put on a story of the article, or on the backlog, with it inside."""
        return latest_of(filing, self.latest)

    def covers(self, filing: Filing) -> bool:
        return filing.id in self.articles or filing.arrived <= filing.watermark(self.watermark)

    def add(self, marks: Sequence[ReadMark]) -> None:
        for mark in marks:
            if not (mark.article or mark.story):
                self._whole = {"": mark}  # it reaches as far as any before it
            elif not mark.article:
                if mark.is_unread or mark.watermark > self.watermark(mark.story):
                    self._whole[mark.story] = mark
            elif mark.article not in self.articles:
                self.articles.add(mark.article)
                self.by_story[mark.story].append(mark.article)
