"""How much of a question each article holds, and how prominently."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.library.candidates import Candidate
from assistant.library.profiles import LEAD_TERMS, TERM
from assistant.library.subject import Concept, likeness_table
from assistant.models.network import Floats

PASSAGE_TERMS = 40
ELSEWHERE = 0.6  # what a word counts for outside the head and the best passage
LEAD = 0.85  # against a word in the title
USUAL_TERMS = 200
HALF_REPEATED = 2.0  # uses of a word in an article of the usual length
SIEVE = 1 << 12


@dataclass(frozen=True, slots=True)
class Match:
    """An entry for each article, from 0 to 1."""

    coverage: Floats  # the weight of the question that it holds in one place
    prominence: Floats  # in the title, in the lead, or again and again
    phrase: Floats  # the neighbouring words of the question that are neighbours in it too
    length: Floats  # in terms


def match(concepts: Sequence[Concept], candidates: Sequence[Candidate]) -> Match:
    weights = np.array([concept.weight for concept in concepts], np.float32)
    weights /= weights.sum()
    lengths = np.array([len(c.terms) // TERM.itemsize for c in candidates])
    # A run of zeros before each article keeps passages and phrases from spanning two.
    starts = np.cumsum(lengths + PASSAGE_TERMS) - lengths - 1
    gap = bytes(TERM.itemsize * PASSAGE_TERMS)
    at, likeness = _uses(
        concepts, np.frombuffer(gap + gap.join(c.terms for c in candidates), TERM), starts
    )
    first = np.searchsorted(at, starts)
    owner = np.searchsorted(starts, at, "right") - 1
    titles = np.array([candidate.title for candidate in candidates])[owner]
    after_title = (at - starts[owner] - titles)[:, None]

    def best(values: Floats) -> Floats:
        return np.maximum.reduceat(values, first)

    head = best(likeness * (after_title <= LEAD_TERMS))
    context = np.maximum(head, ELSEWHERE * best(likeness))
    coverage = best(np.maximum(_passages(at, likeness), context[owner]) @ weights)
    repeats = np.add.reduceat(likeness**3, first)
    usual = HALF_REPEATED * np.sqrt(lengths / USUAL_TERMS).clip(0.7, 2)[:, None]
    placed = np.maximum(best(likeness * (after_title <= 0)), LEAD * head)
    prominence = (placed + repeats / (repeats + usual)) @ weights / 2
    return Match(coverage, prominence, _phrase(at, likeness, first, coverage), lengths)


def _uses(concepts: Sequence[Concept], terms: np.ndarray, starts: np.ndarray):
    """Where the concepts stand, with a blank at each start so that no article has none."""
    wanted, table = likeness_table(concepts)
    sieve = np.zeros(SIEVE, bool)
    sieve[wanted[1:] % SIEVE] = True
    passed = sieve.take(terms & (SIEVE - 1))
    passed[starts] = True
    at = np.flatnonzero(passed)
    rows = np.searchsorted(wanted[:-1], terms[at])
    hit = wanted[rows] == terms[at]
    return at[hit], table[rows[hit]]


def _passages(at: np.ndarray, likeness: Floats) -> Floats:
    """For the passage that begins at each use, the best likeness to each concept."""
    bounds = np.column_stack([np.arange(len(at)), np.searchsorted(at, at + PASSAGE_TERMS)])
    return np.maximum.reduceat(np.vstack([likeness, likeness[:1]]), bounds.ravel())[::2]


def _phrase(at: np.ndarray, likeness: Floats, first: np.ndarray, coverage: Floats) -> Floats:
    if likeness.shape[1] == 1:
        return coverage
    close = (np.diff(at, append=at[-1] + PASSAGE_TERMS) <= 2)[:, None]
    following = np.roll(likeness, -1, axis=0)
    pairs = np.maximum(likeness[:, :-1] * following[:, 1:], likeness[:, 1:] * following[:, :-1])
    return np.maximum.reduceat(pairs * close, first).mean(axis=1)
