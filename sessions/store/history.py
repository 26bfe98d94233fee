"""One user's history: all that the rest of Tidings can do with it.

Plain methods and attributes only read, from indexes in memory. Coroutines go to the disk, and
change the indexes only after their write has succeeded.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from assistant.errors import NotFoundError
from sessions.disk import DRAFT, in_thread
from sessions.mentions import Topic
from sessions.records import Mute, ReadMark, Recording, Session, Turn, Watch
from sessions.store.entries import Entry
from sessions.store.erasing import Erasure
from sessions.store.files import DAMAGED, DamagedError, delete, opened, put, records
from sessions.store.journal import Journal, journals
from sessions.store.marks import ReadMarks
from sessions.store.memory import Memory
from sessions.store.peeks import Peeks
from sessions.store.schema import encode
from sessions.store.session_log import PREFIX, Imported, SessionLog

INTERESTS_FILE = "interests.json"
OPEN_CHATS = 10


class History:
    def __init__(self, folder: Path, peeks: Peeks) -> None:
        self.memory = Memory()
        self.marks = ReadMarks()
        self.watches: Sequence[Watch] = ()
        self.mutes: Sequence[Mute] = ()
        self.peeks = peeks
        self.unreported: tuple[str, ...] = ()  # damage that no stored turn has mentioned yet
        self.is_stale = True  # until `load`
        self._folder = folder
        self._is_rehearsal = False
        self._logs: dict[str, SessionLog] = {}  # the one used last comes last
        self._entries: dict[str, Entry] = {}  # oldest first
        self._keys: dict[str, Entry] = {}
        self._conversations: dict[str, str] = {}
        self._marks = Journal(folder, "read")

    def sessions(self) -> Iterator[Session]:
        """The one used last comes first."""
        return (log.session for log in reversed(self._logs.values()))

    def session(self, id: str) -> Session:
        if id in self._logs:
            return self._logs[id].session
        aside = [name for name in self.damaged() if name.startswith(f"{PREFIX}{id}.")]
        cause = f" Its file was damaged, and is set aside as {aside[0]}." if aside else ""
        raise NotFoundError(f"There is no session {id[:40]}.{cause}")

    def find_session(self, id: str = "", conversation: str = "") -> Session | None:
        log = self._logs.get(id) or self._logs.get(self._conversations.get(conversation, ""))
        return log.session if log else None

    def entries(self) -> Iterator[Entry]:
        """Of all turns, the newest first."""
        return reversed(self._entries.values())

    def entries_of(self, session: str) -> Sequence[Entry]:
        """The oldest first."""
        return self._logs[session].entries if session in self._logs else ()

    def find_entry(self, id: str = "", key: str = "") -> Entry | None:
        return self._entries.get(id) or self._keys.get(key)

    def cited(self) -> set[str]:
        """The library's articles that the turns drew on. An imported turn can name any id."""
        return {id for entry in self.entries() if entry.watermark for id in entry.articles}

    def damaged(self) -> list[str]:
        """The names of the files that were set aside."""
        return sorted(path.name for path in self._folder.glob(f"*{DAMAGED}"))

    def rehearsal(self) -> "History":
        """A copy on which to try a change of watches and mutes, which it does not store."""
        other = copy(self)
        other._is_rehearsal = True
        return other

    @property
    def size(self) -> int:
        return len(self._entries) + len(self._logs)

    @in_thread
    def load(self) -> None:
        self._load()
        self.is_stale = False

    @in_thread
    def read(self, *entries: Entry) -> list[Turn]:
        groups = groupby(entries, lambda entry: entry.session)
        stored = (turn for session, group in groups for turn in self._logs[session].read(group))
        return [turn.requoted(self.memory.facts.get) for turn in stored]

    @in_thread
    def save(self, session: Session, turn: Turn | None = None) -> None:
        """Stores the session's settings, and with them its next turn, in one write."""
        self._save(session, turn)

    @in_thread
    def delete_turn(self, entry: Entry) -> None:
        is_newest = entry is next(self.entries())
        self._logs[entry.session].rewrite(entry.file, lambda t: None if t.id == entry.id else t)
        if is_newest:
            del self._entries[entry.id]
            self._keys.pop(entry.key, None)
            self.memory.take_back(entry)
        else:
            self._reindex()

    @in_thread
    def delete_session(self, id: str) -> None:
        delete(self._folder, f"{PREFIX}{self.session(id).id}.*")
        del self._logs[id]
        self._reindex()

    @in_thread
    def add_marks(self, marks: Sequence[ReadMark]) -> None:
        with opened(self._marks.path(self._marks.open_number())) as database:
            database.table("marks").insert_multiple(map(encode, marks))
        self.marks.add(marks)

    @in_thread
    def delete_marks(self, unwanted: Callable[[ReadMark], bool]) -> None:
        self._load_marks(unwanted)

    @in_thread
    def save_interests(self, watches: Sequence[Watch], mutes: Sequence[Mute]) -> None:
        if not self._is_rehearsal:
            with opened(self._folder / INTERESTS_FILE) as database:
                put(database, "watches", watches)
                put(database, "mutes", mutes)
        self.watches, self.mutes = watches, mutes

    @in_thread
    def export(self, id: str) -> Recording:
        """With all the facts that its turns consulted, but only the articles that it imported."""
        session, log = self.session(id), self._logs[id]
        turns, imported = tuple(log.read(log.entries)), log.imported()
        outside = {fact.key: fact for fact in imported.facts}
        own = {fact.key for turn in turns for fact in turn.facts}
        keys = dict.fromkeys(key for turn in turns for key in turn.consulted if key not in own)
        facts = (outside.get(key) or self.memory.facts.get(key) for key in keys)
        return Recording(session, turns, tuple(filter(None, facts)), imported.articles)

    @in_thread
    def take_in(self, recording: Recording) -> Session:
        """Adds the turns that the history lacks. What they showed counts as seen."""
        id = recording.session.id
        session = replace(self.find_session(id) or recording.session, forgotten=False)
        self._save(session)
        known = self._logs[id].imported()
        facts = tuple({fact.key: fact for fact in (*known.facts, *recording.facts)}.values())
        self._logs[id].save_imported(Imported(known.articles | recording.articles, facts))
        for turn in recording.turns:
            if turn.id not in self._entries:
                # Its watermark is of another library, and must hide none of this one's news.
                self._save(session, replace(turn, session=id, watermark="", key="", change=None))
        return session

    async def erase(self, topic: Topic | None, preview: bool = False) -> list[Entry]:
        """With no topic, all but watches and mutes. Gives the turns that lose what they showed."""
        erasure = topic and await in_thread(Erasure)(topic, self._logs.values())
        lost = [e for e in self._entries.values() if not erasure or e.id in erasure.turns]
        if not preview:
            self.peeks.drop(erasure.touches if erasure else lambda *_: True)
            await (self._erase_topic(erasure) if erasure else self._erase_everything())
        return lost

    @in_thread
    def _erase_topic(self, erasure: Erasure) -> None:
        for log in self._logs.values():
            erasure.apply(log)
        self._reindex()
        self._load_marks(lambda mark: mark.story in erasure.topic.stories and not mark.is_unread)
        delete(self._folder, f"*{DRAFT}")

    @in_thread
    def _erase_everything(self) -> None:
        chats = [log.session for log in self._logs.values() if not log.session.conversation]
        delete(self._folder, "*", keep=INTERESTS_FILE)
        self._load()
        for session in chats[-OPEN_CHATS:]:
            self._save(replace(session, title="", forgotten=True))

    def _load(self) -> None:
        found, damage = journals(self._folder), list(self.unreported)
        logs = [SessionLog.load(found[n], damage.append) for n in found if n.startswith(PREFIX)]
        in_order = sorted(filter(None, logs), key=lambda log: log.updated)
        self._logs = {log.session.id: log for log in in_order}
        self.unreported = tuple(damage)
        self._reindex()
        self._marks = found.get("read", self._marks)
        self._load_marks()
        with suppress(DamagedError), opened(self._folder / INTERESTS_FILE) as database:
            self.watches = records(database, "watches", Watch)
            self.mutes = records(database, "mutes", Mute)

    def _load_marks(self, unwanted: Callable[[ReadMark], bool] = lambda _: False) -> None:
        """Deletes the unwanted ones on the way."""
        self.marks = ReadMarks()
        for number in self._marks.numbers:
            with suppress(DamagedError), opened(self._marks.path(number)) as database:
                marks = records(database, "marks", ReadMark)
                kept = [mark for mark in marks if not unwanted(mark)]
                if kept != marks:
                    put(database, "marks", kept)
                self.marks.add(kept)

    def _save(self, session: Session, turn: Turn | None = None) -> None:
        log = self._logs.get(session.id)
        log = log or SessionLog(session, Journal(self._folder, PREFIX + session.id))
        if turn and (newest := next(self.entries(), None)):
            turn = replace(turn, number=newest.number + 1)
        log.save(session, turn)
        if turn:
            self._index(log.entries[-1:])
            self._logs.pop(session.id, None)
            self.unreported = tuple(text for text in self.unreported if text not in turn.troubles)
        self._logs[session.id] = log
        if session.conversation:
            self._conversations[session.conversation] = session.id

    def _reindex(self) -> None:
        sessions = [log.session for log in self._logs.values()]
        self._conversations = {s.conversation: s.id for s in sessions if s.conversation}
        self._entries, self._keys, self.memory = {}, {}, Memory()
        entries = (entry for log in self._logs.values() for entry in log.entries)
        self._index(sorted(entries, key=lambda entry: entry.number))

    def _index(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._entries[entry.id] = entry
            if entry.key:
                self._keys[entry.key] = entry
            self.memory.add(entry)
