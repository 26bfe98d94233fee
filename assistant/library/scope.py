"""Which articles a read may see."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from assistant.dates import moment, stamp
from assistant.library.database import Connection

COMMON = ""
FEW_LABELLED = 500

Values = dict[str, str | int]


@dataclass(frozen=True, slots=True)
class Scope:
    """An article must pass every field that is set, and any one of a field's values."""

    shelves: tuple[str, ...] = (COMMON,)
    collections: tuple[str, ...] = ()
    feeds: tuple[str, ...] = ()
    articles: tuple[str, ...] = ()
    stories: tuple[str, ...] = ()
    place: str = ""
    since: str | None = None
    until: str | None = None  # inclusive: a day counts whole
    arrived_after: str | None = None
    arrived_by: str | None = None
    without_articles: tuple[str, ...] = ()
    without_stories: tuple[str, ...] = ()
    without_outlets: tuple[str, ...] = ()  # in any case of letters
    without_topics: tuple[str, ...] = ()  # all of whose words stand in a title and lead


def condition(db: Connection, scope: Scope, row: str = "a") -> tuple[str, Values]:
    """SQL that holds if `row` of `articles` is live and in the scope, and its named values."""
    clauses = {
        "shelves": f"+{row}.shelf IN {each('shelves')}",
        "collections": _labelled(db, row, "collection", scope.collections),
        "feeds": _labelled(db, row, "feed", scope.feeds),
        "articles": f"{row}.id IN {each('articles')}",
        "stories": f"{row}.story IN {each('stories')}",
        "place": f"{row}.place = :place",
        "since": f"{row}.dated >= :since",
        "until": f"{row}.dated <= :until",
        "arrived_after": f"{row}.arrived > :arrived_after",
        "arrived_by": f"+{row}.arrived <= :arrived_by",
        "without_articles": f"{row}.id NOT IN {each('without_articles')}",
        "without_stories": f"{row}.story NOT IN {each('without_stories')}",
        "without_outlets": f"{row}.outlet COLLATE NOCASE NOT IN {each('without_outlets')}",
        "without_topics": f"NOT EXISTS (SELECT 1 FROM search(:without_topics) "
        f"WHERE rowid = {row}.number)",
    }
    values = _values(scope)
    return " AND ".join([f"{row}.state = 'live'", *(clauses[name] for name in values)]), values


def each(name: str) -> str:
    """SQL for the items of the value `name`, which `listed` made."""
    return f"(SELECT value FROM json_each(:{name}))"


def listed(items: Iterable[str | int]) -> str:
    return json.dumps(list(items))


def _labelled(db: Connection, row: str, kind: str, names: tuple[str, ...]) -> str:
    """A few articles are best fetched by their label, and many best tested one by one."""
    name, labels = f"name IN {each(f'{kind}s')}", f"FROM labels WHERE kind = '{kind}'"
    probe = f"SELECT 1 {labels} AND {name} LIMIT 1 OFFSET {FEW_LABELLED}"
    if names and db.execute(probe, {f"{kind}s": listed(names)}).fetchone():
        return f"EXISTS (SELECT 1 {labels} AND +{name} AND number = {row}.number)"
    return f"{row}.number IN (SELECT number {labels} AND {name})"


def _values(scope: Scope) -> Values:
    values: Values = {"shelves": listed(scope.shelves)}
    for name in ("collections", "feeds", "articles", "stories"):
        if items := getattr(scope, name):
            values[name] = listed(items)
    for name in ("without_articles", "without_stories", "without_outlets"):
        if items := getattr(scope, name):
            values[name] = listed(items)
    for name in ("since", "until", "arrived_after", "arrived_by"):
        if date := getattr(scope, name):
            values[name] = stamp(moment(date))
    if scope.until and len(scope.until) <= len("2000-01-01"):
        values["until"] = stamp(moment(scope.until) + (timedelta(days=1) - timedelta.resolution))
    if scope.place:
        values["place"] = scope.place
    if scope.without_topics and (topics := _any_topic(scope.without_topics)):
        values["without_topics"] = topics
    return values


def _any_topic(topics: Iterable[str]) -> str:
    from assistant.library.index import HEAD, tokens
    from assistant.library.profiles import hashed_terms

    spelt = [tokens(hashed_terms(topic), HEAD) for topic in topics]
    return " OR ".join(f"({topic})" for topic in spelt if topic)
