"""Which articles a read may see."""

from dataclasses import dataclass
from datetime import UTC, datetime, time

from assistant.dates import moment, stamp
from assistant.errors import BadInputError
from assistant.library.database import Connection, each, listed

COMMON = ""
FEW = 500
DAY_LENGTH = len("2026-03-02")
BY_DAY = f"length({{a}}.date) = {DAY_LENGTH} AND {{a}}.dated != {{a}}.arrived"
NO_TOKEN = "none"
CLAUSES = {
    "articles": f"{{a}}.id IN {each('articles')}",
    "stories": f"{{a}}.story IN {each('stories')}",
    "place": "{a}.place = :place",
    # An article dated by day alone goes by the calendar day of the bound, in the bound's zone.
    "since": "{a}.dated >= min(:since, :since_day) "
    f"AND {{a}}.dated >= iif({BY_DAY}, :since_day, :since)",
    "until": "{a}.dated <= max(:until, :until_day) "
    f"AND {{a}}.dated <= iif({BY_DAY}, :until_day, :until)",
    "arrived_after": "{a}.arrived > :arrived_after",
    "arrived_by": "+{a}.arrived <= :arrived_by",
    "without_articles": f"{{a}}.id NOT IN {each('without_articles')}",
    "without_stories": f"{{a}}.story NOT IN {each('without_stories')}",
    "without_outlets": f"{{a}}.outlet COLLATE NOCASE NOT IN {each('without_outlets')}",
    "without_topics": "NOT EXISTS (SELECT 1 FROM search(:without_topics) WHERE rowid = {a}.number)",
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
    clauses += [CLAUSES[name].format(a=row) for name in values if name in CLAUSES]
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
    labels, named = f"FROM labels WHERE kind = '{kind}'", f"name IN {each(f'{kind}s')}"
    numbers = f"SELECT number {labels} AND shelf IN {each('shelves')} AND {named}"
    if db.execute(f"{numbers} LIMIT 1 OFFSET {FEW}", values).fetchone():
        return f"EXISTS (SELECT 1 {labels} AND +{named} AND number = {row}.number)"
    return f"{row}.number IN ({numbers})"


def _values(db: Connection, scope: Scope) -> Values:
    values: Values = {"shelves": listed(scope.shelves)}
    for name in Scope.__slots__:
        if value := getattr(scope, name):
            values[name] = listed(value) if isinstance(value, tuple) else value
    for name in values.keys() & {"since", "until", "arrived_after", "arrived_by"}:
        values[name], values[f"{name}_day"] = _bounds(getattr(scope, name), name == "until")
    if scope.without_topics:
        values["without_topics"] = _any_topic(db, scope)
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


def _any_topic(db: Connection, scope: Scope) -> str:
    from assistant.library.index import HEAD, sizes, tokens
    from assistant.library.profiles import hashed_terms

    spelt = [
        tokens(hashed_terms(topic, language), HEAD)
        for language in sizes(db, scope.shelves)
        for topic in scope.without_topics
    ]
    return " OR ".join(f"({topic})" for topic in spelt if topic) or NO_TOKEN
