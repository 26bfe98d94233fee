"""What the library already holds of an arriving article."""

from dataclasses import dataclass
from datetime import timedelta

from assistant.articles import Article
from assistant.dates import moment
from assistant.library.database import Connection
from assistant.library.texts import from_json
from assistant.revisions.identity import address_key
from assistant.revisions.resemblance import resembles

COMPARED = 6  # at one address: so many with its title, and so many of the latest
OVERNIGHT = timedelta(hours=12)

VERSION = "number, id, content, feed, coalesce(nullif(added, ''), arrived), article"
AT_ADDRESS = "address = :address AND address != '' AND shelf = :shelf AND state = 'live'"
LATEST = f"ORDER BY number DESC LIMIT {COMPARED}"
RIVALS = f"""
    SELECT {VERSION} FROM articles JOIN texts USING (number) WHERE number IN (
        SELECT * FROM (SELECT number FROM articles INDEXED BY live_by_title
            WHERE {AT_ADDRESS} AND title = :title {LATEST})
        UNION SELECT * FROM (SELECT number FROM articles INDEXED BY live_by_address
            WHERE {AT_ADDRESS} {LATEST})
    ) ORDER BY title = :title DESC, number DESC"""
LATER = f"SELECT 1 FROM articles INDEXED BY live_by_address WHERE {AT_ADDRESS} AND number > :number"


@dataclass(frozen=True, slots=True)
class Version:
    """A live article."""

    number: int
    id: str
    content: str
    feed: str
    added: str
    article: Article


@dataclass(frozen=True, slots=True)
class Precedent:
    live: Version | None  # the article that the arrival repeats or revises
    states: frozenset[str]  # of the versions that have had its text
    is_latest: bool = True  # no other article has come to its address since


def precedent(db: Connection, article: Article, content: str, owner: str, now: str) -> Precedent:
    rows = db.execute("SELECT state FROM articles WHERE content = ?", (content,))
    states = frozenset(state for (state,) in rows)
    values = {"address": address_key(article), "shelf": owner, "title": article.title}
    if "live" in states:
        query = (
            f"SELECT {VERSION} FROM articles INDEXED BY articles_by_content "
            "JOIN texts USING (number) WHERE content = ? AND state = 'live'"
        )
        live = _version(db.execute(query, (content,)).fetchone())
        later = db.execute(LATER, values | {"number": live.number}).fetchone()
        return Precedent(live, states, is_latest=not later)
    rivals = [_version(row) for row in db.execute(RIVALS, values)]
    revised = (
        rival
        for rival in rivals
        if resembles(
            article,
            rival.article,
            is_shared=len(rivals) > 1,
            came_later=moment(now) - moment(rival.added) >= OVERNIGHT,
        )
    )
    return Precedent(next(revised, None), states)


def _version(row: tuple[int, str, str, str, str, str]) -> Version:
    return Version(*row[:-1], from_json(row[-1]))
