"""One user's sessions and turns: the files, and the index that is rebuilt from them.

Methods that touch the disk block, so they run in a thread. Each changes the index only after
its write has succeeded.
"""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from assistant.errors import NotFoundError
from sessions.records import Session, Turn
from sessions.store import files
from sessions.store.entries import Entry, by_key, entry_of, requoted
from sessions.store.journal import Journal, journals
from sessions.store.memory import Memory

PREFIX = "session-"


@dataclass
class Log:
    """One session and its turns, oldest first."""

    session: Session
    journal: Journal
    entries: list[Entry] = field(default_factory=list)

    @property
    def updated(self) -> str:
        return self.entries[-1].asked if self.entries else self.session.created


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.logs: dict[str, Log] = {}  # the one used last comes last
        self.entries: dict[str, Entry] = {}  # oldest first
        self.keys: dict[str, Entry] = {}
        self.conversations: dict[str, Session] = {}
        self.memory = Memory()
        self.unreported: list[str] = []  # damage that the user's next answer is to mention

    def load(self) -> None:
        found = journals(self.folder)
        logs = [self._load(journal) for name, journal in found.items() if name.startswith(PREFIX)]
        in_order = sorted(filter(None, logs), key=lambda log: log.updated)
        self.logs = {log.session.id: log for log in in_order}
        self.reindex()

    @property
    def damaged(self) -> list[str]:
        """The names of the files that were set aside."""
        return sorted(path.name for path in self.folder.glob(f"*{files.DAMAGED}"))

    @property
    def newest(self) -> Entry | None:
        return next(reversed(self.entries.values()), None)

    def cited(self) -> set[str]:
        """The ids of the library's articles that the turns drew on."""
        return {id for entry in self.entries.values() for id in entry.cited}

    def in_files(self, is_wanted: Callable[[str], bool]) -> Iterator[Entry]:
        """The turns of the files whose JSON passes a test, which is far quicker than decoding."""
        for log in self.logs.values():
            for file, entries in groupby(log.entries, lambda entry: entry.file):
                if is_wanted(log.journal.text(file)):
                    yield from entries

    def settings_in(self, log: Log, file: int) -> Session:
        with files.opened(log.journal.path(file)) as database:
            return next(iter(files.records(database, "session", Session)), log.session)

    def log(self, session: str) -> Log:
        if session in self.logs:
            return self.logs[session]
        aside = [name for name in self.damaged if name.startswith(f"{PREFIX}{session}.")]
        cause = f" Its file was damaged, and is set aside as {aside[0]}." if aside else ""
        raise NotFoundError(f"There is no session {session[:40]}.{cause}")

    def save(self, session: Session, turn: Turn | None = None) -> None:
        """Stores the session's settings, and with them its next turn, in one write."""
        log = self.logs.get(session.id) or Log(session, Journal(self.folder, PREFIX + session.id))
        if turn and self.newest:
            turn = replace(turn, number=self.newest.number + 1)
        files.make_folder(self.folder)
        file = log.journal.open_number()
        with files.opened(log.journal.path(file)) as database:
            files.put(database, "session", [session])
            if turn:
                database.table("turns").insert(files.encode(by_key(turn)))
        log.session = session
        if turn:
            log.entries.append(entry_of(turn, file))
            self._index(log.entries[-1])
            self.logs.pop(session.id, None)
        self._enter(log)

    def read(self, entries: Iterable[Entry]) -> list[Turn]:
        return [requoted(turn, self.memory.facts.get) for turn in self.stored(entries)]

    def stored(self, entries: Iterable[Entry]) -> Iterator[Turn]:
        """The turns as they lie on disk, quoting by key."""
        for (session, file), group in groupby(entries, lambda entry: (entry.session, entry.file)):
            with files.opened(self.logs[session].journal.path(file)) as database:
                documents = {document.get("id"): document for document in database.table("turns")}
                turns = [files.decode(Turn, documents.get(entry.id)) for entry in group]
            yield from turns

    def remove(self, entry: Entry) -> None:
        log = self.logs[entry.session]
        self.rewrite(log, entry.file, lambda turn: None if turn.id == entry.id else turn)
        if entry is self.newest:
            del self.entries[entry.id]
            self.keys.pop(entry.key, None)
            self.memory.take_back(entry)
        else:
            self.reindex()

    def rewrite(self, log: Log, file: int, change: Callable[[Turn], Turn | None]) -> None:
        """Changes or drops the turns of one file. The caller must `reindex` in the end."""
        with files.opened(log.journal.path(file)) as database:
            turns = [*filter(None, map(change, files.records(database, "turns", Turn)))]
            files.put(database, "turns", turns)
            files.put(database, "session", [log.session])
        start, end = (bisect(log.entries, at, key=lambda e: e.file) for at in (file - 1, file))
        log.entries[start:end] = [entry_of(turn, file) for turn in turns]

    def delete(self, log: Log) -> None:
        files.erase(sorted(self.folder.glob(f"{PREFIX}{log.session.id}.*")))
        del self.logs[log.session.id]
        self.reindex()

    def _enter(self, log: Log) -> None:
        self.logs[log.session.id] = log
        if log.session.conversation:
            self.conversations[log.session.conversation] = log.session

    def _index(self, entry: Entry) -> None:
        self.entries[entry.id] = entry
        if entry.key:
            self.keys[entry.key] = entry
        self.memory.add(entry)

    def reindex(self) -> None:
        self.entries, self.keys, self.conversations, self.memory = {}, {}, {}, Memory()
        for log in self.logs.values():
            self._enter(log)
        entries = (entry for log in self.logs.values() for entry in log.entries)
        for entry in sorted(entries, key=lambda entry: entry.number):
            self._index(entry)

    def _load(self, journal: Journal) -> Log | None:
        """Every file repeats the session's settings, so a damaged one costs only its own turns."""
        session, entries = None, []
        for file in journal.numbers:
            try:
                with files.opened(journal.path(file)) as database:
                    turns = files.records(database, "turns", Turn)
                    session = files.decode(Session, database.table("session").get(doc_id=1))
                entries += [entry_of(turn, file) for turn in turns]
            except files.DamagedError as error:
                self.unreported.append(str(error))
        return Log(session, journal, entries) if session else None
