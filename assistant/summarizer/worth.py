"""What each word and word pair is worth: the chance that a person's summary would hold it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from assistant.articles import Document
from assistant.models.lexicon import Table, load_table, split_pairs
from assistant.models.network import Floats, Network, load_network
from assistant.summarizer.concepts import Concepts
from assistant.summarizer.graph import Graph
from assistant.summarizer.pool import Pool
from assistant.summarizer.profile import Indices, Occurrences, profile_of
from assistant.summarizer.query import Match, Query

MEANING_DIMENSIONS = 24


@dataclass(frozen=True)
class Taste:
    """What was learned from people's summaries."""

    words: Network  # the chances of being in a summary, and in its first sentence
    pairs: Network
    habits: Table  # how much more often summaries use a word or a pair than articles do

    @classmethod
    def shipped(cls) -> "Taste":
        return cls(load_network("word_worth"), load_network("pair_worth"), load_table("habits"))


class Evidence:
    """All that speaks for or against the concepts of a pool, as rows of features."""

    def __init__(self, pool: Pool, query: Query, read: Sequence[Document]) -> None:
        self._pool, self._query = pool, query
        self._read = [profile_of(document) for document in read]
        self.on_query = _coverage(query.words, pool)
        self._words_read = _readership(pool.words, [profile.words for profile in self._read])
        self._signals = self._sentence_signals()

    def word_features(self, habits: Table) -> Floats:
        pool, query = self._pool, self._query
        own = [pool.rarity, query.words.words, query.keywords.words, self._likeness_to_topic()]
        return np.hstack(
            [
                self._survey(pool.words, self._signals, np.arange(len(pool.words.ids))),
                self._words_read,
                pool.kinds,
                np.stack(own, axis=1),
                pool.meanings[:, :MEANING_DIMENSIONS],
                habits[pool.words.ids],
            ]
        )

    def pair_features(
        self, wanted: Indices, graph: Graph, word_worth: Floats, habits: Table
    ) -> Floats:
        pool, query = self._pool, self._query
        ids = pool.pairs.ids[wanted]
        own = [np.log(word_worth), word_worth, pool.rarity, query.words.words, query.keywords.words]
        word_habits = habits[pool.words.ids][:, 0]
        own += [np.log(pool.uses), self._words_read[:, 0], word_habits]
        words = np.hstack([np.stack(own, axis=1, dtype="f"), pool.kinds, pool.meanings[:, :6]])
        graph_signals = self._graph_signals(graph, word_worth)
        signals = np.hstack([self._signals, graph_signals, self._style(word_worth, word_habits)])
        first, second = (np.searchsorted(pool.words.ids, side) for side in split_pairs(ids))
        return np.hstack(
            [
                self._survey(pool.pairs, signals, wanted),
                _readership(pool.pairs, [profile.pairs for profile in self._read])[wanted],
                words[first],
                words[second],
                habits[ids],
            ]
        )

    def _survey(self, concepts: Concepts, signals: Floats, wanted: Indices) -> Floats:
        """Each signal's mean over a concept's sentences, and its sum over the articles."""
        pool, votes = self._pool, self._pool.votes
        vote = concepts.first * votes[pool.article[concepts.sentence]]
        sums = (concepts.matrix(np.ones_like(vote)).T @ signals)[wanted]
        shares = (concepts.matrix(vote).T @ signals)[wanted]
        count = sums[:, :1]
        headlined = np.zeros(len(concepts.ids), np.float32)
        for profile, share in zip(pool.profiles, votes, strict=True):
            headlined[concepts.find(profile.headline)] += share
        titled = any(len(profile.headline) for profile in pool.profiles)
        asked = [bool(self._query.words.stems), bool(self._query.keywords.stems)]
        whole = np.array([np.log(len(votes)), titled, bool(self._read), *asked], np.float32)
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

    def _sentence_signals(self) -> Floats:
        pool = self._pool
        centroid = pool.vectors.T @ pool.votes[pool.article]
        centrality = _scaled(pool.vectors @ centroid)
        typicality = _scaled(np.bincount(pool.article, centrality) / np.diff(pool.starts))
        unread = pool.words.totals(pool.weight * (self._words_read[:, 0] == 0))
        columns = [
            np.ones(len(pool)),
            pool.position == 0,
            pool.position < 3,
            1 / np.sqrt(1 + pool.position),
            np.log(pool.length) / 4,
            *pool.traits[:, 1:].T,
            *pool.purposes[:, :2].T,
            self.on_query,
            _coverage(self._query.keywords, pool),
            centrality,
            _scaled(pool.vectors @ (pool.vectors.T @ (pool.position == 0).astype("f"))),
            pool.closeness.clip(0),
            typicality[pool.article],
            pool.recency[pool.article],
            bool(self._read) * unread / (pool.words.totals(pool.weight) + 1e-6),
        ]
        return np.array(columns, np.float32).T

    def _graph_signals(self, graph: Graph, word_worth: Floats) -> Floats:
        pool = self._pool
        degree = graph.edges.sum(axis=1)
        signals = np.zeros((len(pool), 5), np.float32)
        signals[:, 0] = _scaled(seed_scores(pool, word_worth))
        signals[graph.rows, 1] = _scaled(degree)
        signals[graph.rows, 2] = graph.edges @ self.on_query[graph.rows] / (degree + 1e-6)
        signals[graph.rows, 3] = graph.spans(pool)[graph.cluster] / len(pool.documents)
        signals[graph.rows, 4] = _scaled(graph.weights)[graph.cluster]
        return signals

    def _style(self, word_worth: Floats, word_habits: Floats) -> Floats:
        """How much each sentence reads like one from a summary."""
        pool = self._pool
        terms = pool.words.totals(pool.kinds[:, 0]) + 1
        articles_using = np.bincount(pool.pairs.concept, pool.pairs.first)
        sizes = np.diff(pool.starts)
        columns = [
            _scaled(pool.words.totals(word_worth * pool.kinds[:, 0]) / terms),
            expit(4 * pool.words.totals(word_habits) / pool.length),
            pool.words.totals(pool.kinds[:, 1]) / terms,
            pool.pairs.totals((articles_using > 1).astype("f")) / (pool.length + 2),
            np.log1p(sizes)[pool.article] / 4,
        ]
        return np.array(columns, np.float32).T

    def _likeness_to_topic(self) -> Floats:
        pool = self._pool
        topic = (pool.uses * pool.weight).astype(np.float32) @ pool.meanings
        return np.asarray(pool.meanings @ topic / (np.linalg.norm(topic) + 1e-6))


def chances(network: Network, features: Floats) -> Floats:
    """A row for each of the network's outputs."""
    return np.asarray(expit(network(features).T).clip(min=1e-6))


def seed_scores(pool: Pool, word_worth: Floats) -> Floats:
    return np.asarray(pool.words.totals(word_worth * (pool.weight > 0)) / np.sqrt(pool.length + 4))


def _readership(concepts: Concepts, read: Sequence[Occurrences]) -> Floats:
    """The share of the articles already read that hold each concept, and that lead with it."""
    shares = np.zeros((len(concepts.ids), 2), np.float32)
    for known in read:
        shares[concepts.find(known.ids[known.first]), 0] += 1 / len(read)
        shares[concepts.find(known.ids[known.sentence < 2]), 1] += 1 / len(read)
    return np.sqrt(shares)


def _coverage(match: Match, pool: Pool) -> Floats:
    """How much of the question each sentence holds, beside the one that holds most."""
    return _scaled(match.sentences(pool).sum(axis=0))


def _scaled(values: Floats) -> Floats:
    return np.asarray(values / (values.max(initial=0) or 1), np.float32)
