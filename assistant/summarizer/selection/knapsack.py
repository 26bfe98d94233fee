"""The best set of wordings for the word limit."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from assistant.models.network import Floats
from assistant.summarizer.pool.arrays import Indices
from assistant.summarizer.selection.wordings import Wording

SHORTEST_COUNTED = 20  # words
SAID_AGAIN = 0.2  # what a concept still counts for in a second sentence
COST_OF_A_FAULT = 1.5  # of a sentence's value
WORTH_RESTORING = 0.05  # risk
GAIN_OF_CUTTING = 1.0  # of a sentence's value per word, for each word that goes


@dataclass(frozen=True, eq=False)
class Option:
    row: int
    wording: Wording
    concepts: Indices
    weight: float  # multiplies the values of its concepts
    opening: float  # how well it would open the answer
    floor: float  # the least that each of its words must earn
    needs: frozenset[str]
    gives: frozenset[str]
    excludes: frozenset[str]  # may not follow an option that gives any of these
    must_stand: bool = True  # it may be shown only where it can be understood


Groups = dict[int, list[Option]]  # each row's options, the whole sentence first


def shortest(group: Sequence[Option]) -> int:
    return min(option.wording.length for option in group)


def pack(groups: Sequence[Sequence[Option]], values: Floats, limit: int) -> list[Option]:
    """At most one option of each group, for the greatest value.

    A knapsack by length. Each length keeps the best selection so far with all that it covers,
    so that a concept counts once; an option's needs must be given by an earlier group.
    """
    if not groups:
        return []
    table = _Table(groups, values, limit)
    best = np.full(limit + 1, -np.inf)
    best[0] = 0
    uncovered = np.tile(table.values, (limit + 1, 1))
    given = np.zeros((limit + 1, table.gives.shape[1]), np.float32)
    steps = []
    for start, stop in pairwise(np.cumsum([0, *map(len, groups)])):
        own = slice(start, stop)
        reached = best[:, None] + table.gains(own, uncovered, given)
        origins = np.arange(limit + 1)[:, None] - table.lengths[own]
        reached = np.where(origins >= 0, reached[origins.clip(0), np.arange(stop - start)], -np.inf)
        improved = np.flatnonzero(reached.max(axis=1) > best)
        best[improved] = reached[improved].max(axis=1)
        taken = start + reached[improved].argmax(axis=1)
        before = improved - table.lengths[taken]
        uncovered[improved] = uncovered[before] * (1 - (1 - SAID_AGAIN) * table.holds[taken])
        given[improved] = np.maximum(given[before], table.gives[taken])
        steps.append(dict(zip(improved.tolist(), taken.tolist(), strict=True)))
    return _trace_back(steps, int(best.argmax()), table.options)


def restored(chosen: list[Option], groups: Groups, limit: int) -> list[Option]:
    """Room that is left over takes back the riskiest cuts."""
    room, found = limit - sum(option.wording.length for option in chosen), []
    for option in sorted(chosen, key=lambda option: -option.wording.risk):
        own = option.wording
        safer = [
            other
            for other in groups[option.row]
            if 0 < other.wording.length - own.length <= room
            and other.wording.risk <= own.risk - WORTH_RESTORING
            and other.needs <= option.needs
            and other.wording.terms >= own.terms
        ]
        found.append(min(safer, key=lambda other: other.wording.risk, default=option))
        room -= found[-1].wording.length - own.length
    return found


class _Table:
    """The options as arrays, a row each."""

    def __init__(self, groups: Sequence[Sequence[Option]], values: Floats, limit: int) -> None:
        self.options = options = [option for group in groups for option in group]
        self.holds, self.values = _incidence(options, values)
        tags = {
            tag: at for at, tag in enumerate({t for o in options for t in o.needs | o.excludes})
        }
        self.gives = _tagged([option.gives for option in options], tags)
        self._needs = _tagged([option.needs for option in options], tags)
        self._excludes = _tagged([option.excludes for option in options], tags)
        self.lengths = lengths = np.array([option.wording.length for option in options])
        self._weights = np.array([option.weight for option in options], np.float32)

        wholes = [group[0].wording.length for group in groups]
        tight = sum(wholes) > limit
        # Else the last few words of room would go to some stray short remark.
        self._floors = lengths.clip(min=tight * SHORTEST_COUNTED) * [o.floor for o in options]
        risks = np.array([option.wording.risk for option in options], np.float32)
        # Where words compete for room, a cut is a gain in itself.
        saved = tight * (np.repeat(wholes, list(map(len, groups))) - lengths)
        value = self.holds @ self.values * self._weights
        self._costs = (COST_OF_A_FAULT * risks - GAIN_OF_CUTTING * saved / lengths) * value

    def gains(self, own: slice, uncovered: Floats, given: Floats) -> Floats:
        """What each of some options would add to each selection; minus infinity if it may not."""
        gains = uncovered @ self.holds[own].T * self._weights[own]
        clashes = (1 - given) @ self._needs[own].T + given @ self._excludes[own].T
        allowed = (gains >= self._floors[own]) & (clashes == 0)
        return np.where(allowed, gains - self._costs[own], -np.inf)


def _incidence(options: Sequence[Option], values: Floats) -> tuple[Floats, Floats]:
    concepts, column = np.unique(np.concatenate([o.concepts for o in options]), return_inverse=True)
    holds = np.zeros((len(options), len(concepts)), np.float32)
    holds[np.repeat(np.arange(len(options)), [len(o.concepts) for o in options]), column] = 1
    return holds, values[concepts]


def _tagged(sets: Sequence[frozenset[str]], tags: dict[str, int]) -> Floats:
    matrix = np.zeros((len(sets), len(tags)), np.float32)
    for at, members in enumerate(sets):
        for tag in tags.keys() & members:
            matrix[at, tags[tag]] = 1
    return matrix


def _trace_back(steps: list[dict[int, int]], length: int, options: list[Option]) -> list[Option]:
    chosen = []
    for step in reversed(steps):
        if length in step:
            chosen.append(options[step[length]])
            length -= chosen[-1].wording.length
    return chosen[::-1]
