"""Watched topics, and muted stories, topics and outlets."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from assistant.errors import BadInputError, NotFoundError, TooLargeError
from assistant.retrieval import Check, check
from sessions.answering.due import first_period
from sessions.controls import jobs
from sessions.records import NO_LIMITS, Mute, MuteKind, Turn, Watch, new_id
from sessions.users import UserContext

MOST_WATCHES = 50
MOST_REFINEMENTS = 10
MOST_MUTES = 500
LATELY = timedelta(days=7)


async def watch(
    user: UserContext, topic: str, also: Sequence[str] = (), excluded: Sequence[str] = ()
) -> Watch:
    """A topic that is watched already is refined."""
    by_id = {each.id: each for each in user.history.watches}
    added = refined(user, topic, also, excluded)
    if added.id not in by_id and len(by_id) >= MOST_WATCHES:
        raise TooLargeError(f"You watch {MOST_WATCHES} topics, which is the limit. Drop one first.")
    if added != by_id.get(added.id):
        await user.history.save_interests(
            [*(by_id | {added.id: added}).values()], user.history.mutes
        )
    return added


def refined(user: UserContext, topic: str, also: Sequence[str], excluded: Sequence[str]) -> Watch:
    """The watch as it would then be. A topic that was on the other list leaves it."""
    topic = _tidied(topic)
    same = (w for w in user.history.watches if w.topic.casefold() == topic.casefold())
    known = next(same, Watch(new_id(), topic))
    if _folded([topic, *also]).keys() & _folded(excluded).keys():
        raise BadInputError("A watch cannot both include and exclude one topic.")

    def joined(old: Sequence[str], new: Sequence[str], other: Sequence[str]) -> tuple[str, ...]:
        kept = tuple(t for key, t in _folded([*old, *new]).items() if key not in _folded(other))
        if len(kept) > MOST_REFINEMENTS:
            raise TooLargeError(f"A watch takes at most {MOST_REFINEMENTS} topics on each list.")
        return kept

    both = joined(known.also, also, excluded), joined(known.excluded, excluded, also)
    return Watch(known.id, known.topic, *both)


async def matched_lately(user: UserContext, watch: Watch) -> Check:
    """In the library's latest week, seen or not."""
    scope = user.unmuted(NO_LIMITS)
    scope = replace(scope, since=await first_period(user, scope, LATELY))
    return await user.runner.on_library(check, user.interest(watch), scope)


async def dismiss(user: UserContext, briefing: Turn, item: int | None) -> str:
    """Mutes the story that an item opens with. Its watch then passes over those like it too."""
    items = [[part for part in parts if part.summary.lines] for parts in briefing.items]
    chosen = list(filter(None, items if item is None else items[item - 1 : item or None]))
    if len(chosen) != 1:
        return "Say which item of the briefing, by its number: “not 2”."
    part = chosen[0][0]
    line = part.summary.lines[0]
    muted = await mute(user, MuteKind.STORY, line.fact.story, part.watch or "")
    which = "Its first story" if chosen[0][1:] else "That story"
    like = f", and “{part.watch}” will pass over stories like it" if part.watch else ""
    return f"{which} is muted{like}. To undo this: tidings mute --remove {muted.id}"


async def mute(user: UserContext, kind: MuteKind, value: str, watch: str = "") -> Mute:
    mutes, value = user.history.mutes, _tidied(value)
    same = (m for m in mutes if (m.kind, m.value.casefold()) == (kind, value.casefold()))
    known = next(same, None)
    if not known and len(mutes) >= MOST_MUTES:
        raise TooLargeError(f"You have {MOST_MUTES} mutes, which is the limit. Drop one first.")
    added = known or Mute(new_id(), kind, value)
    if kind is MuteKind.STORY:  # muted again, it is muted with all that it has taken in since
        [extent] = await user.runner.on_library(jobs.extents, user.everything, [added.value], "")
        added = replace(added, watermark=extent.watermark, watch=watch or added.watch)
    if added != known:
        by_id = {each.id: each for each in (*mutes, added)}
        await user.history.save_interests(user.history.watches, list(by_id.values()))
    return added


async def drop(user: UserContext, id: str) -> None:
    """Ends a watch or a mute."""
    history = user.history
    watches = [watch for watch in history.watches if watch.id != id]
    mutes = [mute for mute in history.mutes if mute.id != id]
    if len(watches) + len(mutes) == len(history.watches) + len(history.mutes):
        raise NotFoundError(f"There is no watch or mute {id[:40]}.")
    await history.save_interests(watches, mutes)


def _folded(topics: Sequence[str]) -> dict[str, str]:
    return {topic.casefold(): topic for topic in map(_tidied, topics)}


def _tidied(text: str) -> str:
    if not re.search(r"\w", text):
        raise BadInputError(f"“{text[:40]}” has no word in it, so it would match nothing.")
    return " ".join(text.split())
