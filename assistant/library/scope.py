"""Which articles a read may see."""

from dataclasses import dataclass
from datetime import timedelta

from assistant.dates import moment, stamp
from assistant.errors import BadInputError
from assistant.library.database import Connection, each, listed

COMMON = ""
FEW = 500
DAY, DAY_LENGTH = timedelta(days=1), len("2026-03-02")
NO_TOKEN = "none"
CLAUSES = {
    "articles": f"{{row}}.id IN {each('articles')}",
    "stories": f"{{row}}.story IN {each('stories')}",
    "place": "{row}.place = :place",
    "since": "{row}.dated >= :since",
    "until": "{row}.dated <= :until",
    "arrived_after": "{row}.arrived > :arrived_after",
    "arrived_by": "+{row}.arrived <= :arrived_by",
    "without_articles": f"{{row}}.id NOT IN {each('without_articles')}",
    "without_stories": f"{{row}}.story NOT IN {each('without_stories')}",
    "without_outlets": f"{{row}}.outlet COLLATE NOCASE NOT IN {each('without_outlets')}",
    "without_topics": "NOT EXISTS (SELECT 1 FROM search(:without_topics) WHERE rowid = {row}.number)",
}

Values = dict[str, str | int | None]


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
    values = _values(db, scope)
    clauses = [f"{row}.state = 'live'", _shelved(db, row, values, scope)]
    clauses += [CLAUSES[name].format(row=row) for name in values if name in CLAUSES]
    kinds = [kind for kind in ("collection", "feed") if f"{kind}s" in values]
    return " AND ".join(clauses + [_labelled(db, row, kind, values) for kind in kinds]), values


def _shelved(db: Connection, row: str, values: Values, scope: Scope) -> str:
    """A few articles are best fetched by shelf or label, and many best tested one by one.

    SQLite cannot tell which it faces; a `+` before a column keeps it from using that index.
    """
    shelved = f"shelf IN {each('shelves')}"
    (size,) = db.execute(f"SELECT total(articles) FROM sizes WHERE {shelved}", values).fetchone()
    return f"{'+' if size > FEW or scope.articles or scope.stories else ''}{row}.{shelved}"


def _labelled(db: Connection, row: str, kind: str, values: Values) -> str:
    named, labels = f"name IN {each(f'{kind}s')}", f"FROM labels WHERE kind = '{kind}'"
    if db.execute(f"SELECT 1 {labels} AND {named} LIMIT 1 OFFSET {FEW}", values).fetchone():
        return f"EXISTS (SELECT 1 {labels} AND +{named} AND number = {row}.number)"
    return f"{row}.number IN (SELECT number {labels} AND {named})"


def _values(db: Connection, scope: Scope) -> Values:
    values: Values = {"shelves": listed(scope.shelves)}
    for name in Scope.__slots__:
        if value := getattr(scope, name):
            values[name] = listed(value) if isinstance(value, tuple) else value
    for name in values.keys() & {"since", "until", "arrived_after", "arrived_by"}:
        values[name] = _bound(getattr(scope, name), whole_day=name == "until")
    if scope.without_topics:
        values["without_topics"] = _any_topic(db, scope)
    return values


def _bound(date: str, whole_day: bool) -> str:
    try:
        rest = DAY - timedelta.resolution if whole_day and len(date) <= DAY_LENGTH else timedelta()
        return stamp(moment(date) + rest)
    except (ValueError, OverflowError) as error:
        raise BadInputError(f"{date[:40]!r} is not a date such as 2026-03-02.") from error


def _any_topic(db: Connection, scope: Scope) -> str:
    from assistant.library.index import HEAD, sizes, tokens
    from assistant.library.profiles import hashed_terms

    spelt = [
        tokens(hashed_terms(topic, language), HEAD)
        for language in sizes(db, scope.shelves)
        for topic in scope.without_topics
    ]
    return " OR ".join(f"({topic})" for topic in spelt if topic) or NO_TOKEN
