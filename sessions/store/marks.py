"""What a user has marked as read, watches and mutes. Its methods block, as `History`'s do."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from assistant.articles import Filing
from sessions import storage
from sessions.records import Mute, ReadMark, Subject, Watch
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
            with suppress(storage.DamagedError), storage.opened(path) as database:
                self._index(storage.records(database, "marks", ReadMark))

    def add(self, marks: Sequence[ReadMark]) -> None:
        storage.make_folder(self._folder)
        with storage.opened(self._journal.path(self._journal.open_number())) as database:
            database.table("marks").insert_multiple(map(storage.encode, marks))
        self._index(marks)

    def erase(self, unwanted: Callable[[ReadMark], bool]) -> None:
        for path in self._journal:
            with storage.opened(path) as database:
                marks = storage.records(database, "marks", ReadMark)
                storage.put(database, "marks", [mark for mark in marks if not unwanted(mark)])
        self.load()

    @property
    def backlog(self) -> str:
        return self.horizon("")

    def horizon(self, story: str) -> str:
        """Whatever of the story had arrived by then is read."""
        return mark.horizon if (mark := self.latest(story)) else ""

    def latest(self, story: str) -> ReadMark | None:
        """The mark on the whole story, or on the whole backlog, that reaches furthest."""
        marks = filter(None, (self._whole.get(story), self._whole.get("")))
        return max(marks, key=lambda mark: mark.horizon, default=None)

    def covers(self, filing: Filing) -> bool:
        return filing.id in self.articles or filing.arrived <= self.horizon(filing.story)

    def articles_of(self, story: str) -> Sequence[str]:
        """Those that were marked one by one."""
        return self._by_story.get(story, ())

    def _clear(self) -> None:
        self.articles: set[str] = set()
        self._by_story: dict[str, list[str]] = defaultdict(list)
        self._whole: dict[str, ReadMark] = {}  # by story; "" is the backlog

    def _index(self, marks: Sequence[ReadMark]) -> None:
        for mark in marks:
            if not mark.article:
                self._whole[mark.story] = mark
            elif mark.article not in self.articles:
                self.articles.add(mark.article)
                self._by_story[mark.story].append(mark.article)


class Interests:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "interests.json"
        self.watches: list[Watch] = []
        self.mutes: list[Mute] = []

    def load(self) -> None:
        with suppress(storage.DamagedError), storage.opened(self.path) as database:
            self.watches = storage.records(database, "watches", Watch)
            self.mutes = storage.records(database, "mutes", Mute)

    def save(self, watches: list[Watch], mutes: list[Mute]) -> None:
        storage.make_folder(self.path.parent)
        with storage.opened(self.path) as database:
            storage.put(database, "watches", watches)
            storage.put(database, "mutes", mutes)
        self.watches, self.mutes = watches, mutes

    def muted(self, kind: Subject) -> tuple[str, ...]:
        return tuple(mute.value for mute in self.mutes if mute.kind is kind)
