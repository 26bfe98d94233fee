"""One call of the engine for one user: what they have seen and read goes with the articles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from assistant import engine
from assistant.answers import Fact, Request, Summary
from assistant.articles import Filing
from assistant.library import catalog, feeds
from assistant.library.database import Library
from assistant.library.scope import Scope
from sessions.records import Given, Part
from sessions.store.memory import refiled
from sessions.users import Reader

READ_ARTICLES_A_STORY = 6
MOST_READ_ARTICLES = 20


@dataclass(frozen=True, slots=True)
class Moment:
    """The state of things when a question is taken up."""

    horizon: str
    model: str
    troubles: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Heard:
    """Where the news begins, as arrivals."""

    since: str  # in every story
    stories: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class _Before:
    """What counts as read. Each but `articles` comes with the arrival up to which it does."""

    versions: list[tuple[str, str]]
    reports: dict[str, str]
    articles: list[str]
    stories: dict[str, str]


def moment_of(worker: engine.Engine, scope: Scope, user: str) -> Moment:
    return Moment(
        catalog.last_arrival(worker.library, scope) or "",
        worker.models.version,
        tuple(feeds.troubles(worker.library, user)),
    )


async def answer(
    reader: Reader,
    request: Request,
    filings: Sequence[Filing],
    id: str,
    earlier: Sequence[Fact] = (),
    heard: Heard | None = None,
) -> Part:
    """`earlier` is what the turn `id` has shown already. With `heard`, only news is wanted: a
    revision or a copy of an older article gives only what it has changed or added."""
    seen = [*reader.history.memory.recall(filings, f"{request.topic} {request.query}"), *earlier]
    read = await _read(reader, filings, heard or Heard("", {}))
    summary = await reader.runner.run(engine.answer, filings, request, refiled(seen, filings), read)
    given = Given(request, tuple(filings), tuple(fact.key for fact in seen), read)
    return Part(given, _shown(summary, id, reader.stamp, len(earlier)))


def _shown(summary: Summary, id: str, when: str, before: int) -> Summary:
    """With each fact named and dated as memory will hold it."""
    lines = tuple(
        replace(line, fact=replace(line.fact, key=f"{id}.{place}", seen=when))
        for place, line in enumerate(summary.lines, before)
    )
    return replace(summary, lines=lines)


async def _read(reader: Reader, filings: Sequence[Filing], heard: Heard) -> tuple[Filing, ...]:
    """Those of the articles that the user has read, then the latest others of their stories."""
    marks = reader.marks
    stories = list(dict.fromkeys(filing.story for filing in filings))
    marked = [id for story in stories for id in marks.articles_of(story)[-MOST_READ_ARTICLES:]]
    horizons = {story: marks.horizon(story) for story in stories if marks.horizon(story)}
    known = {story: max(heard.stories.get(story, ""), marks.horizon(story)) for story in stories}
    revised = [(f.revises, max(heard.since, known[f.story])) for f in filings if f.revises]
    copies = (f for f in filings if f.report != f.id and "" < known[f.story] < f.arrived)
    copied = {filing.report: known[filing.story] for filing in copies}
    read = {filing.id: filing for filing in filings if marks.covers(filing)}
    if marked or horizons or revised or copied:
        before = _Before(revised, copied, marked, horizons)
        others = await reader.runner.on_library(_read_before, reader.everything, before)
        read |= {filing.id: filing for filing in others if filing.id not in read}
    return tuple(read.values())


def _read_before(library: Library, scope: Scope, before: _Before) -> list[Filing]:
    older = [_version_by(library, scope, id, by) for id, by in before.versions if by]
    older += [
        catalog.first_copy(library, replace(scope, arrived_by=by), report)
        for report, by in before.reports.items()
    ]
    read = [entry.filing for entry in catalog.entries(library, before.articles, scope)]
    for story, horizon in before.stories.items():
        of_story = replace(scope, stories=(story,), arrived_by=horizon)
        read += catalog.filings(library, of_story, READ_ARTICLES_A_STORY)
    return [*filter(None, older), *read[:MOST_READ_ARTICLES]]


def _version_by(library: Library, scope: Scope, id: str, horizon: str) -> Filing | None:
    met = set()  # in a library of schema 2, the versions of a file may form a circle
    while id not in met and (found := catalog.entries(library, [id], scope)):
        if found[0].filing.arrived <= horizon:
            return found[0].filing
        met.add(id)
        id = found[0].filing.revises
    return None
