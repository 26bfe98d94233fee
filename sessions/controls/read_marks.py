"""Marking as read, taking that back, and how much of a story is still unseen."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.articles import Filing
from assistant.library import count_arrivals, former_ids, list_arrivals
from assistant.retrieval import muted_articles
from sessions.answering.due import heard_in_part
from sessions.answering.jobs import arrived_by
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
    marks += [ReadMark(user.stamp, "", e.story, e.watermark) for e in extents if e.watermark]
    await user.history.add_marks(marks)
    sizes = {extent.story: extent.articles for extent in extents}
    return sizes[""] if everything else len(filings) + sum(sizes.values())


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
    wholes = await _with_former_ids(user, stories)
    touched = wholes | await _with_former_ids(user, [filing.story for filing in named])
    scope = replace(user.everything, stories=() if backlog else tuple(touched))
    held = await runner.on_library(list_arrivals, scope) if touched or backlog else []
    read = list(filter(history.marks.covers, held))
    if backlog and (latest := history.marks.latest("")):
        await history.delete_marks(lambda mark: mark.marked == latest.marked)
    # A wider mark gives way to marks of the same time on the articles that are to stay read.
    staying = [
        ReadMark(wider.marked, filing.id, filing.story)
        for filing in read
        if filing.story in touched - wholes and filing.id not in unwanted
        if (wider := history.marks.over(filing)) and filing.arrived <= wider.watermark
    ]
    if touched:
        unread = [ReadMark(user.stamp, story=story) for story in touched]
        await history.add_marks(staying + unread)
        await history.delete_marks(
            lambda m: bool(m.article) and (m.article in unwanted or m.story in wholes)
        )
    return sum(not history.marks.covers(filing) for filing in read)


async def unseen_counts(user: UserContext, stories: Sequence[str]) -> dict[str, int]:
    """For each story, the unread and unmuted reports since the user last heard of it."""
    former = await user.runner.on_library(former_ids, stories, user.everything)
    ids = [*stories, *former]
    read = [id for story in ids for id in user.history.marks.by_story.get(story, ())]
    read += await heard_in_part(user, among=ids)
    watermarks = {id: user.watermark(id) for id in ids}
    if grown := tuple(set(former.values())):  # each part was heard up to an arrival of its own
        of_grown = replace(user.everything, stories=grown)
        read += await user.runner.on_library(arrived_by, of_grown, watermarks, "")
    scope = replace(user.unmuted(NO_LIMITS), stories=tuple(stories), without_articles=tuple(read))
    if scope.muted_topics:
        muted = await user.runner.on_library(muted_articles, scope)
        scope = replace(scope, without_articles=(*read, *muted))
    since = {story: None if story in grown else watermarks[story] for story in stories}
    return await user.runner.on_library(count_arrivals, since, scope)


async def _with_former_ids(user: UserContext, stories: Sequence[str]) -> set[str]:
    return {*stories, *await user.runner.on_library(former_ids, stories, user.everything)}


async def _find(user: UserContext, articles: Sequence[str]) -> list[Filing]:
    if not articles:
        return []
    cited = user.history.cited().intersection(articles)
    return await user.runner.on_library(jobs.filings, user.everything, articles, cited)
