"""Markov clustering (van Dongen, 2000)."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from assistant.models.network import Floats

PRUNE_BELOW_A_NODE = 2e-7  # of a row's mass; a small graph can afford to keep more
SETTLED_CHAOS = 1e-4
MAX_ROUNDS = 100
SPARSE_FROM_NODES = 300  # below this, SciPy's overhead outweighs what sparsity saves
SPARSE_BELOW_DENSITY = 0.13


def markov_clusters(weights: Floats, inflation: float = 2.0) -> NDArray[np.intp]:
    """Each node's cluster, numbered in order of first node. `weights` is symmetric."""
    size = len(weights)
    if not size:
        return np.zeros(0, np.intp)
    # Row i is where a walk from node i ends up: the transpose of the paper's Markov matrix.
    flow = weights.astype(np.float32)
    np.fill_diagonal(flow, 0)
    strongest = flow.max(axis=1)
    np.fill_diagonal(flow, np.where(strongest > 0, strongest, 1))
    flow /= flow.sum(axis=1, keepdims=True)
    reached = np.arange(size)
    for _ in range(MAX_ROUNDS):
        flow = _expand(flow, reached)
        flow **= np.float32(inflation)
        flow /= flow.sum(axis=1, keepdims=True)
        flow *= flow >= PRUNE_BELOW_A_NODE * size
        # A node that no walk reaches is never reached again, so its column can go.
        if not (alive := flow.any(axis=0)).all():
            flow, reached = flow.compress(alive, axis=1), reached[alive]
        if (flow.max(axis=1) - np.einsum("ij,ij->i", flow, flow)).max() < SETTLED_CHAOS:
            break
    return _partition(reached[flow.argmax(axis=1)], flow[reached], reached)


def _expand(flow: Floats, reached: NDArray[np.intp]) -> Floats:
    onward = flow if len(reached) == len(flow) else flow[reached]
    if len(reached) >= SPARSE_FROM_NODES:
        rows, columns = np.divmod(np.flatnonzero(flow > 0), flow.shape[1])
        if len(rows) < SPARSE_BELOW_DENSITY * flow.size:
            steps = sparse.csr_array((flow[rows, columns], (rows, columns)), shape=flow.shape)
            return np.asarray(steps @ onward)
    return flow @ onward


def _partition(
    attractor_of: NDArray[np.intp], among_attractors: Floats, attractors: NDArray[np.intp]
) -> NDArray[np.intp]:
    """Attractors that reach each other form one cluster; any other node follows its strongest."""
    _, system = connected_components(sparse.csr_array(among_attractors), directed=False)
    labels = system[np.searchsorted(attractors, attractor_of)]
    _, first_node, cluster = np.unique(labels, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first_node))[cluster]
