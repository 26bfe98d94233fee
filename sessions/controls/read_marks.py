"""Marking as read, taking that back, and how much of a story is still unseen."""

from collections.abc import Sequence, Set
from dataclasses import replace

from assistant.articles import Filing
from assistant.errors import NotFoundError
from assistant.library import catalog
from assistant.library.database import Library
from assistant.library.scope import Scope
from assistant.library.stories import count_arrivals, story
from sessions.records import NO_LIMITS, ReadMark
from sessions.users import Reader, on_disk


async def mark_read(
    reader: Reader,
    articles: Sequence[str] = (),
    stories: Sequence[str] = (),
    everything: bool = False,
    through: str = "",
) -> int:
    """All that they say counts as seen from now on. Returns the number of articles.

    What arrived after the article `through` was not before the user's eyes, and stays unread.
    """
    filings = await _find(reader, articles)
    wholes = [*dict.fromkeys(stories), *[""] * everything]
    extents = await reader.runner.on_library(_extents, reader.everything, wholes, through)
    marks = [ReadMark(reader.stamp, filing.id, filing.story) for filing in filings]
    marks += [
        ReadMark(reader.stamp, story=id, horizon=horizon)
        for id, (horizon, _) in zip(wholes, extents, strict=True)
        if horizon
    ]
    await on_disk(reader.marks.add, marks)
    return extents[-1][1] if everything else len(filings) + sum(size for _, size in extents)


async def mark_unread(
    reader: Reader, articles: Sequence[str] = (), stories: Sequence[str] = (), backlog: bool = False
) -> int:
    """Returns the number of articles that are no longer read.

    `backlog` takes back the latest mark on the whole backlog, and leaves those made before it.
    """
    marks, runner = reader.marks, reader.runner
    named = await _find(reader, articles)
    unwanted = await runner.on_library(_versions, reader.everything, articles)
    await runner.on_library(_extents, reader.everything, stories, "")
    touched = {*stories, *(filing.story for filing in named)}
    scope = replace(reader.everything, stories=() if backlog else tuple(touched))
    held = await runner.on_library(catalog.arrivals, scope) if touched or backlog else []
    read = [f for id, story, at in held if marks.covers(f := Filing(id, story, arrived=at))]
    if backlog and (latest := marks.latest("")):
        await on_disk(marks.erase, lambda mark: mark.marked == latest.marked)
    # A wider mark gives way to marks of the same time on the articles that are to stay read.
    staying = [
        ReadMark(wider.marked, filing.id, filing.story)
        for filing in read
        if filing.story in touched - {*stories} and filing.id not in unwanted
        if (wider := marks.latest(filing.story)) and filing.arrived <= wider.horizon
    ]
    if touched:
        await on_disk(marks.add, [*staying, *(ReadMark(reader.stamp, story=s) for s in touched)])
        await on_disk(
            marks.erase, lambda m: bool(m.article) and (m.article in unwanted or m.story in stories)
        )
    return sum(not marks.covers(filing) for filing in read)


async def unseen_counts(reader: Reader, stories: Sequence[str]) -> dict[str, int]:
    """For each story, the unread and unmuted reports since the user last heard of it."""
    read = [id for story in stories for id in reader.marks.articles_of(story)]
    read += await heard_in_part(reader, among=stories)
    scope = replace(reader.unmuted(NO_LIMITS), without_articles=tuple(read))
    since = {story: reader.heard_by(story) for story in stories}
    return await reader.runner.on_library(count_arrivals, since, scope)


async def heard_in_part(
    reader: Reader, after: str = "", among: Sequence[str] | None = None
) -> list[str]:
    """The articles of the stories that were told only within a collection, or other limits."""
    ids = []
    for limits, horizons in reader.history.memory.heard_in_part(after, among).items():
        scope = replace(reader.scope(limits), stories=tuple(horizons))
        held = await reader.runner.on_library(catalog.arrivals, scope)
        ids += [id for id, story, arrived in held if arrived <= horizons.get(story, "")]
    return ids


async def _find(reader: Reader, articles: Sequence[str]) -> list[Filing]:
    if not articles:
        return []
    cited = reader.history.cited().intersection(articles)
    return await reader.runner.on_library(_filings, reader.everything, articles, cited)


def _filings(library: Library, scope: Scope, ids: Sequence[str], cited: Set[str]) -> list[Filing]:
    found = {entry.filing.id: entry.filing for entry in catalog.entries(library, ids, scope, cited)}
    if unknown := set(ids) - found.keys():
        raise NotFoundError(f"There is no article {min(unknown)[:40]}.")
    return list(found.values())


def _versions(library: Library, scope: Scope, ids: Sequence[str]) -> set[str]:
    """The articles, and all their earlier versions."""
    found = set(ids)
    while ids := [*{e.filing.revises for e in catalog.entries(library, ids, scope)} - {"", *found}]:
        found.update(ids)
    return found


def _extents(
    library: Library, scope: Scope, stories: Sequence[str], through: str
) -> list[tuple[str, int]]:
    """The last arrival and the number of articles of each story, or with "" of the whole scope."""
    if through:
        [last] = _filings(library, scope, [through], {through})
        scope = replace(scope, arrived_by=last.arrived)
    parts = [
        replace(scope, stories=(story(library, id, scope).id,)) if id else scope for id in stories
    ]
    with library.reading():
        return [
            (catalog.last_arrival(library, part) or "", catalog.count_articles(library, part))
            for part in parts
        ]
