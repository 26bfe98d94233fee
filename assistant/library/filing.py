"""Writing one article into the library: its version, its story and its search entries."""

import json
from dataclasses import dataclass, fields
from datetime import timedelta

import numpy as np

from assistant.articles import Article
from assistant.dates import moment, stamp
from assistant.library import index, neighbours
from assistant.library.database import Connection
from assistant.library.identity import address_key
from assistant.library.profiles import Profile, Terms, idf
from assistant.library.scope import COMMON
from assistant.stories.threads import Rule
from assistant.stories.traits import Signature, Traits, signature_of

CLOCK_TOLERANCE = timedelta(days=1)  # a date may run this far ahead of ours in another time zone
KEYWORDS_LOOKED_UP = 24


@dataclass(frozen=True, slots=True)
class Arrival:
    id: str
    shelf: str
    feed: str
    article: Article
    place: str
    opening: str  # stands in for a missing title
    profile: Profile
    figures: Terms
    is_incident: bool


@dataclass(frozen=True, slots=True)
class Version:
    number: int
    id: str
    story: str
    feed: str


def live_version(db: Connection, article: Article, shelf: str) -> Version | None:
    """What the shelf now holds at the article's address."""
    row = db.execute(
        "SELECT number, id, story, feed FROM articles INDEXED BY articles_by_address "
        "WHERE address = ? AND address != '' AND shelf = ? AND state = 'live'",
        (address_key(article), shelf),
    ).fetchone()
    return Version(*row) if row else None


def file(db: Connection, arrival: Arrival, arrived: str, rule: Rule) -> Version | None:
    """Returns the version that it revises."""
    article = arrival.article
    previous = live_version(db, article, arrival.shelf)
    if previous:
        index.withdraw(db, previous.number)
        db.execute("UPDATE articles SET state = 'revised' WHERE number = ?", (previous.number,))
    believed = _believed_date(article, arrived)
    signature, story, report = _thread(db, arrival, believed, arrived, rule)
    former_story = _forget_removal(db, arrival.id)
    row = {
        "id": arrival.id,
        "shelf": arrival.shelf,
        "state": "live",
        "address": address_key(article),
        "feed": previous.feed if previous else arrival.feed,
        "revises": previous.id if previous else "",
        "story": previous.story if previous else former_story or story or arrival.id,
        "report": report or arrival.id,
        "arrived": arrived,
        "dated": believed or arrived,
        "date": article.date,
        "language": article.language,
        "title": article.title,
        "opening": arrival.opening,
        "url": article.url,
        "outlet": article.outlet,
        "place": arrival.place,
    }
    (number,) = db.execute(
        f"INSERT INTO articles ({', '.join(row)}) VALUES (:{', :'.join(row)}) RETURNING number", row
    ).fetchone()
    db.execute("INSERT INTO texts VALUES (?, ?)", (number, as_json(article)))
    index.enter(db, number, arrival.profile, signature)
    if previous:
        db.execute("UPDATE labels SET number = ? WHERE number = ?", (number, previous.number))
    return previous


def as_json(article: Article) -> str:
    return json.dumps(
        {f.name: getattr(article, f.name) for f in fields(article)}, ensure_ascii=False
    )


def _believed_date(article: Article, arrived: str) -> str | None:
    if article.date and moment(article.date) <= moment(arrived) + CLOCK_TOLERANCE:
        return stamp(moment(article.date))
    return None


def _thread(
    db: Connection, arrival: Arrival, believed: str | None, arrived: str, rule: Rule
) -> tuple[Signature, str | None, str | None]:
    # A common article looks at common ones only, so nothing private can shape its story.
    shelves = sorted({COMMON, arrival.shelf})
    profile, day = arrival.profile, index.day_of(believed or arrived)
    terms = np.unique(profile.terms)
    counts = index.frequencies(db, shelves, terms)[0]
    weights = idf(terms, counts, sum(index.sizes(db, shelves).values()))
    signature = signature_of(profile, arrival.figures, weights)
    known = signature[counts[np.searchsorted(terms, signature["term"])] > 0][:KEYWORDS_LOOKED_UP]
    keywords = dict(zip(known["term"].tolist(), known["weight"].tolist(), strict=True))
    body = profile.terms[profile.title :]
    dated = day if believed else None
    traits = Traits(signature, body, profile.vector, arrival.place, dated, arrival.is_incident)
    return signature, *neighbours.join(traits, neighbours.nearest(db, shelves, keywords, day), rule)


def _forget_removal(db: Connection, id: str) -> str | None:
    """An article that is added again returns to its story, of which readers have memories."""
    row = db.execute("DELETE FROM articles WHERE id = ? RETURNING number, story", (id,)).fetchone()
    if row:
        db.execute("DELETE FROM texts WHERE number = ?", row[:1])
    return row[1] if row else None
