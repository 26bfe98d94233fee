"""How much of a claim each of many others holds, word by word, in the same or in like words."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from assistant.facts.claims import CACHED_CLAIMS, Claim
from assistant.lang.languages import ENGLISH
from assistant.models.lexicon import Ids, meanings, rarities, word_ids
from assistant.models.network import Floats

ALIKE_FROM = 0.5  # the cosine of two words


class Coverage:
    def __init__(self, claims: Sequence[Claim]) -> None:
        keys = [_keys(claim)[0] for claim in claims]
        self._starts = np.cumsum([0, *map(len, keys)])[:-1]
        self._ids, self._uses = np.unique(np.concatenate(keys), return_inverse=True)
        self._meanings = meanings(self._ids).T

    def of(self, claim: Claim) -> Floats:
        """A row for each of the claims, and a column for each key of this one, by its idf.

        A row that holds all of it sums to 1.
        """
        ids, shares = _keys(claim)
        likeness = (ids[:, None] == self._ids).astype(np.float32)
        if claim.language == ENGLISH:
            # Rounded, since the last bits depend on the size of the matrix.
            cosines = (meanings(ids) @ self._meanings).round(2)
            likeness = np.maximum(likeness, cosines.clip(max=0.9) * (cosines >= ALIKE_FROM))
        return np.asarray(np.maximum.reduceat(likeness[:, self._uses], self._starts, 1).T * shares)


@lru_cache(CACHED_CLAIMS)
def _keys(claim: Claim) -> tuple[Ids, Floats]:
    ids = word_ids(sorted(claim.keys))
    weights = rarities(ids) + 0.15
    return ids, weights / weights.sum()
