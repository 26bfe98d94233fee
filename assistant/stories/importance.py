"""How much an article matters by what it says: its harm, reach, money, power and surprise.

Kernel ridge regression over its vector, plus a weight for each term of its title and lead.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from scipy import sparse

from assistant.models.encoder import DIMENSIONS
from assistant.models.lexicon import Ids, load_table, rarities
from assistant.models.network import Floats, load_network
from assistant.stories.profiles import LEAD_TERMS, TERM, VECTOR_SCALE

TOP_GRADE = 5  # of the labels, in which 0 is a routine notice
UNTITLED_TERMS = 8  # of the lead stand in for a missing title
SHARPNESS = 2.0  # of the kernel
FOREIGN = (0.3, 1.0)  # the appraisal of what the model cannot read: ordinary news


class Stored(Protocol):
    """An article's `Profile` as the library keeps it, as in a `Candidate`."""

    @property
    def title(self) -> int: ...
    @property
    def terms(self) -> bytes: ...
    @property
    def vector(self) -> bytes: ...


class Appraisal(NamedTuple):
    importance: Floats
    is_news: Floats  # the chance that it is no routine notice, table, digest or debris


def importance(articles: Sequence[Stored]) -> Floats:
    """From 0 to 1. A notice gets about 0.05, minor news 0.2, and a front page 0.5 or more."""
    return appraise(articles).importance


def appraise(articles: Sequence[Stored]) -> Appraisal:
    (centres, _), (weights, bias) = load_network("importance").layers
    scores = nearness(vectors_of(articles), centres) @ weights + bias
    (title_ids, titles), (head_ids, heads) = bags_of(articles)
    table = load_table("importance_words")
    scores += titles @ table[title_ids][:, :2] + heads @ table[head_ids][:, 2:]
    # The terms of other languages are hashed apart, so the lexicon knows none of them.
    scores[heads @ (rarities(head_ids) < 1) == 0] = FOREIGN
    return Appraisal(*scores.clip(0, 1).T)


def vectors_of(articles: Sequence[Stored]) -> Floats:
    stored = np.frombuffer(b"".join(article.vector for article in articles), np.int8)
    return stored.reshape(-1, DIMENSIONS).astype(np.float32) / VECTOR_SCALE


def nearness(vectors: Floats, centres: Floats) -> Floats:
    """`centres` has a column for each."""
    return np.asarray(np.exp(SHARPNESS * (vectors @ centres - 1)))


def bags_of(articles: Sequence[Stored]) -> list[tuple[Ids, sparse.csr_array]]:
    """Of their titles, and of their titles and leads."""
    titles = [a.terms[: TERM.itemsize * (a.title or UNTITLED_TERMS)] for a in articles]
    heads = [a.terms[: TERM.itemsize * (a.title + LEAD_TERMS)] for a in articles]
    return [_bag(titles), _bag(heads)]


def _bag(texts: Sequence[bytes]) -> tuple[Ids, sparse.csr_array]:
    """The terms that occur, and a unit row over them for each text."""
    ids, columns = np.unique(np.frombuffer(b"".join(texts), TERM), return_inverse=True)
    bounds = np.cumsum([0, *(len(text) // TERM.itemsize for text in texts)])
    bag = sparse.csr_array((np.ones(len(columns), "f"), columns, bounds), (len(texts), len(ids)))
    bag.sum_duplicates()
    sizes = np.diff(bag.indptr)
    bag.data[:] = np.repeat(sizes, sizes) ** -0.5
    return ids.astype(np.int64), bag
