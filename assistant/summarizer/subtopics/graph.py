"""The seeds, each joined to its nearest by an edge that is stronger where both match the query."""

from dataclasses import dataclass

import numpy as np

from assistant.models.network import Floats
from assistant.summarizer.frozen import Frozen
from assistant.summarizer.pool.arrays import Indices
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.salience.scoring import Scores

SEEDS, MOST_SEEDS = 110, 400
SEEN_SEEDS = 30  # hold the subtopics together
NEIGHBOURS = 6
SEEDS_A_NEIGHBOUR = 18  # a small graph with as many would be one cluster
LINK_ACROSS_STORIES = 0.15  # cosine


@dataclass(frozen=True)
class Graph(Frozen):
    pool: Pool
    rows: Indices  # the pool's row for each node, in order
    edges: Floats
    weights: Floats  # of each node


def sentence_graph(pool: Pool, scores: Scores, words: int) -> Graph:
    merit, count = scores.salience * scores.relevance, min(MOST_SEEDS, max(SEEDS, words // 4))
    unseen = _best(merit * scores.open_rows, count)
    rows = np.union1d(unseen, _best(merit * ~scores.open_rows, SEEN_SEEDS))
    edges = nearest_neighbours(pool, rows)
    story = pool.stories[pool.article[rows]]
    edges *= (story[:, None] == story) | (edges >= LINK_ACROSS_STORIES)
    pull = 1 + scores.features.on_query[rows]
    edges *= pull * pull[:, None]
    return Graph(pool, rows, edges, scores.salience[rows] * pull)


def nearest_neighbours(pool: Pool, rows: Indices) -> Floats:
    """The cosines of the rows, kept only where one is among the other's nearest."""
    edges = cosines(pool, rows)
    np.fill_diagonal(edges, 0)
    neighbours = min(NEIGHBOURS, 1 + len(rows) // SEEDS_A_NEIGHBOUR)
    if len(rows) > neighbours:
        near = edges >= np.partition(edges, -neighbours, axis=1)[:, -neighbours, None]
        edges *= near | near.T
    return np.asarray(edges)


def cosines(pool: Pool, rows: Indices) -> Floats:
    vectors = pool.vectors[rows]
    return np.asarray((vectors @ vectors.T).toarray())


def _best(scores: Floats, count: int) -> Indices:
    best = np.argsort(-scores, kind="stable")[:count]
    return np.asarray(best[scores[best] > 0])
