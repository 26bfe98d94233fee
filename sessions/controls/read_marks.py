"""Marking as read, taking that back, and how much of a story is still unseen."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.articles import Filing
from assistant.library import count_arrivals, list_arrivals
from sessions.answering.due import heard_in_part
from sessions.controls import jobs
from sessions.records import NO_LIMITS, ReadMark
from sessions.users import UserContext


async def mark_read(
    user: UserContext,
    articles: Sequence[str] = (),
    stories: Sequence[str] = (),
    everything: bool = False,
    through: str = "",
) -> int:
    """All that they say counts as seen from now on. Returns the number of articles.

    What arrived after the article `through` was not before the user's eyes, and stays unread.
    """
    filings = await _find(user, articles)
    wholes = [*dict.fromkeys(stories), *[""] * everything]
    extents = await user.runner.on_library(jobs.extents, user.everything, wholes, through)
    marks = [ReadMark(user.stamp, filing.id, filing.story) for filing in filings]
    marks += [
        ReadMark(user.stamp, story=id, watermark=watermark)
        for id, (watermark, _) in zip(wholes, extents, strict=True)
        if watermark
    ]
    await user.history.add_marks(marks)
    return extents[-1][1] if everything else len(filings) + sum(size for _, size in extents)


async def mark_unread(
    user: UserContext,
    articles: Sequence[str] = (),
    stories: Sequence[str] = (),
    backlog: bool = False,
) -> int:
    """Returns the number of articles that are no longer read.

    `backlog` takes back the latest mark on the whole backlog, and leaves those made before it.
    """
    history, runner = user.history, user.runner
    named = await _find(user, articles)
    unwanted = await runner.on_library(jobs.versions, user.everything, articles)
    await runner.on_library(jobs.extents, user.everything, stories, "")
    touched = {*stories, *(filing.story for filing in named)}
    scope = replace(user.everything, stories=() if backlog else tuple(touched))
    held = await runner.on_library(list_arrivals, scope) if touched or backlog else []
    filings = (Filing(id, story, arrived=at) for id, story, at in held)
    read = list(filter(history.marks.covers, filings))
    if backlog and (latest := history.marks.latest("")):
        await history.delete_marks(lambda mark: mark.marked == latest.marked)
    # A wider mark gives way to marks of the same time on the articles that are to stay read.
    staying = [
        ReadMark(wider.marked, filing.id, filing.story)
        for filing in read
        if filing.story in touched - {*stories} and filing.id not in unwanted
        if (wider := history.marks.latest(filing.story)) and filing.arrived <= wider.watermark
    ]
    if touched:
        unread = [ReadMark(user.stamp, story=story) for story in touched]
        await history.add_marks(staying + unread)
        await history.delete_marks(
            lambda m: bool(m.article) and (m.article in unwanted or m.story in stories)
        )
    return sum(not history.marks.covers(filing) for filing in read)


async def unseen_counts(user: UserContext, stories: Sequence[str]) -> dict[str, int]:
    """For each story, the unread and unmuted reports since the user last heard of it."""
    read = [id for story in stories for id in user.history.marks.by_story.get(story, ())]
    read += await heard_in_part(user, among=stories)
    scope = replace(user.unmuted(NO_LIMITS), without_articles=tuple(read))
    since = {story: user.watermark(story) for story in stories}
    return await user.runner.on_library(count_arrivals, since, scope)


async def _find(user: UserContext, articles: Sequence[str]) -> list[Filing]:
    if not articles:
        return []
    cited = user.history.cited().intersection(articles)
    return await user.runner.on_library(jobs.filings, user.everything, articles, cited)
