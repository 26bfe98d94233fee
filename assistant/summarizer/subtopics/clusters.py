"""The graph's clusters, ranked by the weight of their sentences."""

from dataclasses import dataclass

import numpy as np

from assistant.models.network import Floats
from assistant.summarizer.frozen import Frozen, derived
from assistant.summarizer.pool.arrays import Indices
from assistant.summarizer.subtopics.graph import Graph
from assistant.summarizer.subtopics.mcl import markov_clusters

INFLATION = 1.8


@dataclass(frozen=True)
class Subtopics(Frozen):
    graph: Graph
    cluster: Indices  # of each node
    weights: Floats  # of each cluster; they are numbered from the weightiest

    def of(self, row: int) -> int:
        """A sentence that is no seed belongs with the nearest one."""
        rows = self.graph.rows
        node = np.searchsorted(rows, row)
        if node == len(rows) or rows[node] != row:
            node = self.graph.pool.similarity(row)[rows].argmax()
        return int(self.cluster[node])

    @derived
    def article_counts(self) -> Indices:
        pool = self.graph.pool
        present = np.zeros((len(self.weights), len(pool.documents)), bool)
        present[self.cluster, pool.article[self.graph.rows]] = True
        return np.asarray(present.sum(axis=1))


def find_subtopics(graph: Graph, inflation: float = INFLATION) -> Subtopics:
    cluster = markov_clusters(graph.edges, inflation)
    weights = np.bincount(cluster, graph.weights).astype(np.float32)
    order = np.argsort(-weights, kind="stable")
    return Subtopics(graph, np.argsort(order)[cluster], weights[order])
