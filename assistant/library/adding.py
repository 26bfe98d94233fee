"""Taking articles in. They are searchable, threaded and on the disk when `add` returns."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from enum import StrEnum

from assistant.articles import MAX_ARTICLE_CHARACTERS, Article, Filing
from assistant.dates import moment, stamp
from assistant.library import index
from assistant.library.database import Connection, Library
from assistant.library.identity import address_key, version_id
from assistant.library.profiles import Profile, profile_of
from assistant.library.scope import COMMON
from assistant.library.threading import Arrival, thread
from assistant.text.documents import analyze

ARTICLES_A_COMMIT = 200  # other writers wait for this many at most
CLOCK_TOLERANCE = timedelta(days=1)  # a date may run this far ahead of ours in another time zone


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


@dataclass(frozen=True, slots=True)
class _Read:
    article: Article
    id: str
    language: str
    place: str
    profile: Profile


def add(library: Library, articles: Sequence[Article], origin: Origin, now: str) -> list[Receipt]:
    """A receipt for each article, in order. A bad one does not harm the others."""
    receipts = []
    for start in range(0, len(articles), ARTICLES_A_COMMIT):
        batch = articles[start : start + ARTICLES_A_COMMIT]
        read = [_read(library, article, origin) for article in batch]
        with library.writing() as db:
            arrived = _arrival(db, now)
            for article, item in zip(batch, read, strict=True):
                receipt = item if isinstance(item, Receipt) else _file(db, item, origin, arrived)
                _label(db, receipt.id, article.collection, origin.feed)
                receipts.append(receipt)
    return receipts


def _read(library: Library, article: Article, origin: Origin) -> _Read | Receipt:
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
    return _Read(article, id, document.language, document.place, profile)


def _fault(article: Article) -> str:
    if len(article.text) > MAX_ARTICLE_CHARACTERS:
        return f"It is longer than {MAX_ARTICLE_CHARACTERS:,} characters."
    if "\0" in article.text:
        return "It is binary data, not text."
    try:
        _as_json(article).encode()
    except UnicodeEncodeError:
        return "It is not valid Unicode."
    try:
        if article.date:
            stamp(moment(article.date))
    except (ValueError, OverflowError):
        return f"Its date, {article.date[:40]!r}, is not in ISO 8601 form, such as 2026-03-02."
    return ""


def _duplicate(db: Connection, id: str, article: Article, origin: Origin) -> Receipt | None:
    state = db.execute("SELECT state FROM articles WHERE id = ?", (id,)).fetchone()
    latest = _latest_version(db, article, origin.shelf)
    if state == ("live",):
        return Receipt(id, Outcome.DUPLICATE, "It is in the library already.")
    if state and latest:
        return Receipt(latest[1], Outcome.DUPLICATE, "A later version is in the library.")
    if state and origin.feed:
        return Receipt(id, Outcome.DUPLICATE, "It was removed from the library.")
    if latest and origin.feed and not _came_from(db, latest[0], origin.feed):
        return Receipt(latest[1], Outcome.DUPLICATE, "It came from another source first.")
    return None


def _latest_version(db: Connection, article: Article, shelf: str) -> tuple[int, str, str] | None:
    latest: tuple[int, str, str] | None = db.execute(
        "SELECT number, id, story FROM articles INDEXED BY articles_by_address "
        "WHERE address = ? AND address != '' AND shelf = ? AND state = 'live'",
        (address_key(article), shelf),
    ).fetchone()
    return latest


def _came_from(db: Connection, number: int, feed: str) -> bool:
    query = "SELECT 1 FROM labels WHERE (number, kind, name) = (?, 'feed', ?)"
    return db.execute(query, (number, feed)).fetchone() is not None


def _arrival(db: Connection, now: str) -> str:
    """Later than all before it, so that the last one that a reader saw marks their place."""
    (last,) = db.execute("SELECT max(arrived) FROM articles").fetchone()
    return stamp(max(moment(now), moment(last) + timedelta.resolution) if last else moment(now))


def _file(db: Connection, read: _Read, origin: Origin, arrived: str) -> Receipt:
    article = read.article
    if known := _duplicate(db, read.id, article, origin):
        return known
    believed = article.date and moment(article.date) <= moment(arrived) + CLOCK_TOLERANCE
    dated = stamp(moment(article.date)) if article.date and believed else arrived
    previous = _latest_version(db, article, origin.shelf)
    if previous:
        index.withdraw(db, previous[0])
        db.execute("UPDATE articles SET state = 'revised' WHERE number = ?", previous[:1])
    arrival = Arrival(read.id, origin.shelf, read.profile, read.place, dated, bool(believed))
    threaded = thread(db, arrival)
    removed = db.execute(
        "DELETE FROM articles WHERE id = ? RETURNING number, story", (read.id,)
    ).fetchone()
    if removed:
        db.execute("DELETE FROM texts WHERE number = ?", removed[:1])
    row = {
        "id": read.id,
        "shelf": origin.shelf,
        "state": "live",
        "address": address_key(article),
        "revises": previous[1] if previous else "",
        "story": previous[2] if previous else removed[1] if removed else threaded.story,
        "report": threaded.report,
        "arrived": arrived,
        "dated": dated,
        "date": article.date or None,
        "language": read.language,
        "title": article.title,
        "url": article.url,
        "outlet": article.outlet,
        "place": read.place,
    }
    (number,) = db.execute(
        f"INSERT INTO articles ({', '.join(row)}) VALUES (:{', :'.join(row)}) RETURNING number", row
    ).fetchone()
    stored = replace(article, language=read.language, date=article.date or None)
    db.execute("INSERT INTO texts VALUES (?, ?)", (number, _as_json(stored)))
    index.enter(db, number, read.profile, threaded.keywords)
    if previous:
        db.execute("UPDATE labels SET number = ? WHERE number = ?", (number, previous[0]))
    return Receipt(read.id, Outcome.REVISED if previous else Outcome.ADDED)


def _label(db: Connection, id: str, collection: str, feed: str) -> None:
    db.executemany(
        "INSERT OR IGNORE INTO labels SELECT number, ?, ? FROM articles "
        "WHERE id = ? AND state = 'live'",
        [(*label, id) for label in (("collection", collection), ("feed", feed)) if id and label[1]],
    )


def _as_json(article: Article) -> str:
    return json.dumps(asdict(article), ensure_ascii=False)
