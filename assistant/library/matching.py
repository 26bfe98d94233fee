"""How much of a question each article holds, and how prominently."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.library.candidates import Candidate
from assistant.library.profiles import LEAD_TERMS, TERM, Terms
from assistant.library.subject import Concept
from assistant.models.network import Floats

PASSAGE_TERMS = 40
ELSEWHERE = 0.6  # what a word counts for outside the head and the best passage
LEAD = 0.85  # against a word in the title
USUAL_TERMS = 200
HALF_REPEATED = 2.0  # uses of a word in an article of the usual length
SIEVE = 1 << 12

Indices = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Match:
    """An entry for each article. The first three run from 0 to 1."""

    coverage: Floats  # the weight of the question that it holds in one place
    prominence: Floats  # in the title, in the lead, or again and again
    phrase: Floats  # the neighbouring words of the question that are neighbours in it too
    lacks_name: NDArray[np.bool_]
    length: Indices  # in terms


@dataclass(frozen=True, slots=True)
class _Uses:
    """The places, in all the articles laid end to end, where a concept stands."""

    at: Indices
    likeness: Floats  # a row for each place, a column for each concept
    first: Indices  # each article's first row, which is a blank one

    def best(self, values: Floats) -> Floats:
        return np.maximum.reduceat(values, self.first)


def match(concepts: Sequence[Concept], candidates: Sequence[Candidate]) -> Match:
    weights = np.array([concept.weight for concept in concepts], np.float32)
    weights /= weights.sum()
    lengths = np.array([len(c.terms) // TERM.itemsize for c in candidates])
    # A run of blanks before each article keeps passages and phrases from spanning two.
    gap = bytes(TERM.itemsize * PASSAGE_TERMS)
    starts = np.cumsum(lengths + PASSAGE_TERMS) - lengths - 1
    terms = np.frombuffer(gap + gap.join(c.terms for c in candidates), TERM)
    uses = _uses(concepts, terms, starts)
    owner = np.searchsorted(starts, uses.at, "right") - 1
    after_title = (uses.at - (starts + [c.title for c in candidates])[owner])[:, None]

    head = uses.best(uses.likeness * (after_title <= LEAD_TERMS))
    context = np.maximum(head, ELSEWHERE * uses.best(uses.likeness))
    coverage = uses.best(np.maximum(_passages(uses), context[owner]) @ weights)
    placed = np.maximum(uses.best(uses.likeness * (after_title <= 0)), LEAD * head)
    repeats = np.add.reduceat(uses.likeness**3, uses.first)
    usual = HALF_REPEATED * np.sqrt(lengths / USUAL_TERMS).clip(0.7, 2)[:, None]
    prominence = (placed + repeats / (repeats + usual)) @ weights / 2
    phrase = _phrase(uses) if len(concepts) > 1 else coverage
    lacks_name = (context == 0) @ np.array([concept.is_name for concept in concepts])
    return Match(coverage, prominence, phrase, lacks_name, lengths)


def _uses(concepts: Sequence[Concept], terms: Terms, starts: Indices) -> _Uses:
    wanted = np.array(sorted({0, *(term for c in concepts for term in c.likeness)}), TERM)
    table = np.array([[c.likeness.get(t, 0) for c in concepts] for t in wanted.tolist()], "f")
    # Their low bits rule out nearly all terms, at a fraction of the cost of a search.
    sieve = np.zeros(SIEVE, bool)
    sieve[wanted[1:] % SIEVE] = True
    passed = sieve.take(terms & (SIEVE - 1)) & (terms != 0)
    passed[starts] = True
    at = np.flatnonzero(passed)
    rows = np.searchsorted(wanted[:-1], terms[at])
    hit = wanted[rows] == terms[at]
    return _Uses(at[hit], table[rows[hit]], np.searchsorted(at[hit], starts))


def _passages(uses: _Uses) -> Floats:
    """For the passage that begins at each use, the best likeness to each concept."""
    ends = np.searchsorted(uses.at, uses.at + PASSAGE_TERMS)
    bounds = np.column_stack([np.arange(len(ends)), ends]).ravel()
    return np.maximum.reduceat(np.vstack([uses.likeness, uses.likeness[:1]]), bounds)[::2]


def _phrase(uses: _Uses) -> Floats:
    """In either order and with at most one term between, or written as one word."""
    close = (np.diff(uses.at, append=uses.at[-1] + PASSAGE_TERMS) <= 2)[:, None]
    here, following = uses.likeness, np.roll(uses.likeness, -1, axis=0)
    pairs = np.maximum(here[:, :-1] * following[:, 1:], here[:, 1:] * following[:, :-1])
    compounds = (here[:, :-1] * here[:, 1:]) == 1
    return np.asarray(uses.best(np.maximum(pairs * close, compounds)).mean(axis=1))
