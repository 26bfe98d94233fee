"""One call of the engine for one user: what they have seen and read goes with the articles."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.answers import Fact, Request, Summary
from assistant.articles import Filing
from assistant.engine import JobModule
from assistant.library import former_ids
from sessions.answering.jobs import MOST_READ_ARTICLES, read_before
from sessions.records import EngineInput, Part
from sessions.users import UserContext

if TYPE_CHECKING:
    from assistant import jobs
else:
    jobs = JobModule("assistant.jobs")


Watermarks = Mapping[str, str]  # by story, the arrival after which its news begins; "" is for all


async def answer(
    user: UserContext,
    request: Request,
    filings: Sequence[Filing],
    id: str,
    earlier: Sequence[Fact] = (),
    heard: Watermarks | None = None,
    besides: Sequence[Filing] = (),
) -> Part:
    """`earlier` is what the turn `id` has shown already. With `heard`, only news is wanted: a
    revision or a copy of an older article gives only what it has changed or added.

    What the articles `besides` say is left out, as if the user had read them.
    """
    given, seen = await engine_input(user, request, filings, earlier, heard)
    given = replace(given, read=tuple(dict.fromkeys((*given.read, *besides))))
    summary = await user.runner.run(jobs.answer, filings, request, seen, given.read)
    return Part(given, as_shown(summary, id, user.stamp, len(earlier)))


async def engine_input(
    user: UserContext,
    request: Request,
    filings: Sequence[Filing],
    earlier: Sequence[Fact] = (),
    heard: Watermarks | None = None,
) -> tuple[EngineInput, list[Fact]]:
    """With the facts whose keys it holds."""
    grown = sorted({filing.story for filing in filings if filing.merged})
    former = await user.runner.on_library(former_ids, grown, user.everything) if grown else {}
    recalled = user.history.memory.recall(filings, f"{request.topic} {request.query}", former)
    seen = [*recalled, *earlier]
    read = await _read(user, filings, heard or {}, former)
    merged = tuple({f.story: former[f.story] for f in seen if f.story in former}.items())
    given = EngineInput(request, tuple(filings), tuple(fact.key for fact in seen), read, merged)
    return given, refiled(seen, given)


def as_shown(summary: Summary, id: str, now: str, earlier: int = 0) -> Summary:
    """With each fact named and dated as memory will hold it."""
    lines = tuple(
        replace(line, fact=replace(line.fact, key=f"{id}.{place}", seen=now))
        for place, line in enumerate(summary.lines, earlier)
    )
    return replace(summary, lines=lines)


def refiled(facts: Sequence[Fact], given: EngineInput) -> list[Fact]:
    """Each fact under the story that its article is in now."""
    now = {filing.id: filing.story for filing in given.filings}
    moved = {fact.story: now[fact.article] for fact in facts if fact.article in now}
    moved = {old: new for old, new in moved.items() if old != new} | dict(given.merged)
    return [replace(f, story=moved[f.story]) if f.story in moved else f for f in facts]


async def _read(
    user: UserContext, filings: Sequence[Filing], heard: Watermarks, former: Iterable[str]
) -> tuple[Filing, ...]:
    """Those of the articles that the user has read, then the latest others of their stories."""
    marks = user.history.marks
    stories = list(dict.fromkeys([*(filing.story for filing in filings), *former]))
    marked = [id for s in stories for id in marks.by_story.get(s, [])[-MOST_READ_ARTICLES:]]
    whole = {story: marks.watermark(story) for story in stories if marks.watermark(story)}
    known = {f: f.watermark(lambda s: max(heard.get(s, ""), marks.watermark(s))) for f in filings}
    revised = [(f.revises, max(heard.get("", ""), known[f])) for f in filings if f.revises]
    copies = (f for f in filings if f.report != f.id and "" < known[f] < f.arrived)
    copied = {filing.report: known[filing] for filing in copies}
    read = {filing.id: filing for filing in filings if marks.covers(filing)}
    if marked or whole or revised or copied:
        others = await user.runner.on_library(
            read_before, user.everything, revised, copied, marked, whole
        )
        read |= {filing.id: filing for filing in others if filing.id not in read}
    return tuple(read.values())
