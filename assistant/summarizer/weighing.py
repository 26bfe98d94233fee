"""From a pool and a query to seeds, subtopics, and the worth of all that the seeds say."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from assistant.models.lexicon import Ids
from assistant.models.network import Floats
from assistant.summarizer.graph import Graph, build_graph
from assistant.summarizer.pool import Pool
from assistant.summarizer.profile import Indices
from assistant.summarizer.worth import Evidence, Taste, chances, seed_scores

TERM_SHARE = 0.25  # what a term is worth beside a pair that is as likely


@dataclass(frozen=True)
class Worth:
    """The worth of every word of the pool, followed by that of every pair."""

    pool: Pool
    values: Floats

    def concepts(self, row: int) -> Indices:
        words, pairs = self.pool.words, self.pool.pairs
        return np.concatenate([words.of(row), pairs.of(row) + len(words.ids)])

    def find(self, word_ids: Ids, pair_ids: Ids) -> Indices:
        words, pairs = self.pool.words, self.pool.pairs
        return np.concatenate([words.find(word_ids), pairs.find(pair_ids) + len(words.ids)])

    def holdings(self, rows: Indices) -> sparse.csr_array:
        """Which concepts each of `rows` holds."""
        held = [self.concepts(row) for row in rows.tolist()]
        bounds = np.cumsum([0, *map(len, held)])
        ones = np.ones(bounds[-1], np.float32)
        return sparse.csr_array((ones, np.concatenate(held), bounds), (len(rows), len(self.values)))


def choose_seeds(scores: Floats, count: int) -> Indices:
    """The best rows that score at all, in the pool's order."""
    best = np.argsort(-scores, kind="stable")[:count]
    return np.sort(best[scores[best] > 0])


def pairs_of(pool: Pool, rows: Indices) -> Indices:
    chosen = np.zeros(len(pool), bool)
    chosen[rows] = True
    return np.flatnonzero(np.bincount(pool.pairs.concept, chosen[pool.pairs.sentence]))


def weigh(
    pool: Pool, evidence: Evidence, taste: Taste, word_worth: Floats, seeds: Indices
) -> tuple[Graph, Worth]:
    graph = build_graph(pool, seeds, seed_scores(pool, word_worth), evidence.on_query)
    wanted = pairs_of(pool, seeds)
    pair_worth = np.zeros(len(pool.pairs.ids), np.float32)
    features = evidence.pair_features(wanted, graph, word_worth, taste.habits)
    pair_worth[wanted] = chances(taste.pairs, features)[0]
    term_worth = TERM_SHARE * word_worth * (pool.weight > 0)
    return graph, Worth(pool, np.concatenate([term_worth, pair_worth]))
