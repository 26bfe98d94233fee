"""A scope as SQL."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from datetime import UTC, datetime, time
from sqlite3 import Cursor

from assistant.dates import DAY_LENGTH, moment, stamp
from assistant.errors import BadInputError
from assistant.library import merges
from assistant.library.database import Connection, Library, each, listed, reading
from assistant.library.index import sizes, tokens
from assistant.library.scope import Scope
from assistant.stories.profiles import LEAD_TERMS, TERM, hashed_terms

FEW = 2000
OWNED = f"SELECT total(articles) FROM sizes WHERE shelf IN {each('owners')}"
BY_DAY = f"length({{a}}.date) = {DAY_LENGTH} AND {{a}}.dated != {{a}}.added"
# An article dated by day alone goes by the calendar day of the bound, in the bound's zone.
SINCE = (
    f"{{a}}.dated >= min(:since, :since_day) AND {{a}}.dated >= iif({BY_DAY}, :since_day, :since)"
)
OR_SINCE = SINCE.replace(":since", ":or_since")
BY_OUTLET = (
    "FROM articles INDEXED BY articles_by_outlet "
    f"WHERE shelf IN {each('owners')} AND state = 'live' AND outlet != ''"
)
LABELS = {
    field: f"FROM labels WHERE kind = '{kind}' AND shelf IN {each('owners')} "
    f"AND name IN {each(field)}"
    for field, kind in (("collections", "collection"), ("feeds", "feed"))
} | {"outlets": f"{BY_OUTLET} AND outlet IN {each('outlets')}"}
STORY_WHEN = "coalesce((SELECT key FROM json_each({{a}}.former) WHERE {} LIMIT 1), {{a}}.story)"
CLAUSES = {
    "owners": f"{{a}}.shelf IN {each('owners')}",
    "collections": "EXISTS (SELECT 1 FROM labels WHERE number = {a}.number "
    f"AND kind = 'collection' AND +name IN {each('collections')})",
    "feeds": "EXISTS (SELECT 1 FROM labels WHERE number = {a}.number "
    f"AND kind = 'feed' AND +name IN {each('feeds')})",
    "articles": f"{{a}}.id IN {each('articles')}",
    "stories": f"{{a}}.story IN {each('stories')}",
    "stories_then": f"{STORY_WHEN.format('value > :arrived_by')} IN {each('stories_then')}",
    "outlets": f"+{{a}}.outlet IN {each('outlets')}",
    "place": "{a}.place = :place",
    "since": SINCE,
    "until": "{a}.dated <= max(:until, :until_day) "
    f"AND {{a}}.dated <= iif({BY_DAY}, :until_day, :until)",
    "arrived_after": "{a}.arrived > :arrived_after",
    "or_since": f"({{a}}.arrived > :or_arrived_after OR {OR_SINCE})",
    "arrived_by": "{a}.arrived <= :arrived_by",
    "without_articles": f"{{a}}.id NOT IN {each('without_articles')}",
    "without_stories": f"{{a}}.story NOT IN {each('without_stories')}",
    "muted": f"({{a}}.story NOT IN {each('muted')} OR {{a}}.arrived < (SELECT part.value "
    f"FROM json_each(:muted_from) part WHERE part.key = {STORY_WHEN.format('true')}))",
    "without_outlets": f"{{a}}.outlet COLLATE NOCASE NOT IN {each('without_outlets')}",
    "without_topics": "NOT EXISTS (SELECT 1 FROM profiles, json_each(:without_topics) topic "
    "WHERE number = {a}.number AND NOT EXISTS (SELECT 1 FROM json_each(topic.value) term "
    "WHERE NOT instr(hex(substr(terms, 1, :term_bytes * (title_terms + :lead))), term.value)))",
}

Values = dict[str, str | int | None]


@dataclass(frozen=True, slots=True)
class Filter:
    """The live articles in a scope."""

    db: Connection
    scope: Scope
    values: Values

    def execute(self, query: str, **values: str | int | None) -> Cursor:
        """SQL made from `holds` or `rows`, whose values are given along with these."""
        return self.db.execute(query, self.values | values)

    def holds(self, row: str = "a") -> str:
        """The test of one row of `articles`."""
        clauses = [CLAUSES[name].format(a=row) for name in self.values if name in CLAUSES]
        return " AND ".join([f"{row}.state = 'live'", *clauses])

    def rows(self, index: str = "articles_by_date") -> str:
        """All of them as `a`, to follow FROM. `index` is walked unless they are few."""
        return f"{self.narrow_source() or f'articles a INDEXED BY {index}'} WHERE {self.holds()}"

    def narrow_source(self) -> str | None:
        """The short way to them, if any. SQLite's planner cannot tell a small set from a large."""
        given = self.values.keys()
        if "articles" in given:
            ids = "(SELECT DISTINCT value AS wanted FROM json_each(:articles))"
            return f"{ids} CROSS JOIN articles a ON a.id = wanted"
        if "stories" in given:
            return "articles a INDEXED BY articles_by_story"
        if "or_since" in given:
            numbers = (
                "SELECT number AS wanted FROM articles WHERE arrived > :or_arrived_after UNION "
                f"SELECT number FROM articles a WHERE state = 'live' AND {OR_SINCE.format(a='a')}"
            )
            return f"({numbers}) CROSS JOIN articles a NOT INDEXED ON a.number = wanted"
        if "arrived_after" in given and self._few("FROM articles WHERE arrived > :arrived_after"):
            return "articles a INDEXED BY articles_by_arrival"
        for field, labels in LABELS.items():
            if field in given and self._few(labels):
                numbers = f"(SELECT DISTINCT number AS wanted {labels})"
                return f"{numbers} CROSS JOIN articles a NOT INDEXED ON a.number = wanted"
        if "place" in given:
            return "articles a INDEXED BY articles_by_place"
        few = self.execute(OWNED).fetchone()[0] <= FEW
        return "articles a INDEXED BY articles_by_shelf" if few else None

    def _few(self, rows: str) -> bool:
        return not self.execute(f"SELECT 1 {rows} LIMIT 1 OFFSET {FEW}").fetchone()


@contextmanager
def filtered(library: Library, scope: Scope) -> Iterator[Filter]:
    with reading(library) as db:
        yield filter_for(db, scope)


def filter_for(db: Connection, scope: Scope) -> Filter:
    values: Values = {"owners": listed(scope.owners)}
    for field in fields(scope):
        if value := getattr(scope, field.name):
            values[field.name] = listed(value) if isinstance(value, tuple) else value
    for name in values.keys() & {"since", "or_since", "until", "arrived_after", "arrived_by"}:
        values[name], values[f"{name}_day"] = _bounds(getattr(scope, name), name == "until")
    if scope.or_since:
        values["or_arrived_after"] = values.pop("arrived_after")
    if scope.without_topics:
        values |= _topics(db, scope)
    return Filter(db, scope, values | _stories(db, scope, str(values.get("arrived_by", ""))))


def _stories(db: Connection, scope: Scope, arrived_by: str) -> Values:
    """Those that the scope names, by the ids that they have now."""
    named = {
        "stories": scope.stories,
        "without_stories": scope.without_stories,
        "muted": tuple(id for id, _ in scope.muted),
    }
    values: Values = {
        name: listed(merges.resolved(db, ids, scope.owners)) for name, ids in named.items() if ids
    }
    if scope.stories and arrived_by:
        then = (merges.resolved_at(db, id, scope.owners, arrived_by) for id in scope.stories)
        values["stories_then"] = listed(then)
    if scope.muted:
        values["muted_from"] = json.dumps(merges.muted_from(db, scope.muted, scope.owners))
    return values


def _bounds(date: str, is_end: bool) -> tuple[str, str]:
    """The stamps of the moment and of its day. As an end, a day alone means its last moment."""
    try:
        when = moment(date)
        if is_end and len(date) <= DAY_LENGTH:
            when = datetime.combine(when, time.max, UTC)
        return stamp(when), stamp(datetime.combine(when, time.min, UTC))
    except (ValueError, OverflowError) as error:
        raise BadInputError(f"{date[:40]!r} is not a date such as 2026-03-02.") from error


def _topics(db: Connection, scope: Scope) -> Values:
    topics = [
        tokens(hashed_terms(topic, language), "").upper().split()
        for language in sizes(db, scope.owners)
        for topic in scope.without_topics
    ]
    spelt = json.dumps(list(filter(None, topics)))
    return {"without_topics": spelt, "term_bytes": TERM.itemsize, "lead": LEAD_TERMS}
