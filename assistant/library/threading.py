"""Finding the story that an arriving article belongs to."""

from dataclasses import dataclass

import numpy as np

from assistant.library import index
from assistant.library.database import Connection
from assistant.library.profiles import VECTOR_SCALE, Profile, Terms
from assistant.library.scope import COMMON, each, listed

KEYWORDS = 12


@dataclass(frozen=True, slots=True)
class Arrival:
    id: str
    shelf: str
    profile: Profile
    place: str
    dated: str
    has_date: bool


@dataclass(frozen=True, slots=True)
class Threaded:
    story: str
    report: str
    keywords: Terms


def thread(db: Connection, arrival: Arrival) -> Threaded:
    shelves = sorted({COMMON, arrival.shelf})
    terms, counts = np.unique(arrival.profile.terms, return_counts=True)
    rarity = np.log(1000 + sum(index.sizes(db, shelves).values())) - np.log1p(
        index.frequencies(db, shelves, terms)
    )
    keywords = terms[np.argsort(-rarity * (1 + np.log(counts)), kind="stable")[:KEYWORDS]]
    day = index.day_of(arrival.dated)
    rows = db.execute(
        f"SELECT story, report, vector, terms FROM (SELECT number FROM keywords "
        f"WHERE shelf IN {each('shelves')} AND term IN {each('terms')} "
        "AND day BETWEEN :day - 30 AND :day + 30 GROUP BY number ORDER BY count(*) DESC LIMIT 10) "
        "JOIN articles USING (number) JOIN profiles USING (number)",
        {"shelves": listed(shelves), "terms": listed(keywords.tolist()), "day": day},
    )
    best, story, report = 0.62, arrival.id, arrival.id
    for other_story, other_report, vector, other in rows:
        near = np.frombuffer(vector, np.int8) @ (arrival.profile.vector / VECTOR_SCALE**2)
        if other == arrival.profile.terms.tobytes():
            return Threaded(other_story, other_report, keywords)
        if near > best:
            best, story = near, other_story
    return Threaded(story, report, keywords)
