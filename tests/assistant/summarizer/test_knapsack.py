"""The knapsack against every possible selection."""

import random
from dataclasses import replace
from itertools import product
from statistics import mean

import numpy as np
import pytest

from assistant.summarizer.selection import knapsack
from assistant.summarizer.selection.knapsack import Option, pack
from assistant.summarizer.selection.wordings import Wording

CONCEPTS = 40
NONE = frozenset()


def option(row, length, concepts, weight=1.0, risk=0.0, floor=0.0):
    wording = Wording("", length, risk, None, None, NONE, None, NONE, True)
    gives = frozenset({str(row)})
    return Option(row, wording, np.array(concepts), weight, 0.0, floor, NONE, gives, NONE)


def problem(seed, overlapping):
    """Up to five sentences, each with up to two cuts that lose a concept apiece."""
    chance = random.Random(seed)
    groups = []
    for row in range(chance.randint(1, 5)):
        own = chance.sample(range(15), 6) if overlapping else list(range(8 * row, 8 * row + 6))
        length, weight = chance.randint(12, 30), chance.uniform(0.5, 2)
        cuts = [(length - 4 * n, n) for n in range(chance.randint(1, 3))]
        groups.append(
            [option(row, left, own[n:], weight, risk=2.73 * n / left) for left, n in cuts]
        )
    values = np.array([chance.uniform(0.1, 1) for _ in range(CONCEPTS)], np.float32)
    return groups, values, chance.randint(10, 80)


def tied(groups, seed):
    """Some sentences need an earlier one, and some rule one out."""
    chance = random.Random(seed)
    for row, group in enumerate(groups):
        kind = chance.choice(["needs", "excludes", None]) if row else None
        tags = {kind: frozenset({str(chance.randrange(row))})} if kind else {}
        yield [replace(one, **tags) for one in group]


def is_allowed(chosen, limit):
    given = set()
    for one in chosen:
        if not one.needs <= given or one.excludes & given:
            return False
        given |= one.gives
    rows = [one.row for one in chosen]
    return len(set(rows)) == len(rows) and sum(one.wording.length for one in chosen) <= limit


def value(chosen, groups, values, limit):
    left, total = values.astype(float), 0
    is_tight = sum(group[0].wording.length for group in groups) > limit
    for one in chosen:
        length, risk = one.wording.length, one.wording.risk
        saved = is_tight * (groups[one.row][0].wording.length - length)
        share = knapsack.GAIN_OF_CUTTING * saved / length - knapsack.COST_OF_A_FAULT * risk
        total += one.weight * (left[one.concepts].sum() + share * values[one.concepts].sum())
        left[one.concepts] *= knapsack.SAID_AGAIN
    return total


def share_of_best(groups, values, limit):
    chosen = pack(groups, values, limit)
    assert is_allowed(chosen, limit)
    every = ([one for one in picks if one] for picks in product(*([None, *g] for g in groups)))
    best = max(value(some, groups, values, limit) for some in every if is_allowed(some, limit))
    return value(chosen, groups, values, limit) / best if best else 1


def test_sentences_with_nothing_in_common_are_packed_as_well_as_can_be():
    shares = [share_of_best(*problem(seed, overlapping=False)) for seed in range(150)]
    assert shares == pytest.approx([1] * len(shares), abs=1e-5)


def test_with_shared_concepts_needs_and_exclusions_it_comes_close():
    """It keeps one selection for each length, which is exact only without those."""
    shares = []
    for seed in range(150):
        groups, values, limit = problem(seed, overlapping=True)
        shares.append(share_of_best(list(tied(groups, seed)), values, limit))
    assert mean(shares) > 0.999
    assert min(shares) > 0.95


def test_room_is_left_empty_rather_than_filled_with_trivia():
    groups = [[option(0, 10, [0], floor=0.05)], [option(1, 10, [1], floor=0.05)]]
    assert [one.row for one in pack(groups, np.array([1, 0.4], np.float32), 100)] == [0]
