"""The items that each feed has delivered, and which of them still await their page."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields

from assistant.articles import Article
from assistant.library.database import Library, reading, writing
from assistant.library.feeds import Feed
from assistant.library.texts import load_articles

ITEMS_REMEMBERED = 5_000  # for each feed


@dataclass(frozen=True, slots=True)
class FeedItem:
    """What is remembered of one item. It holds no text, so that removing the article is enough."""

    key: str  # a digest of what names it
    digest: str  # of its words
    link: str  # a digest too; empty where its link is not its identity
    date: str | None  # as the feed last gave it; none if that was not recorded
    address: str  # its article's `address_key`
    whole: bool | None  # whether its article is more than a teaser; none if that was not recorded
    page: str = ""  # the address of a page that is still to be read
    tries: int = 0  # requests for the page since one last brought anything
    due: str = ""  # the page is not asked for before this


COLUMNS = ", ".join(field.name for field in fields(FeedItem))
MARKS = ", ".join("?" for _ in fields(FeedItem))


def list_feed_items(library: Library, feed: Feed) -> list[FeedItem]:
    with reading(library) as db:
        query = f"SELECT {COLUMNS} FROM feed_items WHERE feed = ? ORDER BY number"
        return [FeedItem(*row) for row in db.execute(query, (feed.id,))]


def awaiting_pages(library: Library, feed: Feed, now: str, limit: int) -> list[FeedItem]:
    """The latest of those whose page is due, oldest first."""
    with reading(library) as db:
        rows = db.execute(
            f"SELECT {COLUMNS} FROM feed_items WHERE feed = ? AND page != '' AND due <= ? "
            "ORDER BY number DESC LIMIT ?",
            (feed.id, now, limit),
        )
        return [FeedItem(*row) for row in rows][::-1]


def article_at(library: Library, feed: Feed, address: str) -> Article | None:
    """The live article at an address; of several, the latest that this feed brought."""
    with reading(library) as db:
        ids = db.execute(
            "SELECT id FROM articles INDEXED BY articles_by_address "
            "WHERE address = ? AND address != '' AND shelf = ? AND state = 'live' "
            "ORDER BY feed = ? DESC, number DESC LIMIT 1",
            (address, feed.owner, feed.id),
        ).fetchone()
        return load_articles(library, ids)[ids[0]] if ids else None


def record_feed_items(library: Library, feed: Feed, deliveries: Sequence[FeedItem]) -> None:
    if not deliveries:
        return
    with writing(library) as db:
        db.executemany(
            f"INSERT OR REPLACE INTO feed_items (feed, {COLUMNS}) "
            f"SELECT id, {MARKS} FROM feeds WHERE id = ?",
            [(*astuple(delivery), feed.id) for delivery in deliveries],
        )
        db.execute(
            "DELETE FROM feed_items WHERE number IN (SELECT number FROM feed_items "
            "WHERE feed = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
            (feed.id, ITEMS_REMEMBERED),
        )
