"""Making common articles private. They keep their ids and stories."""

from collections.abc import Sequence

from assistant.articles import Article
from assistant.library import index
from assistant.library.database import Connection, Library, each, listed, reading, writing
from assistant.library.feeds import Feed
from assistant.library.offers import Offer, Origin, precedent_of
from assistant.library.scope import COMMON
from assistant.library.texts import from_json
from assistant.revisions.identity import address_key, content_key
from assistant.revisions.permalinks import Span

ARTICLES_A_COMMIT = 500

ANY_COMMON = "SELECT 1 FROM labels WHERE kind = 'feed' AND shelf = ? AND name = ?"
TOLD_IN_PUBLIC = """
    SELECT own.address FROM feed_items own JOIN feed_items other USING (digest)
    WHERE own.feed = :feed AND own.address != ''
    AND other.feed IN (SELECT id FROM feeds WHERE shelf = :common AND id != :feed)"""

VERSIONS = """
    WITH RECURSIVE versions (id) AS (
        SELECT ? UNION SELECT revises FROM articles JOIN versions USING (id))
    SELECT number FROM articles WHERE id IN versions"""


def take_back(library: Library, articles: Sequence[Article], owner: str, now: str) -> None:
    """Those that were added as common by hand, in these words or as earlier versions."""
    with writing(library) as db:
        for article in articles:
            # An undated file is the same document however it was edited, if the two resemble.
            vouched = {} if article.url or article.date else {address_key(article): Span.ALWAYS}
            offer = Offer(
                article, Origin(vouched=vouched), now, content_key(article, COMMON, ""), 0, {}
            )
            live = precedent_of(db, offer, article).live
            if live and not live.feed:
                _move(db, [number for (number,) in db.execute(VERSIONS, (live.id,))], owner, "")


def make_private(library: Library, feed: Feed) -> None:
    """One that a common feed gave in the same words stays."""
    with reading(library) as db:
        if not db.execute(ANY_COMMON, (COMMON, feed.id)).fetchone():
            return
        rows = db.execute(
            "SELECT number FROM articles WHERE shelf = :common AND feed = :feed "
            f"AND address NOT IN ({TOLD_IN_PUBLIC})",
            {"feed": feed.id, "common": COMMON},
        )
        numbers = [number for (number,) in rows]
    for start in range(0, len(numbers), ARTICLES_A_COMMIT):
        with writing(library) as db:
            _move(db, numbers[start : start + ARTICLES_A_COMMIT], feed.owner, feed.id)


def _move(db: Connection, numbers: list[int], owner: str, feed: str) -> None:
    rows = db.execute(
        "SELECT number, state, content, article FROM articles LEFT JOIN texts USING (number) "
        f"WHERE number IN {each('numbers')}",
        {"numbers": listed(numbers)},
    ).fetchall()
    for number, state, content, stored in rows:
        if state == "live":
            index.change_owner(db, number, owner)
        key = content_key(from_json(stored), owner, feed) if stored else content
        query = "UPDATE articles SET shelf = ?, content = ? WHERE number = ?"
        db.execute(query, (owner, key, number))
        db.execute("UPDATE labels SET shelf = ? WHERE number = ?", (owner, number))
