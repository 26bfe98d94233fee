"""Erasing a topic, or everything, from a user's history."""

import asyncio
from dataclasses import replace

from sessions.answering.notices import counted
from sessions.controls import jobs
from sessions.mentions import Topic
from sessions.store import Entry
from sessions.users import UserContext

WHAT_STAYS = "The library's articles, your watches and mutes, and any backups and exports stay."


async def forget(
    user: UserContext, topic: str | None, preview: bool = False
) -> tuple[list[Entry], str]:
    """The turns that go, and a notice. A briefing among them loses only some of its stories."""
    turns = await user.history.erase(await _topic(user, topic) if topic else None, preview)
    if preview:
        return turns, f"This would erase {counted(len(turns), 'turn')}. {WHAT_STAYS}"
    notice = f"Erased {counted(len(turns), 'turn')}. {WHAT_STAYS}"
    if damaged := user.history.damaged():
        notice += f" So do the damaged history files {', '.join(damaged)}."
    return turns, notice


async def _topic(user: UserContext, text: str) -> Topic:
    topic = await asyncio.to_thread(Topic.of, text)
    history = user.history
    known = sorted({*history.memory.stories, *history.marks.stories, *history.marks.by_story})
    stories = await user.runner.on_library(jobs.stories_on, topic, known, user.everything)
    return replace(topic, stories=stories)
