"""Stories, each told only from the articles that a scope can see."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.errors import NotFoundError
from assistant.library.catalog import NEWEST_FIRST, Page, after
from assistant.library.database import Connection, Library, each, listed, reading
from assistant.library.filters import filtered
from assistant.library.merges import former_ids, resolved
from assistant.library.scope import COMMON, Scope
from assistant.stories.profiles import LEAD_TERMS, TERM
from assistant.stories.titles import CANDIDATES, Headline, title_of

PLACED = 5000  # the latest articles, from which the list of places is made
MOST_PLACES = 100


@dataclass(frozen=True, slots=True)
class Story:
    id: str
    title: str
    places: tuple[str, ...]  # the most often named first
    first: str | None  # the span of its articles' dates
    last: str | None
    articles: int
    reports: int  # the copies of a wire story count once
    outlets: tuple[str, ...]
    arrived: str  # of its latest arrival
    latest: str  # that article's id


@dataclass(frozen=True, slots=True)
class Development:
    """What a scope holds of one story."""

    story: str
    reports: int
    arrived: str
    former: tuple[str, ...] = ()  # the ids of those that it has taken in


def list_stories(
    library: Library, scope: Scope, cursor: str | None = None, limit: int = 50
) -> Page[Story]:
    """The stories with an article in the scope, the latest first, each described whole."""
    with filtered(library, scope) as chosen:
        rows = chosen.execute(
            f"SELECT a.id, a.story FROM {chosen.rows()} "
            f"AND {after(library, scope, cursor)} AND NOT EXISTS ("
            "SELECT 1 FROM articles b INDEXED BY articles_by_story WHERE b.story = a.story "
            f"AND (b.dated, b.number) > (a.dated, a.number) AND {chosen.holds('b')}) "
            f"ORDER BY {NEWEST_FIRST} LIMIT :limit",
            cursor=cursor,
            limit=limit + 1,
        ).fetchall()
        found = [describe_story(library, id, scope) for _, id in rows[:limit]]
    return Page(tuple(found), rows[limit - 1][0] if len(rows) > limit else None)


def describe_story(library: Library, id: str, scope: Scope) -> Story:
    """From all of its articles that the scope's owners have. `id` may be a former one."""
    with reading(library) as db:
        [id] = resolved(db, [id], scope.owners)
        rows = db.execute(
            "SELECT number, shelf, place, outlet, "
            "iif(dated = added AND date IS NOT NULL, added, date), report, arrived, id "
            f"FROM articles WHERE story = :id AND state = 'live' AND +shelf IN {each('owners')} "
            "ORDER BY dated, number",
            {"id": id, "owners": listed(scope.owners)},
        ).fetchall()
        if not rows:
            raise NotFoundError(f"There is no story {id[:40]}.")
        numbers, owners, named, outlets, dates, reports, arrivals, ids = zip(*rows, strict=True)
        title = _title(db, numbers, owners, reports)
    span = [date for date in dates if date] or [None]
    return Story(
        id,
        title=title,
        places=_commonest(named),
        first=span[0],
        last=span[-1],
        articles=len(rows),
        reports=len(set(reports)),
        outlets=_commonest(outlets),
        arrived=max(arrivals),
        latest=max(zip(arrivals, ids, strict=True))[1],
    )


def _title(
    db: Connection, numbers: Sequence[int], owners: Sequence[str], reports: Sequence[str]
) -> str:
    """From the story's first reports. If it has common articles, only they can name it."""
    rows = zip(numbers, owners, reports, strict=True)
    is_private = COMMON not in owners
    naming = {number: report for number, owner, report in rows if owner == COMMON or is_private}
    firsts: dict[str, int] = {}
    for number, report in naming.items():
        firsts.setdefault(report, number)
    is_older = max(naming) <= db.execute("SELECT since FROM titling").fetchone()[0]
    chosen = [*naming][-1:] if is_older else [*firsts.values()][:CANDIDATES]
    heads = db.execute(
        "SELECT iif(title = '', opening, title), language, title_terms, "
        f"substr(terms, 1, {TERM.itemsize} * (title_terms + {LEAD_TERMS})) FROM json_each(?) "
        "CROSS JOIN articles a ON a.number = value JOIN profiles USING (number) ORDER BY key",
        (listed(chosen),),
    )
    return title_of(
        [Headline(text, lang, size, np.frombuffer(head, TERM)) for text, lang, size, head in heads]
    )


def developments(library: Library, scope: Scope, limit: int) -> tuple[list[Development], int]:
    """The stories with the most reports in the scope, and how many stories it holds in all."""
    with filtered(library, scope) as chosen:
        rows = chosen.execute(
            "SELECT a.story, count(DISTINCT a.report), max(a.arrived), count(*) OVER () "
            f"FROM {chosen.rows()} GROUP BY +a.story "
            "ORDER BY 2 DESC, count(*) DESC, max(a.dated) DESC, max(a.number) DESC LIMIT :limit",
            limit=limit,
        ).fetchall()
        former = former_ids(library, [row[0] for row in rows], scope)
    found = [
        Development(story, reports, arrived, tuple(id for id in former if former[id] == story))
        for story, reports, arrived, _ in rows
    ]
    return found, rows[0][3] if rows else 0


def stories_about(library: Library, topic: str, among: Sequence[str], scope: Scope) -> list[str]:
    """Those most of whose reports have all the topic's words in their title and lead.

    Each is given by every id that it has had.
    """
    if not among:
        return []
    scope = replace(scope, stories=tuple(among))
    whole, other = (
        {(d.story, *d.former): d.reports for d in developments(library, part, len(among))[0]}
        for part in (scope, replace(scope, without_topics=(topic,)))
    )
    return [id for ids, reports in whole.items() if 2 * other.get(ids, 0) < reports for id in ids]


def count_arrivals(
    library: Library, since: Mapping[str, str | None], scope: Scope
) -> dict[str, int]:
    """For each story, the reports in the scope that arrived after its stamp (None: ever)."""
    with filtered(library, scope) as chosen:
        query = (
            "SELECT count(DISTINCT a.report) FROM articles a INDEXED BY articles_by_story "
            f"WHERE a.story = :story AND a.arrived > :stamp AND {chosen.holds()}"
        )
        return {
            id: chosen.execute(query, story=story, stamp=since[id] or "").fetchone()[0]
            for id, story in zip(since, resolved(chosen.db, since, scope.owners), strict=True)
        }


def list_places(library: Library, scope: Scope) -> list[str]:
    """The commonest among the scope's latest articles."""
    with filtered(library, scope) as chosen:
        query = f"SELECT a.place FROM {chosen.rows()} ORDER BY {NEWEST_FIRST} LIMIT {PLACED}"
        return list(_commonest([place for (place,) in chosen.execute(query)])[:MOST_PLACES])


def _commonest(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for name, _ in Counter(filter(None, names)).most_common())
