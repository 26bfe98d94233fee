"""The salience of all that the seeds say, now that their subtopics are known."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from assistant.models.lexicon import Ids, Table
from assistant.models.network import Floats
from assistant.summarizer.frozen import Frozen, derived
from assistant.summarizer.pool.arrays import Indices, scaled
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.salience.model import SalienceModel, chances
from assistant.summarizer.salience.scoring import Scores
from assistant.summarizer.subtopics.clusters import Subtopics

TERM_SHARE = 0.25  # what a term counts for beside a pair that is as likely


@dataclass(frozen=True)
class Salience(Frozen):
    pool: Pool
    seeds: Indices
    values: Floats  # by concept: every word of the pool, followed by every pair

    def concepts(self, row: int) -> Indices:
        words, pairs = self.pool.words, self.pool.pairs
        return np.concatenate([words.of(row), pairs.of(row) + len(words.ids)])

    def find(self, word_ids: Ids, pair_ids: Ids) -> Indices:
        words, pairs = self.pool.words, self.pool.pairs
        return np.concatenate([words.find(word_ids), pairs.find(pair_ids) + len(words.ids)])

    @derived
    def incidence(self) -> sparse.csr_array:
        """Which concepts each seed holds."""
        held = [self.concepts(row) for row in self.seeds.tolist()]
        bounds = np.cumsum([0, *map(len, held)])
        ones = np.ones(bounds[-1], np.float32)
        return sparse.csr_array((ones, np.concatenate(held), bounds), (len(held), len(self.values)))

    @derived
    def totals(self) -> Floats:
        """By seed."""
        return np.asarray(self.incidence @ self.values)


def weigh(pool: Pool, scores: Scores, subtopics: Subtopics, model: SalienceModel) -> Salience:
    pairs, features = pair_features(pool, scores, subtopics, model.priors)
    pair_salience = np.zeros(len(pool.pairs.ids), np.float32)
    pair_salience[pairs] = chances(model.pairs, features)[0]
    term_salience = TERM_SHARE * scores.word_salience * (pool.term_weights > 0)
    return Salience(pool, subtopics.graph.rows, np.concatenate([term_salience, pair_salience]))


def pair_features(
    pool: Pool, scores: Scores, subtopics: Subtopics, priors: Table
) -> tuple[Indices, Floats]:
    """The pairs that the seeds hold, and a row for each."""
    is_seed = np.zeros(len(pool), bool)
    is_seed[subtopics.graph.rows] = True
    pairs = np.flatnonzero(np.bincount(pool.pairs.concept, is_seed[pool.pairs.sentence]))
    signals = _graph_signals(pool, scores, subtopics)
    return pairs, scores.features.of_pairs(pairs, signals, scores.word_salience, priors)


def _graph_signals(pool: Pool, scores: Scores, subtopics: Subtopics) -> Floats:
    graph, cluster = subtopics.graph, subtopics.cluster
    degree = graph.edges.sum(axis=1)
    signals = np.zeros((len(pool), 5), np.float32)
    signals[:, 0] = scaled(scores.salience)
    signals[graph.rows, 1] = scaled(degree)
    signals[graph.rows, 2] = graph.edges @ scores.features.on_query[graph.rows] / (degree + 1e-6)
    signals[graph.rows, 3] = subtopics.article_counts[cluster] / len(pool.documents)
    signals[graph.rows, 4] = scaled(subtopics.weights)[cluster]
    return signals
