"""What the library already holds of an arriving article."""

from dataclasses import dataclass

from assistant.articles import Article
from assistant.library.database import Connection
from assistant.library.texts import from_json
from assistant.revisions.identity import address_key

COMPARED = 6  # at one address: so many with its title, and so many of the latest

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


def states_of(db: Connection, content: str) -> frozenset[str]:
    rows = db.execute("SELECT state FROM articles WHERE content = ?", (content,))
    return frozenset(state for (state,) in rows)


def with_content(db: Connection, content: str, title: str) -> Version | None:
    """Of several, the latest with this title."""
    query = (
        f"SELECT {VERSION} FROM articles INDEXED BY articles_by_content JOIN texts USING (number) "
        "WHERE content = ? AND state = 'live' ORDER BY title = ? DESC, number DESC LIMIT 1"
    )
    row = db.execute(query, (content, title)).fetchone()
    return _version(row) if row else None


def at_address(db: Connection, article: Article, owner: str) -> list[Version]:
    """Those with its title first, and the latest first."""
    values = {"address": address_key(article), "shelf": owner, "title": article.title}
    return [_version(row) for row in db.execute(RIVALS, values)]


def is_latest(db: Connection, version: Version, owner: str) -> bool:
    """Whether no other article has come to its address since."""
    values = {"address": address_key(version.article), "shelf": owner, "number": version.number}
    return not db.execute(LATER, values).fetchone()


def _version(row: tuple[int, str, str, str, str, str]) -> Version:
    return Version(*row[:-1], from_json(row[-1]))
