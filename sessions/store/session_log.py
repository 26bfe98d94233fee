"""The files of one session. Each repeats its settings, so a damaged one costs only its own turns.

A turn is stored with only the keys of the earlier facts that it quotes, so that erasing a fact
erases it everywhere.
"""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from assistant.answers import Fact
from assistant.articles import Article
from sessions.records import Session, Turn
from sessions.store.entries import Entry, entry_of
from sessions.store.files import DamagedError, opened, put, records
from sessions.store.journal import Journal
from sessions.store.schema import decode, encode

PREFIX = "session-"


@dataclass(frozen=True, slots=True)
class Imported:
    """What an imported session brought along: its articles, and facts of other sessions."""

    articles: dict[str, Article] = field(default_factory=dict)
    facts: tuple[Fact, ...] = ()


@dataclass
class SessionLog:
    session: Session
    journal: Journal
    entries: list[Entry] = field(default_factory=list)  # oldest first

    @classmethod
    def load(cls, journal: Journal, report: Callable[[str], None]) -> "SessionLog | None":
        session, entries = None, []
        for file in journal.numbers:
            try:
                with opened(journal.path(file)) as database:
                    turns = records(database, "turns", Turn)
                    session = decode(Session, database.table("session").get(doc_id=1))
                entries += [entry_of(turn, file) for turn in turns]
            except DamagedError as error:
                report(str(error))
        return cls(session, journal, entries) if session else None

    @property
    def updated(self) -> str:
        return self.entries[-1].asked if self.entries else self.session.created

    def save(self, session: Session, turn: Turn | None = None) -> None:
        file = self.journal.open_number()
        with opened(self.journal.path(file)) as database:
            put(database, "session", [session])
            if turn:
                database.table("turns").insert(encode(turn.requoted(lambda key: Fact("", key=key))))
        self.session = session
        if turn:
            self.entries.append(entry_of(turn, file))

    def read(self, entries: Iterable[Entry]) -> Iterator[Turn]:
        for file, group in groupby(entries, lambda entry: entry.file):
            with opened(self.journal.path(file)) as database:
                documents = {document.get("id"): document for document in database.table("turns")}
                turns = [decode(Turn, documents.get(entry.id)) for entry in group]
            yield from turns

    def scan(self, is_wanted: Callable[[str], bool]) -> Iterator[Turn]:
        """The turns of the files whose JSON passes a test, which is far quicker than decoding."""
        for file, entries in groupby(self.entries, lambda entry: entry.file):
            if is_wanted(self.journal.text(file)):
                yield from self.read(entries)

    def settings_in(self, file: int) -> Session:
        """As they were when the file was last written."""
        with opened(self.journal.path(file)) as database:
            return next(iter(records(database, "session", Session)), self.session)

    def rewrite(self, file: int, change: Callable[[Turn], Turn | None]) -> None:
        """Changes or drops the turns of one file."""
        with opened(self.journal.path(file)) as database:
            turns = [*filter(None, map(change, records(database, "turns", Turn)))]
            put(database, "turns", turns)
            put(database, "session", [self.session])
        start, end = (bisect(self.entries, at, key=lambda e: e.file) for at in (file - 1, file))
        self.entries[start:end] = [entry_of(turn, file) for turn in turns]

    def imported(self) -> Imported:
        with opened(self._imported_path) as database:
            return next(iter(records(database, "sources", Imported)), Imported())

    def save_imported(self, imported: Imported) -> None:
        with opened(self._imported_path) as database:
            put(database, "sources", [imported])

    @property
    def _imported_path(self) -> Path:
        return self.journal.folder / f"{self.journal.name}.sources.json"
