"""Writing one article into the library: its version, its story and its search entries."""

from dataclasses import dataclass
from datetime import timedelta

import numpy as np

from assistant.articles import Article
from assistant.dates import moment, stamp
from assistant.library import index, merges, neighbours
from assistant.library.database import Connection
from assistant.library.scope import COMMON
from assistant.library.texts import as_json
from assistant.library.versions import Version
from assistant.revisions.identity import address_key, digest
from assistant.stories.fingerprints import Fingerprint, Signature, signature_of
from assistant.stories.profiles import Profile, Terms, idf
from assistant.stories.threads import Chances, Rule

CLOCK_TOLERANCE = timedelta(days=1)  # a date may run this far ahead of ours in another time zone
KEYWORDS_LOOKED_UP = 24
NO_FORMER = "{}"

Lineage = tuple[str, str]  # the columns `story` and `former`


@dataclass(frozen=True, slots=True)
class Arrival:
    content: str
    owner: str
    feed: str
    article: Article
    dateline: str  # the place in it
    place: str
    opening: str  # stands in for a missing title
    profile: Profile
    figures: Terms
    parties: Terms
    is_incident: bool
    lead: tuple[int, ...]
    is_long: bool


@dataclass(frozen=True, slots=True)
class Occasion:
    """Of one commit's arrivals."""

    arrived: str  # later than all before it, so that the last that a reader saw marks their place
    added: str  # by the clock


def occasion(db: Connection, now: str) -> Occasion:
    (last,) = db.execute("SELECT max(arrived) FROM articles").fetchone()
    arrived = max(moment(now), moment(last) + timedelta.resolution) if last else moment(now)
    return Occasion(stamp(arrived), stamp(moment(now)))


def file(
    db: Connection, arrival: Arrival, previous: Version | None, when: Occasion, rule: Rule
) -> str:
    """Returns its id. `previous` is the version that it revises."""
    article = arrival.article
    if previous:
        index.withdraw(db, previous.number)
        db.execute("UPDATE articles SET state = 'revised' WHERE number = ?", (previous.number,))
    believed = _believed_date(article, when.added)
    signature, stories, report = _thread(db, arrival, believed, when.added, rule)
    id, returning = _claim_id(db, arrival.content)
    inherited = _lineage(db, previous.id) if previous else returning
    story, former = inherited or _placed(db, stories or {id: 1.0}, report, arrival.owner, when)
    row = {
        "id": id,
        "content": arrival.content,
        "shelf": arrival.owner,
        "state": "live",
        "address": address_key(article),
        "feed": previous.feed if previous else arrival.feed,
        "revises": previous.id if previous else "",
        "story": story,
        "former": former,
        "report": report or id,
        "arrived": when.arrived,
        "added": when.added,
        "dated": believed or when.added,
        "date": article.date,
        "language": article.language,
        "title": article.title,
        "opening": arrival.opening,
        "url": article.url,
        "outlet": article.outlet,
        "place": arrival.place,
        "is_placed_by_text": not arrival.dateline,
        "is_long": arrival.is_long,
    }
    (number,) = db.execute(
        f"INSERT INTO articles ({', '.join(row)}) VALUES (:{', :'.join(row)}) RETURNING number", row
    ).fetchone()
    db.execute("INSERT INTO texts VALUES (?, ?)", (number, as_json(article)))
    index.enter(db, number, arrival.profile, signature)
    if previous:
        db.execute("UPDATE labels SET number = ? WHERE number = ?", (number, previous.number))
    return id


def _believed_date(article: Article, added: str) -> str | None:
    if article.date and moment(article.date) <= moment(added) + CLOCK_TOLERANCE:
        return stamp(moment(article.date))
    return None


def _thread(
    db: Connection, arrival: Arrival, believed: str | None, added: str, rule: Rule
) -> tuple[Signature, Chances, str | None]:
    # A common article looks at common ones only, so nothing private can shape its story.
    owners = sorted({COMMON, arrival.owner})
    profile, day = arrival.profile, index.day_of(believed or added)
    terms = np.unique(profile.terms)
    counts = index.frequencies(db, owners, terms)[0]
    weights = idf(terms, counts, sum(index.sizes(db, owners).values()))
    signature = signature_of(profile, arrival.figures, arrival.parties, weights)
    known = signature[counts[np.searchsorted(terms, signature["term"])] > 0][:KEYWORDS_LOOKED_UP]
    keywords = dict(zip(known["term"].tolist(), known["weight"].tolist(), strict=True))
    dated = day if believed else None
    own = Fingerprint(
        signature,
        profile.terms,
        profile.title,
        profile.vector,
        arrival.dateline,
        dated,
        arrival.is_incident,
        arrival.lead,
    )
    return signature, *neighbours.join(own, neighbours.nearest(db, owners, keywords, day), rule)


def _placed(
    db: Connection, stories: Chances, report: str | None, owner: str, when: Occasion
) -> Lineage:
    """A copy takes its original's past, since whoever has not heard the one has not the other."""
    story = merges.merge(db, stories, owner, when.arrived)
    original = _lineage(db, report) if report else None
    return original if original and original[0] == story else (story, NO_FORMER)


def _lineage(db: Connection, id: str) -> Lineage | None:
    row = db.execute("SELECT story, former FROM articles WHERE id = ?", (id,)).fetchone()
    return (row[0], row[1]) if row else None


def _claim_id(db: Connection, content: str) -> tuple[str, Lineage | None]:
    """A removed article that is added again has its id and story back, which readers remember."""
    id = content
    query = "SELECT number, story, former, state, content FROM articles WHERE id = ?"
    while holder := db.execute(query, (id,)).fetchone():
        number, story, former, state, its_content = holder
        if state in ("removed", "erased") and its_content == content:
            db.execute("DELETE FROM articles WHERE number = ?", (number,))
            db.execute("DELETE FROM texts WHERE number = ?", (number,))
            return id, (story, former)
        id = digest(id)  # for a version whose text has had that id before
    return id, None
