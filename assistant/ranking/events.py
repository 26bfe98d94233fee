"""How near two threads come to being on one event, since threading leaves some apart."""

from collections.abc import Sequence

import numpy as np

from assistant.library import Head
from assistant.models.lexicon import rarities
from assistant.models.network import Floats
from assistant.stories.importance import vectors_of
from assistant.stories.profiles import TERM

# The cosine of their vectors plus that of their terms: on one subject, and on one event.
AKIN, ONE_EVENT = 0.6, 0.9
LEAST_SHARED = 0.1  # of the terms; two floods mean much the same, but name other places


def kinship(threads: Sequence[Sequence[Head]]) -> Floats:
    """For each pair, from 0 to 1, which means one event."""
    vectors = _unit(np.array([vectors_of(thread).sum(axis=0) for thread in threads]))
    terms = [np.frombuffer(b"".join(head.terms for head in thread), TERM) for thread in threads]
    ids, columns = np.unique(np.concatenate(terms).astype(np.int64), return_inverse=True)
    bags = np.zeros((len(threads), len(ids)), np.float32)
    bags[np.repeat(np.arange(len(threads)), list(map(len, terms))), columns] = rarities(ids)[
        columns
    ]
    bags = _unit(bags)[:, np.bincount(columns) > 1]
    shared = bags @ bags.T
    likeness = np.interp(vectors @ vectors.T + shared, (AKIN, ONE_EVENT), (0, 1))
    return np.asarray(likeness * (shared / LEAST_SHARED).clip(max=1))


def _unit(rows: Floats) -> Floats:
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-9))
