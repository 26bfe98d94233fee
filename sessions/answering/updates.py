"""When the user last heard of a question's topic, and what has arrived since."""

from dataclasses import replace

from assistant.articles import Filing
from assistant.library import latest_filings
from assistant.retrieval import retrieve
from sessions.answering.retrieval import Found
from sessions.store import Telling
from sessions.users import UserContext

LEADING_ARTICLES = 3
STORY_ARTICLES = 12


def last_told(user: UserContext, found: Found) -> Telling | None:
    """When the user last heard of what the best matches are about, or marked it as read."""
    for rank, filing in enumerate(found.filings):
        if told := _told(user, found, filing):
            is_aside = rank >= LEADING_ARTICLES and found.filings[0].arrived <= told.watermark
            return None if is_aside else told
    return None


async def arrivals(user: UserContext, found: Found) -> list[Filing]:
    """The matches that arrived after their story, or else any of the others, was last told.

    Also those that a watch had no room for, and the unheard parts of stories merged since.
    """
    watermark = min(told.watermark for f in found.filings if (told := _told(user, found, f)))
    marks, memory = user.history.marks, user.history.memory
    unread = (filing for filing in found.filings if not marks.covers(filing))
    owed = [filing for filing in unread if memory.is_owed(filing, found.topic, found.limits)]
    if found.snapshot.watermark <= watermark:
        return owed
    # A second search: the first one's stories gave the watermark, and its old matches may have
    # crowded the new ones out.
    scope = replace(found.scope, arrived_after=watermark)
    matches = await user.runner.on_library(retrieve, found.request, scope, user.stamp)
    if grown := sorted({filing.story for filing in found.filings if filing.merged > watermark}):
        scope = replace(found.scope, stories=tuple(grown))
        matches += await user.runner.on_library(latest_filings, scope, STORY_ARTICLES)
        matches += [filing for filing in found.filings if filing.story in grown]
    unheard = [
        filing
        for filing in matches
        if not marks.covers(filing)
        and not ((told := _told(user, found, filing)) and filing.arrived <= told.watermark)
    ]
    return list({filing.id: filing for filing in owed + unheard}.values())


async def sequels(user: UserContext, found: Found) -> list[Filing]:
    """Unheard articles of the best match's story, which need not repeat the question's words."""
    story = found.filings[0].story
    watermark = max(user.watermark_of(f, found.limits) for f in found.filings if f.story == story)
    if not watermark or found.aspect or found.snapshot.watermark <= watermark:
        return []
    scope = replace(found.scope, stories=(story,))
    latest = await user.runner.on_library(latest_filings, scope, STORY_ARTICLES)
    matched = {filing.id for filing in found.filings}
    unread = (filing for filing in latest if not user.history.marks.covers(filing))
    unheard = [f for f in unread if f.arrived > user.watermark_of(f, found.limits)]
    heard = [filing.id in matched for filing in latest if filing not in unheard]
    # A story that only touches on the topic is no news of it.
    if 2 * sum(heard) < len(heard):
        return []
    return [filing for filing in unheard if filing.id not in matched]


def _told(user: UserContext, found: Found, filing: Filing) -> Telling | None:
    told = user.history.memory.told(filing, found.topic, found.limits)
    mark = user.history.marks.over(filing)
    if mark and not (told and told.watermark >= mark.watermark):
        return Telling(mark.marked, mark.watermark)
    return told
