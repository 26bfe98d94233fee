"""Stories, each told only from the articles that a scope can see."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from assistant.errors import NotFoundError
from assistant.library.catalog import NEWEST_FIRST, Page, after
from assistant.library.database import Library, each, listed
from assistant.library.scope import Scope
from assistant.library.selection import select


@dataclass(frozen=True, slots=True)
class Story:
    id: str
    title: str  # of its latest article
    places: tuple[str, ...]  # the most often named first
    first: str | None  # the span of its articles' dates
    last: str | None
    articles: int
    reports: int  # the copies of a wire story count once
    outlets: tuple[str, ...]
    arrived: str  # of its latest arrival


@dataclass(frozen=True, slots=True)
class Development:
    """What a scope holds of one story."""

    story: str
    reports: int
    arrived: str


def list_stories(
    library: Library, scope: Scope, cursor: str | None = None, limit: int = 50
) -> Page[Story]:
    """The stories with an article in the scope, the latest first, each described whole."""
    with library.reading() as db:
        chosen = select(db, scope)
        rows = db.execute(
            f"SELECT a.id, a.story FROM {chosen.rows()} "
            f"AND {after(library, scope, cursor)} AND NOT EXISTS ("
            "SELECT 1 FROM articles b INDEXED BY articles_by_story WHERE b.story = a.story "
            f"AND (b.dated, b.number) > (a.dated, a.number) AND {chosen.holds('b')}) "
            f"ORDER BY {NEWEST_FIRST} LIMIT :limit",
            chosen.values | {"cursor": cursor, "limit": limit + 1},
        ).fetchall()
        found = stories(library, [story for _, story in rows[:limit]], scope)
    return Page(tuple(found), rows[limit - 1][0] if len(rows) > limit else None)


def stories(library: Library, ids: Sequence[str], scope: Scope) -> list[Story]:
    """Those of the ids that have articles on the scope's shelves, in the order given."""
    return [found for id in ids if (found := _describe(library, id, scope.shelves))]


def story(library: Library, id: str, scope: Scope) -> Story:
    if found := _describe(library, id, scope.shelves):
        return found
    raise NotFoundError(f"There is no story {id[:40]}.")


def developments(library: Library, scope: Scope, limit: int) -> tuple[list[Development], int]:
    """The stories with the most reports in the scope, and how many stories it holds in all."""
    with library.reading() as db:
        chosen = select(db, scope)
        rows = db.execute(
            "SELECT a.story, count(DISTINCT a.report), max(a.arrived), count(*) OVER () "
            f"FROM {chosen.rows()} GROUP BY +a.story "
            "ORDER BY 2 DESC, count(*) DESC, max(a.dated) DESC, max(a.number) DESC LIMIT :limit",
            chosen.values | {"limit": limit},
        ).fetchall()
    return [Development(*row[:3]) for row in rows], rows[0][3] if rows else 0


def count_arrivals(
    library: Library, since: Mapping[str, str | None], scope: Scope
) -> dict[str, int]:
    """For each story, the reports in the scope that arrived after its stamp (None: ever)."""
    with library.reading() as db:
        chosen = select(db, scope)
        query = (
            "SELECT count(DISTINCT a.report) FROM articles a INDEXED BY articles_by_story "
            f"WHERE a.story = :story AND a.arrived > :stamp AND {chosen.holds()}"
        )
        return {
            story: db.execute(
                query, chosen.values | {"story": story, "stamp": stamp or ""}
            ).fetchone()[0]
            for story, stamp in since.items()
        }


def places(library: Library, scope: Scope, limit: int = 100) -> list[str]:
    """The commonest among the scope's latest articles."""
    with library.reading() as db:
        chosen = select(db, scope)
        rows = db.execute(
            f"SELECT a.place FROM {chosen.rows()} ORDER BY {NEWEST_FIRST} LIMIT 5000",
            chosen.values,
        )
        return list(_commonest([place for (place,) in rows])[:limit])


def _describe(library: Library, id: str, shelves: Sequence[str]) -> Story | None:
    with library.reading() as db:
        rows = db.execute(
            "SELECT iif(title = '', opening, title), place, outlet, "
            "iif(dated = arrived AND date IS NOT NULL, arrived, date), report, arrived "
            f"FROM articles WHERE story = :id AND state = 'live' AND +shelf IN {each('shelves')} "
            "ORDER BY dated, number",
            {"id": id, "shelves": listed(shelves)},
        ).fetchall()
    if not rows:
        return None
    titles, named, outlets, dates, reports, arrivals = zip(*rows, strict=True)
    span = [date for date in dates if date] or [None]
    return Story(
        id,
        titles[-1],
        _commonest(named),
        span[0],
        span[-1],
        len(rows),
        len(set(reports)),
        _commonest(outlets),
        max(arrivals),
    )


def _commonest(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for name, _ in Counter(filter(None, names)).most_common())
