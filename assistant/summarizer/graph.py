"""The sentence graph and its subtopics."""

from dataclasses import dataclass

import numpy as np

from assistant.answers import Subtopic
from assistant.models.network import Floats
from assistant.summarizer.mcl import markov_clusters
from assistant.summarizer.pool import Pool
from assistant.summarizer.profile import Indices
from assistant.summarizer.query import Query

NEIGHBOURS = 6
SEEDS_A_NEIGHBOUR = 18  # a small graph with as many would be one cluster
LINK_ACROSS_STORIES = 0.15  # cosine
INFLATION = 1.8
LABEL_WORDS = 3


@dataclass(frozen=True)
class Graph:
    rows: Indices  # the pool's row for each node
    edges: Floats
    cluster: Indices
    weights: Floats  # of each cluster; the clusters are numbered from the weightiest

    def subtopic_of(self, pool: Pool, row: int) -> int:
        """A sentence that is no seed belongs with the nearest one."""
        node = np.searchsorted(self.rows, row)
        if node == len(self.rows) or self.rows[node] != row:
            node = pool.similarity(row)[self.rows].argmax()
        return int(self.cluster[node])

    def spans(self, pool: Pool) -> Indices:
        """The number of articles in each cluster."""
        present = np.zeros((len(self.weights), len(pool.documents)), bool)
        present[self.cluster, pool.article[self.rows]] = True
        return np.asarray(present.sum(axis=1))


def nearest_neighbours(pool: Pool, rows: Indices) -> Floats:
    """The cosines of the rows, kept only where one is among the other's nearest."""
    vectors = pool.vectors[rows]
    edges = (vectors @ vectors.T).toarray()
    np.fill_diagonal(edges, 0)
    neighbours = min(NEIGHBOURS, 1 + len(rows) // SEEDS_A_NEIGHBOUR)
    if len(rows) > neighbours:
        near = edges >= np.partition(edges, -neighbours, axis=1)[:, -neighbours, None]
        edges *= near | near.T
    return np.asarray(edges)


def build_graph(pool: Pool, rows: Indices, worth: Floats, on_query: Floats) -> Graph:
    """Clusters the seeds by a walk that prefers sentences which match the query."""
    edges = nearest_neighbours(pool, rows)
    story = pool.stories[pool.article[rows]]
    edges *= (story[:, None] == story) | (edges >= LINK_ACROSS_STORIES)
    pull = 1 + on_query[rows]
    edges *= pull * pull[:, None]
    return ranked_graph(rows, edges, markov_clusters(edges, INFLATION), worth[rows] * pull)


def ranked_graph(rows: Indices, edges: Floats, cluster: Indices, scores: Floats) -> Graph:
    weights = np.bincount(cluster, scores).astype(np.float32)
    order = np.argsort(-weights, kind="stable")
    return Graph(rows, edges, np.argsort(order)[cluster], weights[order])


def describe_subtopics(graph: Graph, pool: Pool, query: Query) -> tuple[Subtopic, ...]:
    shares = graph.weights / (graph.weights.sum() or 1)
    counts = zip(np.bincount(graph.cluster).tolist(), graph.spans(pool).tolist(), strict=True)
    return tuple(
        Subtopic(label, sentences, articles, round(share, 3))
        for label, (sentences, articles), share in zip(
            _labels(graph, pool, query), counts, shares.tolist(), strict=True
        )
    )


def _labels(graph: Graph, pool: Pool, query: Query) -> list[str]:
    """The terms that each cluster uses much and the others little, spelled as in the articles."""
    cluster_of = np.full(len(pool), -1)
    cluster_of[graph.rows] = graph.cluster
    words, size = pool.words, len(pool.words.ids)
    uses = np.flatnonzero((cluster_of[words.sentence] >= 0) & (pool.weight[words.concept] > 0))
    keys = cluster_of[words.sentence[uses]] * size + words.concept[uses]
    keys, first, counts = np.unique(keys, return_index=True, return_counts=True)
    cluster, word = np.divmod(keys, size)
    telling = (
        counts**2.5
        / np.bincount(word, counts)[word]
        * pool.weight[word]
        * (1 - pool.kinds[word, 2])
    )
    telling *= 1 - query.words.words[word]
    order = np.lexsort((-telling, cluster))
    best = order[np.arange(len(order)) - np.searchsorted(cluster, cluster[order]) < LABEL_WORDS]
    labels: list[list[str]] = [[] for _ in graph.weights]
    for at, use in zip(cluster[best].tolist(), uses[first[best]].tolist(), strict=True):
        labels[at].append(pool.spelling(use))
    return [", ".join(label) for label in labels]
