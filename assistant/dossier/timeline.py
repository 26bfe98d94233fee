"""The turning points of a story: the facts that its reports led with, and went on repeating."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from assistant.answers import Line
from assistant.dossier.tellings import Tellings, line_at
from assistant.facts.order import chronology
from assistant.models.network import Floats
from assistant.novelty import Knowledge
from assistant.summarizer.leaning import stands_alone
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.salience.scoring import opening_scores

FEWEST, MOST = 5, 16  # entries, as the story grows
SUPPORT_POWER = 0.5
SAME_DAY_SHARE = 0.5  # what a fact counts for, for each entry that its day already has
WEAKEST = 0.12  # beside the best
REPEATS_FROM = 0.3  # redundancy


def turning_points(
    pool: Pool, facts: Sequence[Tellings], merits: Floats, most: int = 0
) -> tuple[Line, ...]:
    scores = dict(_entry(pool, fact, merits) for fact in facts)
    floor = WEAKEST * max(scores.values(), default=0)
    most = most or min(MOST, FEWEST + len(pool.documents) // 3)
    chosen, days = list[int](), Counter[float]()
    while scores and len(chosen) < most:
        row = max(scores, key=lambda row: scores[row] * SAME_DAY_SHARE ** days[_day(pool, row)])
        if scores.pop(row) * SAME_DAY_SHARE ** days[_day(pool, row)] <= floor:
            break
        told = Knowledge(map(pool.fact, chosen), pool.language).tells(pool.fact(row))
        if told.redundancy < REPEATS_FROM:
            chosen.append(row)
            days[_day(pool, row)] += 1
    chosen.sort(key=lambda row: (chronology(pool.fact(row)), row))
    return tuple(line_at(pool, row) for row in chosen)


def sentence_merits(pool: Pool) -> Floats:
    """How well each would give a day's main point."""
    news = pool.purposes[:, 0]
    return np.asarray(opening_scores(pool) * (0.3 + news) / (1 + pool.position / 2))


def _entry(pool: Pool, fact: Tellings, merits: Floats) -> tuple[int, float]:
    """Its best telling on the day that it was first told, and its weight."""
    first = [row for row in fact.rows if _day(pool, row) == _day(pool, fact.rows[0])]
    fit = [row for row in first if stands_alone(pool, row) and not pool.is_background[row]]
    best = max(fit or first, key=merits.item)
    support = len(set(pool.article[fact.rows].tolist()))
    return best, float(merits[best]) * support**SUPPORT_POWER * bool(fit)


def _day(pool: Pool, row: int) -> float:
    return float(pool.days[pool.article[row]])
