"""Lists and counts of articles."""

import json
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from assistant.articles import Filing
from assistant.errors import BadInputError
from assistant.library.database import Library, each, listed, reading
from assistant.library.filters import BY_OUTLET, OWNED, filtered
from assistant.library.merges import VISIBLE
from assistant.library.scope import Scope

FILING = (
    "a.id, a.story, a.report, a.arrived, a.revises, iif(a.added = a.arrived, '', a.added), "
    f"(SELECT max(arrived) FROM merges WHERE current = a.story AND {VISIBLE}), a.former"
)
ENTRY = f"{FILING}, a.title, a.date, a.url, a.outlet, a.place, a.language, a.shelf"
OF_REPORT = "articles a INDEXED BY articles_by_report WHERE a.report = :report"
NEWEST_FIRST = "a.dated DESC, a.number DESC"
AFTER_CURSOR = "(a.dated, a.number) < (SELECT dated, number FROM articles WHERE id = :cursor)"

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Page(Generic[Item]):
    items: tuple[Item, ...]
    next: str | None  # the cursor of the page after


@dataclass(frozen=True, slots=True)
class Entry:
    """An article without its text."""

    filing: Filing
    title: str
    date: str | None
    url: str
    outlet: str
    place: str
    language: str
    owner: str


@dataclass(frozen=True, slots=True)
class Collection:
    name: str
    articles: int


def list_articles(
    library: Library, scope: Scope, cursor: str | None = None, limit: int = 50
) -> Page[Entry]:
    """The newest first."""
    with filtered(library, scope) as chosen:
        later = f"{chosen.rows()} AND {after(library, scope, cursor)}"
        query = f"SELECT {ENTRY} FROM {later} ORDER BY {NEWEST_FIRST} LIMIT :limit"
        rows = chosen.execute(query, cursor=cursor, limit=limit + 1).fetchall()
    items = tuple(map(_entry, rows[:limit]))
    return Page(items, items[-1].filing.id if len(rows) > limit else None)


def list_long_reports(library: Library, scope: Scope, limit: int) -> list[Entry]:
    """The last to arrive first."""
    with filtered(library, scope) as chosen:
        long = f"articles a INDEXED BY long_articles WHERE a.is_long AND {chosen.holds()}"
        query = f"SELECT {ENTRY} FROM {long} ORDER BY a.number DESC LIMIT :limit"
        return [_entry(row) for row in chosen.execute(query, limit=limit)]


def after(library: Library, scope: Scope, cursor: str | None) -> str:
    """SQL for the articles that come after the one named by `:cursor`."""
    if cursor and not _rows(library, [cursor], scope):
        raise BadInputError("The cursor is not one that this list gave.")
    return AFTER_CURSOR if cursor else "true"


def entries(
    library: Library, ids: Sequence[str], scope: Scope, cited: Container[str] = ()
) -> list[Entry]:
    """Those of the ids that the scope's owners have, old versions too, in the order given.

    A removed article is given only if it is among those that the asker's turns have `cited`.
    """
    return [
        _entry(row)
        for state, *row in _rows(library, ids, scope)
        if state in ("live", "revised") or (state == "removed" and row[0] in cited)
    ]


def latest_filings(library: Library, scope: Scope, limit: int) -> list[Filing]:
    """The newest `limit` in the scope, the oldest of them first."""
    return [entry.filing for entry in reversed(list_articles(library, scope, None, limit).items)]


def list_arrivals(library: Library, scope: Scope) -> list[Filing]:
    """Of every article in the scope, only the id, the stories and the arrival."""
    with filtered(library, scope) as chosen:
        rows = chosen.execute(f"SELECT a.id, a.story, a.arrived, a.former FROM {chosen.rows()}")
        return [Filing(id, story, arrived=at, former=_former(its)) for id, story, at, its in rows]


def first_copy(library: Library, scope: Scope, report: str) -> Filing | None:
    """The earliest arrival of a wire story."""
    with filtered(library, scope) as chosen:
        query = f"SELECT {FILING} FROM {OF_REPORT} AND {chosen.holds()} ORDER BY a.number LIMIT 1"
        row = chosen.execute(query, report=report).fetchone()
    return filing_of(row) if row else None


def count_articles(library: Library, scope: Scope) -> int:
    with filtered(library, scope) as chosen:
        query = OWNED if scope == Scope(scope.owners) else f"SELECT count(*) FROM {chosen.rows()}"
        return int(chosen.execute(query).fetchone()[0])


def last_arrival(library: Library, scope: Scope) -> str | None:
    """Whatever is added from now on arrives later than this."""
    with filtered(library, scope) as chosen:
        rows = chosen.rows("articles_by_arrival")
        row = chosen.execute(f"SELECT a.arrived FROM {rows} ORDER BY 1 DESC LIMIT 1").fetchone()
    return row[0] if row else None


def list_collections(library: Library, scope: Scope) -> list[Collection]:
    """Those of the scope's owners."""
    with reading(library) as db:
        rows = db.execute(
            "SELECT name, sum(articles) FROM (SELECT name, count(*) AS articles FROM labels "
            f"WHERE kind = 'collection' AND shelf IN {each('owners')} GROUP BY shelf, name) "
            "GROUP BY name ORDER BY name",
            {"owners": listed(scope.owners)},
        )
        return [Collection(*row) for row in rows]


def list_outlets(library: Library, scope: Scope) -> dict[str, int]:
    """Those of the scope's owners, each with its number of articles, the largest first."""
    sizes: Counter[str] = Counter()
    with reading(library) as db:
        query = f"SELECT outlet, count(*) {BY_OUTLET} GROUP BY shelf, outlet"
        for outlet, articles in db.execute(query, {"owners": listed(scope.owners)}):
            sizes[outlet] += articles
    return dict(sizes.most_common())


def filing_of(row: Sequence[Any]) -> Filing:
    """From the columns of FILING."""
    id, story, report, arrived, revises, added, merged, former = row[:8]
    return Filing(id, story, report, arrived, revises, 1.0, added, merged or "", _former(former))


def _former(stored: str) -> tuple[tuple[str, str], ...]:
    return () if stored == "{}" else tuple(json.loads(stored).items())


def _entry(row: Sequence[Any]) -> Entry:
    return Entry(filing_of(row), *row[8:])


def _rows(library: Library, ids: Sequence[str], scope: Scope) -> list[Any]:
    with reading(library) as db:
        return db.execute(
            f"SELECT a.state, {ENTRY} FROM json_each(:ids) CROSS JOIN articles a ON a.id = value "
            f"WHERE +a.shelf IN {each('owners')} ORDER BY key",
            {"ids": listed(ids), "owners": listed(scope.owners)},
        ).fetchall()
