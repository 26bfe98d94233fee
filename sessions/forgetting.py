"""Erasing a topic, or everything, from a user's history on disk."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.answers import Fact, Request
from assistant.errors import BadInputError
from assistant.library.retrieval import retrieve
from assistant.text.words import terms
from sessions import storage
from sessions.notices import counted
from sessions.readers import Reader, on_disk
from sessions.records import BRIEFING, Part, Session, Turn
from sessions.store import imports
from sessions.store.entries import Entry, requoted
from sessions.store.history import History, Log

WHAT_STAYS = "The library's articles, your watches and mutes, and any backups and exports stay."
SURELY_RELEVANT = 0.5
OPEN_CHATS = 10


@dataclass(frozen=True, slots=True)
class Forgotten:
    count: int
    notice: str


@dataclass(frozen=True, slots=True)
class _Topic:
    terms: frozenset[str]
    stories: frozenset[str]

    def named_in(self, text: str) -> bool:
        return self.terms.issubset(terms(text))

    def told_by(self, fact: Fact) -> bool:
        return fact.story in self.stories or self.named_in(fact.original or fact.text)

    def asked_in(self, entry: Entry) -> bool:
        """By name, or by a follow-up that was put to its articles and got no answer."""
        if entry.taken.intent == BRIEFING:
            return False
        covered = {story for telling in entry.tellings for story in telling.covered}
        is_follow_up = not entry.facts and bool(covered & self.stories)
        return is_follow_up or self.named_in(f"{entry.query} {entry.taken.topic}")


@dataclass(frozen=True, slots=True)
class _Erasure:
    touched: set[str]  # the ids of the turns that lose anything
    whole: set[str]  # of those that go altogether; a briefing loses only some stories
    facts: set[str]  # keys

    def what_is_left(self, turn: Turn) -> Turn | None:
        if turn.id in self.whole:
            return None
        if turn.id in self.touched:
            turn = replace(turn, parts=tuple(filter(self._spares, turn.parts)), forgotten=True)
        return requoted(turn, lambda key: None if key in self.facts else Fact("", key=key))

    def _spares(self, part: Part) -> bool:
        return self.facts.isdisjoint(line.fact.key for line in part.summary.lines)


async def forget(reader: Reader, topic: str | None) -> Forgotten:
    """With no topic, everything."""
    reader.peeks.drop(reader.user)
    if topic is None:
        count = await on_disk(_forget_everything, reader)
    else:
        request, scope = Request(topic), reader.everything
        found = await reader.runner.on_library(retrieve, request, scope, reader.stamp)
        stories = frozenset(f.story for f in found if f.relevance >= SURELY_RELEVANT)
        count = await on_disk(_forget_topic, reader, topic, stories)
    notice = f"Erased {counted(count, 'turn')}. {WHAT_STAYS}"
    if damaged := reader.history.damaged:
        notice += f" So do the damaged history files {', '.join(damaged)}."
    return Forgotten(count, notice)


def _forget_everything(reader: Reader) -> int:
    history = reader.history
    count = len(history.entries)
    chats = [log.session for log in history.logs.values() if not log.session.conversation]
    storage.erase([path for path in history.folder.glob("*") if path != reader.interests.path])
    history.load()
    reader.marks.load()
    for session in chats[-OPEN_CHATS:]:
        history.save(replace(session, title="", forgotten=True))
    return count


def _forget_topic(reader: Reader, text: str, stories: frozenset[str]) -> int:
    history, topic = reader.history, _Topic(frozenset(terms(text)), stories)
    if not topic.terms:
        raise BadInputError(f"“{text[:40]}” names no topic to forget.")
    erasure = _plan(history, topic)
    for log in history.logs.values():
        _erase_from(history, log, topic, erasure)
    history.reindex()
    reader.marks.erase(lambda mark: mark.story in stories)
    storage.erase(sorted(history.folder.glob(f"*{storage.DRAFT}")))
    return len(erasure.touched)


def _plan(history: History, topic: _Topic) -> _Erasure:
    facts = {key for key, fact in history.memory.facts.items() if topic.told_by(fact)}
    touched = [
        entry
        for entry in history.entries.values()
        if topic.asked_in(entry) or any(fact.key in facts for fact in entry.facts)
    ]
    whole = [entry for entry in touched if entry.taken.intent != BRIEFING]
    facts.update(fact.key for entry in whole for fact in entry.facts)
    return _Erasure({entry.id for entry in touched}, {entry.id for entry in whole}, facts)


def _erase_from(history: History, log: Log, topic: _Topic, erasure: _Erasure) -> None:
    title = "" if topic.named_in(log.session.title) else log.session.title
    emptied = bool(log.entries) and all(entry.id in erasure.whole for entry in log.entries)
    log.session = replace(log.session, title=title, forgotten=log.session.forgotten or emptied)
    for file in log.journal.numbers:
        with storage.opened(log.journal.path(file)) as database:
            titles = [session.title for session in storage.records(database, "session", Session)]
            mentioned = {id for turn in database.table("turns") for id in _turns_named(turn)}
        if any(map(topic.named_in, titles)) or mentioned & erasure.touched:
            history.rewrite(log, file, erasure.what_is_left)
    imports.erase(history, log, lambda fact: fact.key in erasure.facts or topic.told_by(fact))


def _turns_named(turn: dict[str, Any]) -> list[str]:
    """Itself and those that it consulted, read without the cost of decoding it."""
    keys = (key for part in turn["parts"] for key in part["given"].get("seen", ()))
    return [turn["id"], *(key.partition(".")[0] for key in keys)]
