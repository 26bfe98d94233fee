"""How much an article matters by what it says: its harm, reach, money, power and surprise.

Kernel ridge regression over its vector, plus a weight for each term of its title and lead.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from assistant.models.encoder import DIMENSIONS
from assistant.models.lexicon import Ids, load_table, pair_ids, rarities, split_pairs
from assistant.models.network import Floats, load_network
from assistant.stories.profiles import LEAD_TERMS, TERM, VECTOR_SCALE

TOP_GRADE = 5  # of the labels, in which 0 is a routine notice
UNTITLED_TERMS = 8  # of the lead stand in for a missing title
SHARPNESS = 2.0  # of the kernel
MOST_COMPARED = 5000  # the kernel is the cost, so any more articles go by their terms alone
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


class Bag(NamedTuple):
    """A sparse matrix, with a unit row for each article and a column for each term."""

    rows: Ids
    terms: Ids
    weights: Floats


def importance(articles: Sequence[Stored]) -> Floats:
    """From 0 to 1. A notice gets about 0.05, minor news 0.2, and a front page 0.5 or more."""
    return appraise(articles).importance


def appraise(articles: Sequence[Stored]) -> Appraisal:
    (centres, _), (weights, bias) = load_network("importance").layers
    scores = np.tile(bias, (len(articles), 1))
    titles, heads = bags_of(articles)
    table, count = load_table("importance_words"), len(articles)
    for bag, columns in ((titles, slice(2)), (heads, slice(2, 4))):
        for score, of_terms in zip(scores.T, table[bag.terms].T[columns], strict=True):
            score += np.bincount(bag.rows, bag.weights * of_terms, count)
    likeliest = np.argsort(-scores[:, 0], kind="stable")[:MOST_COMPARED]
    vectors = vectors_of([articles[at] for at in likeliest.tolist()])
    scores[likeliest] += nearness(vectors, centres) @ weights
    # The terms of other languages are hashed apart, so the lexicon knows none of them.
    is_read = np.bincount(heads.rows, rarities(heads.terms) < 1, count) > 0
    scores[~is_read] = FOREIGN
    return Appraisal(scores[:, 0].clip(0, 1), scores[:, 1].clip(0, 1))


def vectors_of(articles: Sequence[Stored]) -> Floats:
    stored = np.frombuffer(b"".join(article.vector for article in articles), np.int8)
    return stored.reshape(-1, DIMENSIONS).astype(np.float32) / VECTOR_SCALE


def nearness(vectors: Floats, centres: Floats) -> Floats:
    """`centres` has a column for each."""
    return np.asarray(np.exp(SHARPNESS * (vectors @ centres - 1)))


def bags_of(articles: Sequence[Stored]) -> tuple[Bag, Bag]:
    """Of their titles, and of their titles and leads."""
    titles = [a.terms[: TERM.itemsize * (a.title or UNTITLED_TERMS)] for a in articles]
    heads = [a.terms[: TERM.itemsize * (a.title + LEAD_TERMS)] for a in articles]
    return _bag(titles), _bag(heads)


def _bag(texts: Sequence[bytes]) -> Bag:
    rows = np.repeat(np.arange(len(texts)), [len(text) // TERM.itemsize for text in texts])
    uses = np.sort(pair_ids(rows, np.frombuffer(b"".join(texts), TERM).astype(np.int64)))
    rows, terms = split_pairs(uses[np.diff(uses, prepend=-1) > 0])
    return Bag(rows, terms, np.bincount(rows)[rows] ** -0.5)
