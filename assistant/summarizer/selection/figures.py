"""Other sentences of the pool that overtake or dispute a sentence's figure."""

import numpy as np

from assistant.lang.en.questions import FIGURE
from assistant.novelty import Knowledge, Verdict
from assistant.summarizer.pool.arrays import Mask
from assistant.summarizer.pool.sentences import Pool

COMPARED_FROM = 0.25  # cosine
COMPARED = 4


def update_of(pool: Pool, row: int) -> int | None:
    later = pool.times[pool.article] > pool.times[pool.article[row]]
    return _latest(pool, row, later, Verdict.UPDATE)


def rival_of(pool: Pool, row: int) -> int | None:
    return _latest(pool, row, pool.article != pool.article[row], Verdict.DISAGREEMENT)


def _latest(pool: Pool, row: int, among: Mask, verdict: Verdict) -> int | None:
    if not (among.any() and FIGURE.search(pool.sentences[row].text)):
        return None
    similarity = pool.similarity(row) * among
    nearest = np.argsort(-similarity, kind="stable")[:COMPARED]
    own = Knowledge([pool.fact(row)], pool.document(row).language)
    for other in sorted(nearest[similarity[nearest] >= COMPARED_FROM].tolist(), reverse=True):
        found = own.may_change(pool.sentences[other]) and own.development(pool.fact(other))
        if found and found.verdict == verdict:
            return int(other)
    return None
