"""Watching, muting and dismissing in words. The turn holds its change, for `apply` to make."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from assistant.answers import Request, Status, Summary
from assistant.errors import TooLargeError
from sessions.answering.jobs import snapshot
from sessions.controls import interests
from sessions.conversation.acts import Act
from sessions.conversation.context import Context
from sessions.records import (
    Change,
    EngineInput,
    Interests,
    Interpretation,
    Mute,
    MuteKind,
    Part,
    Session,
    Turn,
    Watch,
    new_id,
)
from sessions.requests import ANSWER_WORDS, Question
from sessions.users import UserContext

NO_TOPIC = "Name the topic, as in “watch the ferry strike”."
NO_BRIEFING = "That is for an item of a briefing. To leave a topic, name another."
UNDO = "To take that back, undo this turn or say “{}”."
MATCHES_NAMED = 3

Item = TypeVar("Item", Watch, Mute)


async def in_chat(
    user: UserContext, session: Session, question: Question, context: Context
) -> Turn:
    said, before = context.said, user.history
    topic = ("" if said.pick else said.subject) or context.topic or ""
    topic = topic.removeprefix("the ")
    rehearsal = replace(user, history=before.rehearsal())
    notice, after = await _obey(rehearsal, context, topic), rehearsal.history
    added = Interests(_less(after.watches, before.watches), _less(after.mutes, before.mutes))
    dropped = Interests(_less(before.watches, after.watches), _less(before.mutes, after.mutes))
    change = Change(added, dropped) if added != dropped else None
    is_done = change or said.control is Act.INTERESTS
    now = await user.runner.run(snapshot, user.everything, user.id)
    return Turn(
        new_id(),
        user.stamp,
        question.query,
        Interpretation(str(said.control), topic, ANSWER_WORDS, blank=True),
        (
            Part(
                EngineInput(Request()), Summary(Status.ANSWERED if is_done else Status.NOTHING_NEW)
            ),
        ),
        notice=notice,
        model=now.model,
        watermark=now.watermark,
        change=change,
    )


async def apply(user: UserContext, added: Interests, dropped: Interests) -> None:
    """The interests may have changed since the turn, so what is there already is not doubled."""
    watches = _changed(user.history.watches, added.watches, dropped.watches)
    mutes = _changed(user.history.mutes, added.mutes, dropped.mutes)
    if len(watches) > interests.MOST_WATCHES or len(mutes) > interests.MOST_MUTES:
        raise TooLargeError("That would pass the limit of watches or mutes. Drop one first.")
    await user.history.save_interests(watches, mutes)


async def _obey(user: UserContext, context: Context, topic: str) -> str:
    match context.said.control:
        case Act.DISMISS:
            return await _dismiss(user, context)
        case Act.INTERESTS:
            return f"{_listed('watch', user.history.watches)} {_listed('mute', _muted(user))}"
        case _ if not topic:
            return NO_TOPIC
        case Act.WATCH:
            return await _watch(user, topic)
        case Act.MUTE:
            return await _mute(user, topic)
        case Act.UNWATCH:
            return await _end(user, topic, "watch", user.history.watches)
    return await _end(user, topic, "mute", _muted(user))


async def _watch(user: UserContext, topic: str) -> str:
    for mute in _same(topic, _muted(user)):
        await interests.drop(user, mute.id)
    if known := _same(topic, user.history.watches):
        return f"You watch “{known[0].topic}” already."
    found = await interests.matched_lately(user, await interests.watch(user, topic))
    titles = "; ".join(f"“{news.main.title}”" for news in found.news[:MATCHES_NAMED])
    lately = f"Lately it would have matched {titles or 'nothing'}."
    undo = UNDO.format(f"stop watching {topic}")
    return f"Watching “{topic}”: its news will lead your briefings. {lately} {undo}"


async def _mute(user: UserContext, topic: str) -> str:
    watched = _same(topic, user.history.watches)
    for watch in watched:
        await interests.drop(user, watch.id)
    if not _same(topic, _muted(user)):
        await interests.mute(user, MuteKind.TOPIC, topic)
    ended = ", and ended its watch" * bool(watched)
    undo = UNDO.format(f"{'watch' if watched else 'unmute'} {topic}")
    return f"Muted “{topic}”{ended}: briefings will leave it out. {undo}"


async def _end(user: UserContext, topic: str, verb: str, items: Sequence[Item]) -> str:
    """Some of its words are enough, if they fit only one."""
    partly = [item for item in items if _words(topic) <= _words(_topic(item))]
    found = _same(topic, items) or partly
    if len(found) != 1:
        lack = f"Say which you mean by “{topic}”." if found else f"You do not {verb} “{topic}”."
        return f"{lack} {_listed(verb, found or items)}"
    await interests.drop(user, found[0].id)
    ended = _topic(found[0])
    return f"You no longer {verb} “{ended}”. {UNDO.format(f'{verb} {ended}')}"


async def _dismiss(user: UserContext, context: Context) -> str:
    if not (entry := user.history.find_entry(context.briefing)):
        return NO_BRIEFING
    [briefing] = await user.history.read(entry)
    item = len(briefing.items) if context.said.pick == -1 else context.said.pick
    return await interests.dismiss(user, briefing, item)


def _muted(user: UserContext) -> list[Mute]:
    return [mute for mute in user.history.mutes if mute.kind is MuteKind.TOPIC]


def _listed(verb: str, items: Sequence[Item]) -> str:
    return f"You {verb} {', '.join(f'“{_topic(item)}”' for item in items) or 'no topic'}."


def _same(topic: str, items: Sequence[Item]) -> list[Item]:
    return [item for item in items if _words(_topic(item)) == _words(topic)]


def _words(topic: str) -> set[str]:
    return set(topic.casefold().split()) - {"the"}


def _topic(item: Watch | Mute) -> str:
    return item.topic if isinstance(item, Watch) else item.value


def _less(items: Sequence[Item], others: Sequence[Item]) -> tuple[Item, ...]:
    return tuple(item for item in items if item not in others)


def _changed(items: Sequence[Item], added: Sequence[Item], dropped: Sequence[Item]) -> list[Item]:
    kept = [item for item in items if all(item.id != gone.id for gone in dropped)]
    return kept + [item for item in added if not _same(_topic(item), kept)]
