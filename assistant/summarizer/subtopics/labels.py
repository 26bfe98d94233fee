"""What an answer says of each subtopic: its label, its size and its weight."""

import numpy as np

from assistant.answers import Subtopic
from assistant.summarizer.query.matching import Query
from assistant.summarizer.subtopics.clusters import Subtopics

LABEL_WORDS = 3


def describe(subtopics: Subtopics, query: Query) -> tuple[Subtopic, ...]:
    shares = subtopics.weights / (subtopics.weights.sum() or 1)
    sizes = np.bincount(subtopics.cluster).tolist(), subtopics.article_counts.tolist()
    weights = [round(share, 3) for share in shares.tolist()]
    return tuple(map(Subtopic, _labels(subtopics, query), *sizes, weights))


def _labels(subtopics: Subtopics, query: Query) -> list[str]:
    """The terms that each cluster uses much and the others little, spelled as in the articles."""
    pool = subtopics.graph.pool
    cluster_of = np.full(len(pool), -1)
    cluster_of[subtopics.graph.rows] = subtopics.cluster
    words, size, weights = pool.words, len(pool.words.ids), pool.term_weights
    uses = np.flatnonzero((cluster_of[words.sentence] >= 0) & (weights[words.concept] > 0))
    keys = cluster_of[words.sentence[uses]] * size + words.concept[uses]
    keys, first, counts = np.unique(keys, return_index=True, return_counts=True)
    cluster, word = np.divmod(keys, size)
    telling = counts**2.5 / np.bincount(word, counts)[word] * weights[word]
    telling = telling * (1 - pool.kinds[word, 2]) * (1 - query.words.words[word])
    order = np.lexsort((-telling, cluster))
    best = order[np.arange(len(order)) - np.searchsorted(cluster, cluster[order]) < LABEL_WORDS]
    labels: list[list[str]] = [[] for _ in subtopics.weights]
    for at, use in zip(cluster[best].tolist(), uses[first[best]].tolist(), strict=True):
        labels[at].append(pool.spelling(use))
    return [", ".join(label) for label in labels]
