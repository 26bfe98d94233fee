"""What a user has marked as read, watches and mutes. Its methods block, as `History`'s do."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from assistant.articles import Filing
from sessions.records import Mute, ReadMark, Subject, Watch
from sessions.store import files
from sessions.store.journal import Journal, journals


class ReadMarks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._journal = Journal(folder, "read")
        self._clear()

    def load(self) -> None:
        self._journal = journals(self._folder).get("read", self._journal)
        self._clear()
        for path in self._journal:
            with suppress(files.DamagedError), files.opened(path) as database:
                self._index(files.records(database, "marks", ReadMark))

    def add(self, marks: Sequence[ReadMark]) -> None:
        files.make_folder(self._folder)
        with files.opened(self._journal.path(self._journal.open_number())) as database:
            database.table("marks").insert_multiple(map(files.encode, marks))
        self._index(marks)

    def erase(self, unwanted: Callable[[ReadMark], bool]) -> None:
        for path in self._journal:
            with files.opened(path) as database:
                marks = files.records(database, "marks", ReadMark)
                if any(map(unwanted, marks)):
                    files.put(database, "marks", [mark for mark in marks if not unwanted(mark)])
        self.load()

    @property
    def backlog(self) -> str:
        """Whatever had arrived by then is read, in every story."""
        return min(mark.horizon for mark in self._whole.values()) if "" in self._whole else ""

    @property
    def stories(self) -> list[str]:
        """Those with a mark on the whole story."""
        return [story for story in self._whole if story]

    def horizon(self, story: str) -> str:
        """Whatever of the story had arrived by then is read."""
        return mark.horizon if (mark := self.latest(story)) else ""

    def latest(self, story: str) -> ReadMark | None:
        """The mark on the whole story, or else on the whole backlog."""
        mark = self._whole.get(story) or self._whole.get("")
        return mark if mark and mark.horizon else None

    def covers(self, filing: Filing) -> bool:
        return filing.id in self.articles or filing.arrived <= self.horizon(filing.story)

    def articles_of(self, story: str) -> Sequence[str]:
        """Those that were marked one by one."""
        return self.by_story.get(story, ())

    def _clear(self) -> None:
        self.articles: set[str] = set()
        self.by_story: dict[str, list[str]] = defaultdict(list)
        self._whole: dict[str, ReadMark] = {}  # by story; "" is the backlog

    def _index(self, marks: Sequence[ReadMark]) -> None:
        for mark in marks:
            if not (mark.article or mark.story):
                self._whole = {"": mark}  # it reaches as far as any before it
            elif not mark.article:
                if mark.is_unread or mark.horizon > self.horizon(mark.story):
                    self._whole[mark.story] = mark
            elif mark.article not in self.articles:
                self.articles.add(mark.article)
                self.by_story[mark.story].append(mark.article)


class Interests:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "interests.json"
        self.watches: list[Watch] = []
        self.mutes: list[Mute] = []

    def load(self) -> None:
        with suppress(files.DamagedError), files.opened(self.path) as database:
            self.watches = files.records(database, "watches", Watch)
            self.mutes = files.records(database, "mutes", Mute)

    def save(self, watches: list[Watch], mutes: list[Mute]) -> None:
        files.make_folder(self.path.parent)
        with files.opened(self.path) as database:
            files.put(database, "watches", watches)
            files.put(database, "mutes", mutes)
        self.watches, self.mutes = watches, mutes

    def muted(self, kind: Subject) -> tuple[str, ...]:
        return tuple(mute.value for mute in self.mutes if mute.kind is kind)
