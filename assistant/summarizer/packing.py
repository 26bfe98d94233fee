"""The best set of wordings for the word limit."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.models.network import Floats
from assistant.summarizer.profile import Indices
from assistant.summarizer.wording import Wording

SAID_AGAIN = 0.2  # what a concept still counts for in a second sentence
COST_OF_CUTTING = 0.2  # of a sentence's worth per word, for each word that a person would keep
GAIN_OF_CUTTING = 0.5  # the same, for each word that a person would cut


@dataclass(frozen=True, eq=False)
class Option:
    row: int
    wording: Wording
    concepts: Indices
    appeal: float
    floor: float  # the least that each of its words must earn
    needs: frozenset[str]
    gives: frozenset[str]
    excludes: frozenset[str]  # may not follow an option that gives any of these


def pack(groups: Sequence[Sequence[Option]], values: Floats, limit: int) -> list[Option]:
    """At most one option of each group, for the greatest worth.

    A knapsack by length. Each length keeps the best selection so far with all that it covers,
    so that a concept counts once; an option's needs must be given by an earlier group.
    """
    options = [option for group in groups for option in group]
    if not options:
        return []
    holds, values = _incidence(options, values)
    tags = {tag: at for at, tag in enumerate({t for o in options for t in o.needs | o.excludes})}
    gives, needs, excludes = (
        _tagged([getattr(option, side) for option in options], tags)
        for side in ("gives", "needs", "excludes")
    )
    lengths = np.array([option.wording.length for option in options])
    appeals = np.array([option.appeal for option in options], np.float32)
    floors = lengths * [option.floor for option in options]
    losses = np.array([option.wording.loss for option in options], np.float32)
    wholes = np.repeat([group[0].wording.length for group in groups], [len(g) for g in groups])
    # Where words compete for room, a cut that people make too is a gain in itself.
    tight = sum(group[0].wording.length for group in groups) > limit
    losses = COST_OF_CUTTING * losses - tight * GAIN_OF_CUTTING * (wholes - lengths - losses)
    costs = losses * (holds @ values) * appeals / lengths

    best = np.full(limit + 1, -np.inf)
    best[0] = 0
    uncovered = np.tile(values, (limit + 1, 1))
    given = np.zeros((limit + 1, len(tags)), np.float32)
    steps, start, totals = [], 0, np.arange(limit + 1)
    for group in groups:
        own = slice(start, start + len(group))
        gains = uncovered @ holds[own].T * appeals[own]
        allowed = (gains >= floors[own]) & (
            (1 - given) @ needs[own].T + given @ excludes[own].T == 0
        )
        reached = np.where(allowed, best[:, None] + gains - costs[own], -np.inf)
        origins = totals[:, None] - lengths[own]
        reached = np.where(origins >= 0, reached[origins.clip(0), np.arange(len(group))], -np.inf)
        improved = np.flatnonzero(reached.max(axis=1) > best)
        taken = reached[improved].argmax(axis=1)
        best[improved] = reached[improved, taken]
        taken += start
        before = improved - lengths[taken]
        uncovered[improved] = uncovered[before] * (1 - (1 - SAID_AGAIN) * holds[taken])
        given[improved] = np.maximum(given[before], gives[taken])
        steps.append(dict(zip(improved.tolist(), taken.tolist(), strict=True)))
        start = own.stop
    return _trace_back(steps, int(best.argmax()), options)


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
