"""Examples of two figures that do, or do not, measure the same thing."""

import random
import re
from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path

import numpy as np

from assistant.facts.claims import read_claim
from assistant.facts.mentions import masked, vector
from assistant.lang.en.calendar import WEEKDAY, WEEKDAYS
from assistant.lang.languages import ENGLISH
from assistant.models.pair_model import Head
from bench.labels.stories import Figure, real_series, written_series
from bench.train.pair.fitting import Example

REAL, WRITTEN = (28, 36), (6, 7)  # of one series and of two, for each story
NEAR_FROM = 0.2
DATED = 0.35


def examples(data: Path, chance: random.Random) -> Iterator[Example]:
    for story in real_series(data, held_out=False):
        yield from _examples(story, *REAL, chance)
    for story in written_series(held_out=False):
        dated = [[_dated(figure, chance) for figure in one] for one in story]
        yield from _examples(dated, *WRITTEN, chance)


def _dated(figure: Figure, chance: random.Random) -> Figure:
    """The writers name a day mostly to tell two figures apart, but reports name one anyway."""
    text, span = figure
    if chance.random() > DATED or re.search(WEEKDAY, text, re.IGNORECASE):
        return figure
    end = re.compile(r",(?!\d)|\.?$").search(text, span[1]).start()
    return f"{text[:end]} on {chance.choice(WEEKDAYS).title()}{text[end:]}", span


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
