"""The feeds that are followed, how each is doing, and the hosts that asked for a pause."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields, replace

from assistant.dates import moment, now
from assistant.library.database import Library, reading, writing
from assistant.library.scope import COMMON
from assistant.revisions.identity import digest

TROUBLES_NAMED = 20


@dataclass(frozen=True, slots=True)
class Feed:
    id: str
    follower: str
    owner: str  # where its articles go
    url: str  # may hold a secret, so only its follower ever sees it
    given_url: str  # before any permanent redirect
    trusted_host: str = ""  # typed by the owner, so it may be a private one
    title: str = ""
    collection: str = ""
    etag: str = ""
    modified: str = ""
    checked: str | None = None
    succeeded: str | None = None
    due: str | None = None  # none once it is gone for good
    not_before: str | None = None  # as its server asked with Retry-After
    failures: int = 0
    failing_since: str | None = None
    error: str = ""
    gap_start: str | None = None
    gap_end: str | None = None

    @property
    def trouble(self) -> str:
        """What is wrong, as the rest of a sentence that opens with its name."""
        if self.error and self.failing_since:
            return f"has been failing since {_minute(self.failing_since)}: {self.error}"
        if self.gap_start and self.gap_end:
            period = f"{_minute(self.gap_start)} and {_minute(self.gap_end)}"
            return f"has a possible gap: items published between {period} may be missing"
        return ""


COLUMNS = ", ".join(field.name for field in fields(Feed)).replace("owner", "shelf")
MARKS = ", ".join("?" for _ in fields(Feed))


def all_feeds(library: Library) -> list[Feed]:
    with reading(library) as db:
        return [Feed(*row) for row in db.execute(f"SELECT {COLUMNS} FROM feeds ORDER BY rowid")]


def insert_feeds(library: Library, feeds: Sequence[Feed]) -> list[Feed]:
    """As they are stored: one that its follower has had before gets its earlier id."""
    stored = []
    with writing(library) as db:
        for feed in feeds:
            query = "SELECT id FROM former_feeds WHERE address IN (?, ?)"
            (id,) = db.execute(query, _addresses(feed)).fetchone() or (feed.id,)
            db.execute("DELETE FROM former_feeds WHERE id = ?", (id,))
            stored.append(replace(feed, id=id))
        db.executemany(f"INSERT INTO feeds ({COLUMNS}) VALUES ({MARKS})", map(astuple, stored))
    return stored


def update_feed(library: Library, feed: Feed) -> None:
    """Does nothing if the feed was unfollowed meanwhile."""
    with writing(library) as db:
        query = f"UPDATE feeds SET ({COLUMNS}) = ({MARKS}) WHERE id = ?"
        db.execute(query, (*astuple(feed), feed.id))


def delete_feed(library: Library, feed: Feed) -> None:
    """Its articles stay."""
    with writing(library) as db:
        db.execute("DELETE FROM feeds WHERE id = ?", (feed.id,))
        db.execute("DELETE FROM feed_items WHERE feed = ?", (feed.id,))
        db.executemany(
            "INSERT OR REPLACE INTO former_feeds VALUES (?, ?)",
            [(address, feed.id) for address in _addresses(feed)],
        )


def feed_troubles(library: Library, user: str) -> list[str]:
    """A sentence for each feed that fails or has a gap, of those whose articles the user reads."""
    with reading(library) as db:
        rows = db.execute(
            f"SELECT {COLUMNS} FROM feeds WHERE (error != '' OR gap_end IS NOT NULL) "
            "AND (follower = ? OR shelf = ?) ORDER BY title, id",
            (user, COMMON),
        ).fetchall()
    feeds = [Feed(*row) for row in rows]
    named = [f"{_name(feed, user)} {feed.trouble}." for feed in feeds[:TROUBLES_NAMED]]
    others = len(feeds) - len(named)
    return [*named, f"{others:,} more are in trouble; see `tidings feeds`."] if others else named


def pause_host(library: Library, host: str, until: str) -> None:
    with writing(library) as db:
        db.execute("DELETE FROM pauses WHERE until <= ?", (now(),))
        db.execute(
            "INSERT INTO pauses VALUES (?, ?) "
            "ON CONFLICT (host) DO UPDATE SET until = max(until, excluded.until)",
            (host, until),
        )


def paused_hosts(library: Library) -> dict[str, str]:
    with reading(library) as db:
        return dict(db.execute("SELECT host, until FROM pauses"))


def _addresses(feed: Feed) -> list[str]:
    """Digests, since an address may hold a secret."""
    return [digest(feed.follower, url) for url in (feed.url, feed.given_url)]


def _name(feed: Feed, user: str) -> str:
    if feed.title:
        return feed.title
    return f"Feed {feed.id}" if feed.follower == user else "A feed of the common library"


def _minute(date: str) -> str:
    return f"{moment(date):%Y-%m-%d %H:%M} UTC"
