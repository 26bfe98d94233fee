"""Marking as read, and how much of a story is still unseen."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.errors import NotFoundError
from assistant.library import catalog
from assistant.library.database import Library
from assistant.library.scope import Scope
from assistant.library.stories import count_arrivals, story
from sessions.readers import Reader, on_disk
from sessions.records import NO_LIMITS, ReadMark


async def mark_read(
    reader: Reader,
    articles: Sequence[str] = (),
    stories: Sequence[str] = (),
    everything: bool = False,
) -> int:
    """All that they say counts as seen from now on. Returns the number of articles."""
    marks, count = await reader.runner.on_library(
        _marks, reader.everything, articles, stories, everything, reader.stamp
    )
    await on_disk(reader.marks.add, marks)
    return count


async def unseen_counts(reader: Reader, stories: Sequence[str]) -> dict[str, int]:
    """For each story, the unread and unmuted reports since the user last heard of it."""
    read = tuple(id for story in stories for id in reader.marks.articles_of(story))
    scope = replace(reader.unmuted(NO_LIMITS), without_articles=read)
    since = {story: reader.heard_by(story) for story in stories}
    return await reader.runner.on_library(count_arrivals, since, scope)


def _marks(
    library: Library,
    scope: Scope,
    articles: Sequence[str],
    stories: Sequence[str],
    everything: bool,
    now: str,
) -> tuple[list[ReadMark], int]:
    filings = [entry.filing for entry in catalog.entries(library, articles, scope)]
    if unknown := set(articles) - {filing.id for filing in filings}:
        raise NotFoundError(f"There is no article {min(unknown)[:40]}.")
    threads = [story(library, id, scope) for id in dict.fromkeys(stories)]
    marks = [ReadMark(now, f.id, f.story) for f in filings]
    marks += [ReadMark(now, story=t.id, horizon=t.arrived) for t in threads]
    if not everything:
        return marks, len(set(articles)) + sum(thread.articles for thread in threads)
    horizon = catalog.last_arrival(library, scope) or ""
    marks.append(ReadMark(now, horizon=horizon))
    return marks, catalog.count_articles(library, scope)
