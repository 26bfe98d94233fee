"""Erasing a topic, or everything, from a user's history on disk."""

import re
from dataclasses import dataclass, field, replace

from assistant.answers import Fact
from assistant.errors import BadInputError
from assistant.lang.words import terms
from assistant.library.catalog import list_articles
from assistant.library.database import Library
from assistant.library.scope import Scope
from assistant.library.stories import stories_about
from sessions.answering.notices import counted
from sessions.controls.mentions import Topic
from sessions.records import Session, Turn, new_id
from sessions.store import files, imports
from sessions.store.entries import Entry, quoted_keys, requoted
from sessions.store.history import History, Log
from sessions.users import Reader, on_disk

WHAT_STAYS = "The library's articles, your watches and mutes, and any backups and exports stay."
OPEN_CHATS = 10
KEY = re.compile(r'"key": ?"([^"]*)"')


@dataclass(frozen=True, slots=True)
class Forgotten:
    turns: list[Entry]  # a briefing among them loses only some of its stories
    notice: str

    @property
    def count(self) -> int:
        return len(self.turns)


@dataclass
class _Erasure:
    topic: Topic
    turns: list[Entry] = field(default_factory=list)  # those that lose something that they showed
    facts: set[str] = field(default_factory=set)  # the keys of what they lose
    changed: set[str] = field(default_factory=set)  # the ids of all turns that are to be rewritten

    def what_is_left(self, turn: Turn) -> Turn | None:
        left = self.topic.erased_from(turn)
        return left and requoted(left, lambda key: None if key in self.facts else Fact("", key=key))


async def forget(reader: Reader, topic: str | None, preview: bool = False) -> Forgotten:
    """With no topic, everything. A `preview` only tells which turns would go."""
    history = reader.history
    erasure = await on_disk(_plan, history, await _topic(reader, topic)) if topic else None
    turns = erasure.turns if erasure else list(history.entries.values())
    if preview:
        return Forgotten(turns, f"This would erase {counted(len(turns), 'turn')}. {WHAT_STAYS}")
    reader.peeks.drop(
        reader.user, lambda session, turn: not erasure or _touches(erasure, session, turn)
    )
    if erasure:
        await on_disk(_forget_topic, reader, erasure)
    else:
        await on_disk(_forget_everything, reader)
    notice = f"Erased {counted(len(turns), 'turn')}. {WHAT_STAYS}"
    if damaged := history.damaged:
        notice += f" So do the damaged history files {', '.join(damaged)}."
    return Forgotten(turns, notice)


async def _topic(reader: Reader, text: str) -> Topic:
    if not (wanted := frozenset(await on_disk(terms, text))):
        raise BadInputError(f"“{text[:40]}” names no topic to forget.")
    known = sorted({*reader.history.memory.stories, *reader.marks.stories, *reader.marks.by_story})
    return Topic(wanted, await reader.runner.on_library(_stories, text, known, reader.everything))


def _stories(library: Library, topic: str, among: list[str], scope: Scope) -> frozenset[str]:
    """A lead names much in passing, so a headline must have one of the words as well."""
    wanted = set(terms(topic))

    def is_headlined(story: str) -> bool:
        page = list_articles(library, replace(scope, stories=(story,)))
        return any(not e.title or wanted.intersection(terms(e.title)) for e in page.items)

    return frozenset(filter(is_headlined, stories_about(library, topic, among, scope)))


def _plan(history: History, topic: Topic) -> _Erasure:
    erasure = _Erasure(topic)
    for turn in history.stored(history.in_files(topic.may_be_in)):
        if (left := topic.erased_from(turn)) != turn:
            erasure.changed.add(turn.id)
        if not left or len(left.parts) < len(turn.parts):
            erasure.turns.append(history.entries[turn.id])
            erasure.facts |= {f.key for f in turn.facts if not left or f not in left.facts}
    if erasure.facts:
        quoting = history.in_files(lambda stored: not erasure.facts.isdisjoint(KEY.findall(stored)))
        erasure.changed |= {t.id for t in history.stored(quoting) if quoted_keys(t) & erasure.facts}
    erasure.turns.sort(key=lambda entry: entry.number)
    return erasure


def _touches(erasure: _Erasure, session: Session, peeked: Turn) -> bool:
    """Committing it would bring something of the topic back."""
    topic = erasure.topic
    return (
        topic.erased_from(peeked) != peeked
        or bool(quoted_keys(peeked) & erasure.facts)
        or topic.named_in(session.conversation)
    )


def _forget_everything(reader: Reader) -> None:
    history = reader.history
    chats = [log.session for log in history.logs.values() if not log.session.conversation]
    files.erase([path for path in history.folder.glob("*") if path != reader.interests.path])
    history.load()
    reader.marks.load()
    for session in chats[-OPEN_CHATS:]:
        history.save(replace(session, title="", forgotten=True))


def _forget_topic(reader: Reader, erasure: _Erasure) -> None:
    history = reader.history
    for log in history.logs.values():
        _erase_from(history, log, erasure)
    history.reindex()
    reader.marks.erase(lambda mark: mark.story in erasure.topic.stories and not mark.is_unread)
    files.erase(sorted(history.folder.glob(f"*{files.DRAFT}")))


def _erase_from(history: History, log: Log, erasure: _Erasure) -> None:
    topic, had_turns = erasure.topic, bool(log.entries)
    if topic.named_in(log.session.title):
        log.session = replace(log.session, title="")
    if topic.named_in(log.session.conversation):
        log.session = replace(log.session, conversation=f"\0{new_id()}")  # which no key finds
    changed = {entry.file for entry in log.entries if entry.id in erasure.changed}
    for file in log.journal.numbers:
        if file in changed or (
            topic.may_be_in(log.journal.text(file))
            and _names(topic, history.settings_in(log, file))
        ):
            history.rewrite(log, file, erasure.what_is_left)
    if had_turns and not log.entries:
        history.save(replace(log.session, forgotten=True))
    imports.erase(
        history,
        log,
        lambda fact: fact.key in erasure.facts or topic.told_by(fact),
        lambda article: topic.named_in(article.title, article.text),
    )


def _names(topic: Topic, session: Session) -> bool:
    """A file holds the title that its session had when the file was last written."""
    return topic.named_in(session.title) or topic.named_in(session.conversation)
