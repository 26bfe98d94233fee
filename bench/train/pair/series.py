"""Examples of two figures that do, or do not, measure the same thing."""

import random
from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path

import numpy as np

from assistant.facts.claims import read_claim
from assistant.facts.mentions import masked, vector
from assistant.lang.languages import ENGLISH
from assistant.models.pair_model import Head
from bench.labels.stories import Figure, real_series, written_series
from bench.train.pair.fitting import Example

REAL, WRITTEN = (34, 40), (5, 7)  # of one series and of two, for each story
NEAR_FROM = 0.2


def examples(data: Path, chance: random.Random) -> Iterator[Example]:
    for story in real_series(data, held_out=False):
        yield from _examples(story, *REAL, chance)
    for story in written_series(held_out=False):
        yield from _examples(story, *WRITTEN, chance)


def _examples(
    story: list[list[Figure]], positives: int, negatives: int, chance: random.Random
) -> Iterator[Example]:
    """Mostly of the pairs that pass the gate, and of those in a series, the ones that differ."""
    vectors = {f: vector(read_claim(f[0], ENGLISH), f[1]) for one in story for f in one}

    def draw(a: Figure, b: Figure) -> float:
        is_equal = a[0][slice(*a[1])] == b[0][slice(*b[1])]
        return chance.random() + 0.4 * is_equal + (np.dot(vectors[a], vectors[b]) < NEAR_FROM)

    same = [pair for one in story for pair in combinations(one, 2)]
    other = [(a, b) for two in combinations(story, 2) for a, b in product(*two) if a[0] != b[0]]
    for name, pairs, count in zip(
        Head.QUANTITY.value, (same, other), (positives, negatives), strict=True
    ):
        for pair in sorted(pairs, key=lambda pair: draw(*pair))[:count]:
            yield Example(Head.QUANTITY, *chance.sample([masked(*f) for f in pair], 2), (name,))
