"""What the salience model is told of each word and word pair of a pool."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from assistant.articles import Document
from assistant.models.lexicon import Table, split_pairs
from assistant.models.network import Floats
from assistant.summarizer.frozen import derived
from assistant.summarizer.pool.arrays import Indices, Occurrences, arrays_of, scaled
from assistant.summarizer.pool.concepts import Concepts
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.query.matching import Match, Query

VECTOR_DIMENSIONS = 24


@dataclass(frozen=True)
class Features:
    pool: Pool
    query: Query
    read: Sequence[Document]

    @derived
    def on_query(self) -> Floats:
        return _coverage(self.query.words, self.pool)

    def of_words(self, priors: Table) -> Floats:
        pool, query = self.pool, self.query
        own = [pool.idf, query.words.words, query.keywords.words, self._similarity_to_topic()]
        return np.hstack(
            [
                self._survey(pool.words, self._signals, np.arange(len(pool.words.ids))),
                self._words_read,
                pool.kinds,
                np.stack(own, axis=1),
                pool.word_vectors[:, :VECTOR_DIMENSIONS],
                priors[pool.words.ids],
            ]
        )

    def of_pairs(
        self, wanted: Indices, graph_signals: Floats, word_salience: Floats, priors: Table
    ) -> Floats:
        pool, query = self.pool, self.query
        ids = pool.pairs.ids[wanted]
        own = [
            np.log(word_salience),
            word_salience,
            pool.idf,
            query.words.words,
            query.keywords.words,
        ]
        word_priors = priors[pool.words.ids][:, 0]
        own += [np.log(pool.sentence_frequency), self._words_read[:, 0], word_priors]
        words = np.hstack([np.stack(own, axis=1, dtype="f"), pool.kinds, pool.word_vectors[:, :6]])
        signals = np.hstack([self._signals, graph_signals, self._style(word_salience, word_priors)])
        first, second = (np.searchsorted(pool.words.ids, side) for side in split_pairs(ids))
        return np.hstack(
            [
                self._survey(pool.pairs, signals, wanted),
                _shares_read(pool.pairs, [arrays_of(d).pairs for d in self.read])[wanted],
                words[first],
                words[second],
                priors[ids],
            ]
        )

    def _survey(self, concepts: Concepts, signals: Floats, wanted: Indices) -> Floats:
        """Each signal's mean over a concept's sentences, and its sum over the articles."""
        pool, votes = self.pool, self.pool.votes
        vote = concepts.first * votes[pool.article[concepts.sentence]]
        sums = (concepts.matrix(np.ones_like(vote)).T @ signals)[wanted]
        shares = (concepts.matrix(vote).T @ signals)[wanted]
        count = sums[:, :1]
        headlined = np.zeros(len(concepts.ids), np.float32)
        for own, share in zip(pool.arrays, votes, strict=True):
            headlined[concepts.find(own.headline)] += share
        titled = any(len(own.headline) for own in pool.arrays)
        asked = [bool(self.query.words.stems), bool(self.query.keywords.stems)]
        whole = np.array([np.log(len(votes)), titled, bool(self.read), *asked], np.float32)
        return np.hstack(
            [
                sums[:, 1:] / count,
                np.sqrt(shares),
                np.log(count),
                np.sqrt(count / len(pool)),
                np.sqrt(headlined[wanted, None]),
                np.broadcast_to(whole, (len(wanted), len(whole))),
            ]
        )

    @derived
    def _words_read(self) -> Floats:
        return _shares_read(self.pool.words, [arrays_of(d).words for d in self.read])

    @derived
    def _signals(self) -> Floats:
        pool = self.pool
        centroid = pool.vectors.T @ pool.votes[pool.article]
        centrality = scaled(pool.vectors @ centroid)
        typicality = scaled(np.bincount(pool.article, centrality) / np.diff(pool.starts))
        unread = pool.words.totals(pool.term_weights * (self._words_read[:, 0] == 0))
        columns = [
            np.ones(len(pool)),
            pool.position == 0,
            pool.position < 3,
            1 / np.sqrt(1 + pool.position),
            np.log(pool.length) / 4,
            *pool.surface[:, 1:].T,
            *pool.purposes[:, :2].T,
            self.on_query,
            _coverage(self.query.keywords, pool),
            centrality,
            scaled(pool.vectors @ (pool.vectors.T @ (pool.position == 0).astype("f"))),
            pool.coherence.clip(0),
            typicality[pool.article],
            pool.recency[pool.article],
            bool(self.read) * unread / (pool.words.totals(pool.term_weights) + 1e-6),
        ]
        return np.array(columns, np.float32).T

    def _style(self, word_salience: Floats, word_priors: Floats) -> Floats:
        """How much each sentence reads like one from a summary."""
        pool = self.pool
        terms = pool.words.totals(pool.kinds[:, 0]) + 1
        document_frequency = np.bincount(pool.pairs.concept, pool.pairs.first)
        sizes = np.diff(pool.starts)
        columns = [
            scaled(pool.words.totals(word_salience * pool.kinds[:, 0]) / terms),
            expit(4 * pool.words.totals(word_priors) / pool.length),
            pool.words.totals(pool.kinds[:, 1]) / terms,
            pool.pairs.totals((document_frequency > 1).astype("f")) / (pool.length + 2),
            np.log1p(sizes)[pool.article] / 4,
        ]
        return np.array(columns, np.float32).T

    def _similarity_to_topic(self) -> Floats:
        pool = self.pool
        topic = (pool.sentence_frequency * pool.term_weights).astype(np.float32) @ pool.word_vectors
        return np.asarray(pool.word_vectors @ topic / (np.linalg.norm(topic) + 1e-6))


def _shares_read(concepts: Concepts, read: Sequence[Occurrences]) -> Floats:
    """The share of the articles already read that hold each concept, and that lead with it."""
    shares = np.zeros((len(concepts.ids), 2), np.float32)
    for known in read:
        shares[concepts.find(known.ids[known.first]), 0] += 1 / len(read)
        shares[concepts.find(known.ids[known.sentence < 2]), 1] += 1 / len(read)
    return np.sqrt(shares)


def _coverage(match: Match, pool: Pool) -> Floats:
    """How much of the question each sentence holds, beside the one that holds most."""
    return scaled(match.sentences(pool).sum(axis=0))
