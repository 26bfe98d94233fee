"""Placing an arrival among the earlier articles most like it, at a cost that stays flat."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from math import log1p

import numpy as np

from assistant.library.database import Connection, each, listed
from assistant.library.index import day_of
from assistant.stories.fingerprints import SIGNATURE, Fingerprint, is_copy
from assistant.stories.profiles import TERM
from assistant.stories.thread_features import compare
from assistant.stories.threads import Chances, Rule

ARTICLES_A_KEYWORD = 6  # on each side of the arrival's day
NEIGHBOURS = 16
DISCOUNT_BY_DAYS = 0.15
UNMISTAKABLE_TERMS = 25  # a shorter text may be said again, word for word, of another event

ONE_SIDE = f"""
    SELECT keywords.term, day, number
    FROM json_each(:owners) owners, json_each(:terms) terms CROSS JOIN keywords
    WHERE shelf = owners.value AND term = terms.value AND (day, number) IN (
        SELECT day, number FROM keywords WHERE shelf = owners.value AND term = terms.value
        AND day {{}} :day ORDER BY day {{order}}, number {{order}} LIMIT {ARTICLES_A_KEYWORD})"""
NEAREST_IN_TIME = (
    f"{ONE_SIDE.format('<=', order='DESC')} UNION ALL {ONE_SIDE.format('>', order='ASC')}"
)


@dataclass(frozen=True, slots=True)
class Neighbour:
    story: str
    report: str
    fingerprint: Fingerprint


def nearest(
    db: Connection, owners: list[str], weights: dict[int, float], day: int
) -> list[Neighbour]:
    """The articles that share the most weight of keywords, among those nearest to `day`."""
    shared: dict[int, float] = defaultdict(float)
    values = {"owners": listed(owners), "terms": listed(weights), "day": day}
    for term, its_day, number in db.execute(NEAREST_IN_TIME, values):
        shared[number] += weights[term] / _discount(its_day - day)
    numbers = sorted(shared, key=shared.__getitem__, reverse=True)[:NEIGHBOURS]
    rows = db.execute(
        "SELECT story, report, signature, terms, title_terms, "
        "vector, iif(is_placed_by_text, '', place), iif(dated != added, dated, NULL) "
        f"FROM articles JOIN profiles USING (number) WHERE number IN {each('numbers')}",
        {"numbers": listed(numbers)},
    )
    return [Neighbour(story, report, _fingerprint(*rest)) for story, report, *rest in rows]


def join(own: Fingerprint, neighbours: list[Neighbour], rule: Rule) -> tuple[Chances, str | None]:
    """The stories that the article belongs to, and the report that it is a copy of."""
    if not neighbours:
        return {}, None
    if len(own.body) >= UNMISTAKABLE_TERMS:
        for neighbour in neighbours:
            if np.array_equal(own.body, neighbour.fingerprint.body):
                return {neighbour.story: 1.0}, neighbour.report
    comparison = compare(own, [neighbour.fingerprint for neighbour in neighbours])
    stories = rule(comparison, [neighbour.story for neighbour in neighbours])
    closest = neighbours[np.argmax(comparison.copied * [n.story in stories for n in neighbours])]
    copies = closest.story in stories and is_copy(own, closest.fingerprint)
    return stories, closest.report if copies else None


@lru_cache(4096)
def _discount(days: int) -> float:
    return 1 + DISCOUNT_BY_DAYS * log1p(abs(days))


def _fingerprint(
    signature: bytes, terms: bytes, title: int, vector: bytes, place: str, dated: str | None
) -> Fingerprint:
    return Fingerprint(
        np.frombuffer(signature, SIGNATURE),
        np.frombuffer(terms, TERM),
        title,
        np.frombuffer(vector, np.int8),
        place,
        day_of(dated) if dated else None,
    )
