"""Watched topics, and muted stories, topics and outlets."""

import re

from assistant.errors import BadInputError, NotFoundError, TooLargeError
from assistant.library import stories
from sessions.records import Mute, Subject, Watch, new_id
from sessions.users import Reader, on_disk

MOST_WATCHES = 50
MOST_MUTES = 500


async def watch(reader: Reader, topic: str) -> Watch:
    watches, topic = reader.interests.watches, _tidied(topic)
    if known := next((w for w in watches if w.topic.casefold() == topic.casefold()), None):
        return known
    if len(watches) >= MOST_WATCHES:
        raise TooLargeError(f"You watch {MOST_WATCHES} topics, which is the limit. Drop one first.")
    added = Watch(new_id(), topic)
    await on_disk(reader.interests.save, [*watches, added], reader.interests.mutes)
    return added


async def mute(reader: Reader, kind: Subject, value: str) -> Mute:
    mutes, value = reader.interests.mutes, _tidied(value)
    same = (m for m in mutes if (m.kind, m.value.casefold()) == (kind, value.casefold()))
    if known := next(same, None):
        return known
    if len(mutes) >= MOST_MUTES:
        raise TooLargeError(f"You have {MOST_MUTES} mutes, which is the limit. Drop one first.")
    if kind is Subject.STORY:
        await reader.runner.on_library(stories.story, value, reader.everything)
    added = Mute(new_id(), kind, value)
    await on_disk(reader.interests.save, reader.interests.watches, [*mutes, added])
    return added


async def drop(reader: Reader, id: str) -> None:
    """Ends a watch or a mute."""
    interests = reader.interests
    watches = [watch for watch in interests.watches if watch.id != id]
    mutes = [mute for mute in interests.mutes if mute.id != id]
    if (watches, mutes) == (interests.watches, interests.mutes):
        raise NotFoundError(f"There is no watch or mute {id[:40]}.")
    await on_disk(interests.save, watches, mutes)


def _tidied(text: str) -> str:
    if not re.search(r"\w", text):
        raise BadInputError(f"“{text[:40]}” has no word in it, so it would match nothing.")
    return " ".join(text.split())
