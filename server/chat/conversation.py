"""Finds the session that a front end's messages continue."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice

from assistant.dates import moment
from server.chat.prompts import typed
from server.translation import turn_answer
from server.wire.chat import Message
from server.wire.markdown import markdown
from sessions.records import Turn, new_id
from sessions.requests import TurnOptions
from sessions.store import Entry, History
from sessions.users import UserContext

RETRY_WINDOW = timedelta(minutes=15)
PREFIX = "chat:"
TURNS_COMPARED = 20


@dataclass(frozen=True, slots=True)
class Chat:
    questions: list[str]  # the last is to be answered
    last_reply: str
    id: str  # empty if the front end gives none
    person: str  # `way/digest`, where one person's token came with a name

    @classmethod
    def of(cls, messages: Sequence[Message], id: str, named: tuple[str, str] | None) -> "Chat":
        questions = [typed(message) for message in messages if message.role == "user"]
        reply = next((m.text for m in reversed(messages) if m.role == "assistant"), "")
        return cls(questions, reply, id, f"{named[0]}/{_digest([named[1]])}" if named else "")


def reply_to(turn: Turn) -> str:
    return markdown(turn_answer(turn, explain=False))


def is_another_persons(history: History, chat: Chat) -> bool:
    """One person has another id in each front end, so only names given in one way are compared."""
    way, _, person = chat.person.partition("/")
    keys = (session.conversation for session in history.sessions())
    others = (key.partition(f":{way}/")[2] for key in keys if key.startswith(PREFIX))
    return bool(person) and any(other not in ("", person) for other in others)


async def options_for(user: UserContext, chat: Chat, is_retry: bool) -> TurnOptions:
    """A turn's key opens with a digest of the questions up to it, by which it is found again."""
    history, request = user.history, _digest(chat.questions)
    conversation = ":".join(filter(None, [PREFIX + _digest([chat.id or new_id()]), chat.person]))
    if is_retry:
        for entry in history.entries():
            if user.now - moment(entry.asked) >= RETRY_WINDOW:
                break
            own = _conversation(history, entry)
            is_same = entry.key.startswith(request) and (own == conversation or not chat.id)
            if is_same and not _after(history, entry):
                return TurnOptions(conversation=own, key=entry.key)
    if not chat.id and (previous := await _previous_turn(history, chat)):
        conversation = _conversation(history, previous)
    return TurnOptions(conversation=conversation, key=f"{request}:{new_id()}")


async def _previous_turn(history: History, chat: Chat) -> Entry | None:
    """The one that gave the chat's last reply, or else that came after the same questions."""
    if not (earlier := chat.questions[:-1]):
        return None
    request = _digest(earlier)
    alike = _latest(history, (e for e in history.entries() if e.key.startswith(request)))
    if len(alike) == 1:
        return alike[0]
    # A front end drops the oldest messages of a long chat, and keeps a question that failed.
    found = alike or _latest(history, (e for e in history.entries() if e.query in earlier[-3:]))
    for entry, turn in zip(found, await history.read(*found), strict=True):
        if reply_to(turn).split() == chat.last_reply.split():
            return entry
    return next(iter(alike), None)


def _latest(history: History, entries: Iterator[Entry]) -> list[Entry]:
    """Of those that a chat can go on from; first those after which nothing was asked."""
    chats = (entry for entry in entries if _conversation(history, entry).startswith(PREFIX))
    open_ = [entry for entry in islice(chats, TURNS_COMPARED) if _keeps_topic(history, entry)]
    return sorted(open_, key=lambda entry: bool(_after(history, entry)))


def _keeps_topic(history: History, entry: Entry) -> bool:
    """A session that went on may be another chat's, or this one's before a message was edited."""
    topic = entry.topic
    return all(
        later.interpretation.blank or (topic and later.topic == topic)
        for later in _after(history, entry)
    )


def _after(history: History, entry: Entry) -> list[Entry]:
    return [later for later in history.entries_of(entry.session) if later.number > entry.number]


def _conversation(history: History, entry: Entry) -> str:
    return history.session(entry.session).conversation


def _digest(texts: list[str]) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:16]
