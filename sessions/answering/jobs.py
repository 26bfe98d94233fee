"""What answering looks up in the library. It runs in a worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from assistant.articles import Filing
from assistant.dates import moment, stamp
from assistant.engine import Engine
from assistant.library import (
    Library,
    Scope,
    describe_story,
    entries,
    feed_troubles,
    first_copy,
    last_arrival,
    latest_filings,
    list_arrivals,
    list_articles,
)
from assistant.retrieval import Survey, survey

READ_ARTICLES_A_STORY = 6
MOST_READ_ARTICLES = 20
DATES_LOOKED_AT = 200


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The state of things when a question is taken up."""

    watermark: str
    model: str
    troubles: tuple[str, ...]


def snapshot(engine: Engine, scope: Scope, user: str) -> Snapshot:
    watermark = last_arrival(engine.library, scope) or ""
    return Snapshot(watermark, engine.models.version, tuple(feed_troubles(engine.library, user)))


def titled_survey(library: Library, topic: str, scope: Scope) -> tuple[Survey, str]:
    """With its story's title, if it has just one. A story that is named alone is taken whole."""
    with library.snapshot():
        is_named = len(scope.stories) == 1
        found = survey(library, "" if is_named else topic, scope)
        stories = scope.stories if is_named else tuple({filing.story for filing in found.filings})
        return found, describe_story(library, stories[0], scope).title if len(stories) == 1 else ""


def arrived_by(
    library: Library, scope: Scope, watermarks: Mapping[str, str], default: str
) -> list[str]:
    """The articles that arrived by the watermark of their story."""
    return [
        filing.id
        for filing in list_arrivals(library, scope)
        if filing.arrived <= filing.watermark(lambda story: watermarks.get(story, default))
    ]


def latest_date(library: Library, scope: Scope) -> str | None:
    """An undated note goes by its arrival, and must not put a whole archive out of the period."""
    newest = list_articles(library, scope, None, DATES_LOOKED_AT).items
    dates = (min(stamp(moment(e.date)), e.filing.time_added) for e in newest if e.date)
    return next(dates, newest[0].filing.time_added if newest else None)


def read_before(
    library: Library,
    scope: Scope,
    versions: Sequence[tuple[str, str]],
    reports: Mapping[str, str],
    articles: Sequence[str],
    stories: Mapping[str, str],
) -> list[Filing]:
    """What counts as read. Each but `articles` comes with the watermark up to which it does."""
    older = [_version_by(library, scope, id, by) for id, by in versions if by]
    older += [
        first_copy(library, replace(scope, arrived_by=by), report) for report, by in reports.items()
    ]
    read = [entry.filing for entry in entries(library, articles, scope)]
    for story, watermark in stories.items():
        of_story = replace(scope, stories=(story,), arrived_by=watermark)
        read += latest_filings(library, of_story, READ_ARTICLES_A_STORY)
    return [*filter(None, older), *read[:MOST_READ_ARTICLES]]


def _version_by(library: Library, scope: Scope, id: str, watermark: str) -> Filing | None:
    met = set()  # in a library of schema 2, the versions of a file may form a circle
    while id not in met and (found := entries(library, [id], scope)):
        if found[0].filing.arrived <= watermark:
            return found[0].filing
        met.add(id)
        id = found[0].filing.revises
    return None
