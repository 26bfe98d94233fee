"""Lists and counts of articles."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from assistant.articles import Filing
from assistant.errors import BadInputError
from assistant.library.database import Library, each, listed
from assistant.library.scope import Scope
from assistant.library.selection import select

FILING = "a.id, a.story, a.report, a.arrived, a.revises"
ENTRY = f"{FILING}, a.title, a.date, a.url, a.outlet, a.place, a.language, a.shelf"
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
    shelf: str


@dataclass(frozen=True, slots=True)
class Collection:
    name: str
    articles: int


def list_articles(
    library: Library, scope: Scope, cursor: str | None = None, limit: int = 50
) -> Page[Entry]:
    """The newest first."""
    with library.reading() as db:
        chosen = select(db, scope)
        rows = db.execute(
            f"SELECT {ENTRY} FROM {chosen.rows()} AND {after(library, scope, cursor)} "
            f"ORDER BY {NEWEST_FIRST} LIMIT :limit",
            chosen.values | {"cursor": cursor, "limit": limit + 1},
        ).fetchall()
    items = tuple(Entry(Filing(*row[:5]), *row[5:]) for row in rows[:limit])
    return Page(items, items[-1].filing.id if len(rows) > limit else None)


def after(library: Library, scope: Scope, cursor: str | None) -> str:
    """SQL for the articles that come after the one named by `:cursor`."""
    if cursor and not entries(library, [cursor], scope):
        raise BadInputError("The cursor is not one that this list gave.")
    return AFTER_CURSOR if cursor else "true"


def entries(library: Library, ids: Sequence[str], scope: Scope) -> list[Entry]:
    """Those of the ids that are or were on the scope's shelves, in the order given."""
    with library.reading() as db:
        rows = db.execute(
            f"SELECT {ENTRY} FROM json_each(:ids) CROSS JOIN articles a ON a.id = value "
            f"WHERE +a.shelf IN {each('shelves')} ORDER BY key",
            {"ids": listed(ids), "shelves": listed(scope.shelves)},
        )
        return [Entry(Filing(*row[:5]), *row[5:]) for row in rows]


def filings(library: Library, scope: Scope, limit: int) -> list[Filing]:
    """The newest `limit` in the scope, the oldest of them first."""
    return [entry.filing for entry in reversed(list_articles(library, scope, None, limit).items)]


def count_articles(library: Library, scope: Scope) -> int:
    with library.reading() as db:
        chosen = select(db, scope)
        query = f"SELECT count(*) FROM {chosen.rows()}"
        if scope == Scope(scope.shelves):
            query = f"SELECT total(articles) FROM sizes WHERE shelf IN {each('shelves')}"
        return int(db.execute(query, chosen.values).fetchone()[0])


def last_arrival(library: Library, scope: Scope) -> str | None:
    """Whatever is added from now on arrives later than this."""
    with library.reading() as db:
        chosen = select(db, scope)
        query = (
            f"SELECT a.arrived FROM {chosen.rows('articles_by_arrival')} ORDER BY 1 DESC LIMIT 1"
        )
        row = db.execute(query, chosen.values).fetchone()
    return row[0] if row else None


def collections(library: Library, scope: Scope) -> list[Collection]:
    """Those on the scope's shelves."""
    with library.reading() as db:
        rows = db.execute(
            "SELECT name, sum(articles) FROM (SELECT name, count(*) AS articles FROM labels "
            f"WHERE kind = 'collection' AND shelf IN {each('shelves')} GROUP BY shelf, name) "
            "GROUP BY name ORDER BY name",
            {"shelves": listed(scope.shelves)},
        )
        return [Collection(*row) for row in rows]
