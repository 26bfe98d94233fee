"""Taking articles in. They are searchable, threaded and on the disk when `add` returns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum
from textwrap import shorten

from assistant.articles import MAX_ARTICLE_CHARACTERS, Article, Filing
from assistant.dates import moment, stamp
from assistant.library.database import Connection, Library
from assistant.library.filing import Arrival, as_json, file, live_version
from assistant.library.identity import version_id
from assistant.library.profiles import lead, profile_of
from assistant.library.scope import COMMON
from assistant.stories.threads import Rule, join_likeliest
from assistant.stories.traits import figures_of, opens_incident
from assistant.text.documents import analyze

ARTICLES_A_COMMIT = 200  # other writers wait for this many at most
OPENING = 100  # characters


class Outcome(StrEnum):
    ADDED = "added"
    REVISED = "revised"
    DUPLICATE = "duplicate"
    REJECTED = "rejected"


@dataclass(frozen=True, slots=True)
class Origin:
    """Only a shelf's holder adds to it: by hand, or through one of their feeds."""

    shelf: str = COMMON
    feed: str = ""


@dataclass(frozen=True, slots=True)
class Receipt:
    id: str  # empty if rejected
    status: Outcome
    reason: str = ""


def add(
    library: Library,
    articles: Sequence[Article],
    origin: Origin,
    now: str,
    rule: Rule = join_likeliest,
) -> list[Receipt]:
    """A receipt for each article, in order. A bad one does not harm the others."""
    receipts = []
    for start in range(0, len(articles), ARTICLES_A_COMMIT):
        batch = articles[start : start + ARTICLES_A_COMMIT]
        read = [_read(library, article, origin) for article in batch]
        with library.writing() as db:
            arrived = _arrival(db, now)
            for article, item in zip(batch, read, strict=True):
                if isinstance(item, Arrival):
                    item = _file(db, item, origin, arrived, rule)
                _label(db, item.id, article.collection, origin.feed)
                receipts.append(item)
    return receipts


def _read(library: Library, article: Article, origin: Origin) -> Arrival | Receipt:
    """The slow part, done while others may still write."""
    if fault := _fault(article):
        return Receipt("", Outcome.REJECTED, fault)
    id = version_id(article, origin.shelf, origin.feed)
    with library.reading() as db:
        if known := _duplicate(db, id, article, origin):
            return known
    document = analyze(article, Filing(id))
    if not document.sentences:
        return Receipt("", Outcome.REJECTED, "It has no words.")
    profile = profile_of(document, library.encoder)
    opening = "" if article.title else shorten(lead(document)[0].text, OPENING, placeholder="…")
    stored = replace(article, language=document.language, date=article.date or None)
    return Arrival(
        id,
        origin.shelf,
        origin.feed,
        stored,
        document.place,
        opening,
        profile,
        figures_of(document),
        opens_incident(document),
    )


def _fault(article: Article) -> str:
    if len(article.title) + len(article.text) > MAX_ARTICLE_CHARACTERS:
        return f"It is longer than {MAX_ARTICLE_CHARACTERS:,} characters."
    if "\0" in article.text:
        return "It is binary data, not text."
    try:
        as_json(article).encode()
    except UnicodeEncodeError:
        return "It is not valid Unicode."
    date = article.date or ""
    try:
        if date:
            stamp(moment(date))
    except (ValueError, OverflowError):
        return f"Its date, {date[:40]!r}, is not in ISO 8601 form, such as 2026-03-02."
    return ""


def _duplicate(db: Connection, id: str, article: Article, origin: Origin) -> Receipt | None:
    state = db.execute("SELECT state FROM articles WHERE id = ?", (id,)).fetchone()
    latest = live_version(db, article, origin.shelf)
    if state == ("live",):
        return Receipt(id, Outcome.DUPLICATE, "It is in the library already.")
    # A file is whatever it now holds. A page's old copies keep turning up in archives and caches.
    if state and latest and (article.url or origin.feed):
        return Receipt(latest.id, Outcome.DUPLICATE, "A later version is in the library.")
    if state and origin.feed:
        return Receipt(id, Outcome.DUPLICATE, "It was removed from the library.")
    if latest and origin.feed and origin.feed != latest.feed:
        return Receipt(latest.id, Outcome.DUPLICATE, "It came from another source first.")
    return None


def _arrival(db: Connection, now: str) -> str:
    """Later than all before it, so that the last one that a reader saw marks their place."""
    (last,) = db.execute("SELECT max(arrived) FROM articles").fetchone()
    return stamp(max(moment(now), moment(last) + timedelta.resolution) if last else moment(now))


def _file(db: Connection, arrival: Arrival, origin: Origin, arrived: str, rule: Rule) -> Receipt:
    # Another writer, or an article earlier in this batch, may have brought it meanwhile.
    if known := _duplicate(db, arrival.id, arrival.article, origin):
        return known
    revised = file(db, arrival, arrived, rule)
    return Receipt(arrival.id, Outcome.REVISED if revised else Outcome.ADDED)


def _label(db: Connection, id: str, collection: str, feed: str) -> None:
    db.executemany(
        "INSERT OR IGNORE INTO labels SELECT number, ?, ?, shelf FROM articles "
        "WHERE id = ? AND state = 'live'",
        [(*label, id) for label in (("collection", collection), ("feed", feed)) if id and label[1]],
    )
