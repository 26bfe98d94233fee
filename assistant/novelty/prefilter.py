"""Of a great many facts, the few that share a candidate's rarest terms."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from assistant.answers import Fact
from assistant.lang.words import terms
from assistant.models.lexicon import Ids, rarities, word_ids

KEPT = 24
CACHED_FACTS = 200_000


class Prefilter:
    def __init__(self, facts: Sequence[Fact], language: str) -> None:
        self._facts, self._language = facts, language
        ids = [_term_ids(fact.text, language) for fact in facts]
        owners = np.repeat(np.arange(len(ids)), list(map(len, ids)))
        order = np.argsort(uses := np.concatenate(ids))
        self._ids, self._owners = uses[order], owners[order]

    def near(self, candidate: Fact) -> list[Fact]:
        ids, scores = _term_ids(candidate.text, self._language), np.zeros(len(self._facts))
        for id, rarity in zip(ids, rarities(ids), strict=True):
            scores[self._owners[slice(*np.searchsorted(self._ids, [id, id + 1]))]] += rarity
        return [self._facts[at] for at in np.sort(np.argsort(-scores, kind="stable")[:KEPT])]


@lru_cache(CACHED_FACTS)
def _term_ids(text: str, language: str) -> Ids:
    return word_ids(sorted(set(terms(text, language))))
