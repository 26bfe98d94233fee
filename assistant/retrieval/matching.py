"""How much of a question each article holds, and how prominently."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.library import Candidate
from assistant.models.network import Floats
from assistant.retrieval.subject import Term
from assistant.stories.profiles import LEAD_TERMS, TERM, Terms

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
    """The places, in all the articles laid end to end, where a term of the question stands."""

    at: Indices
    similarity: Floats  # a row for each place, a column for each term
    first: Indices  # each article's first row, which is a blank one

    def best(self, values: Floats) -> Floats:
        return np.maximum.reduceat(values, self.first)


def match(asked: Sequence[Term], candidates: Sequence[Candidate]) -> Match:
    weights = np.array([term.weight for term in asked], np.float32)
    weights /= weights.sum()
    lengths = np.array([len(c.terms) // TERM.itemsize for c in candidates])
    # A run of blanks before each article keeps passages and phrases from spanning two.
    gap = bytes(TERM.itemsize * PASSAGE_TERMS)
    starts = np.cumsum(lengths + PASSAGE_TERMS) - lengths - 1
    terms = np.frombuffer(gap + gap.join(c.terms for c in candidates), TERM)
    uses = _uses(asked, terms, starts)
    owner = np.searchsorted(starts, uses.at, "right") - 1
    after_title = (uses.at - (starts + [c.title for c in candidates])[owner])[:, None]

    head = uses.best(uses.similarity * (after_title <= LEAD_TERMS))
    context = np.maximum(head, ELSEWHERE * uses.best(uses.similarity))
    coverage = uses.best(np.maximum(_passages(uses), context[owner]) @ weights)
    placed = np.maximum(uses.best(uses.similarity * (after_title <= 0)), LEAD * head)
    repeats = np.add.reduceat(uses.similarity**3, uses.first)
    usual = HALF_REPEATED * np.sqrt(lengths / USUAL_TERMS).clip(0.7, 2)[:, None]
    prominence = (placed + repeats / (repeats + usual)) @ weights / 2
    phrase = _phrase(uses) if len(asked) > 1 else coverage
    lacks_name = (context == 0) @ np.array([term.is_name for term in asked])
    return Match(coverage, prominence, phrase, lacks_name, lengths)


def _uses(asked: Sequence[Term], terms: Terms, starts: Indices) -> _Uses:
    wanted = np.array(sorted({0, *(id for term in asked for id in term.expansions)}), TERM)
    table = np.array(
        [[term.expansions.get(id, 0) for term in asked] for id in wanted.tolist()], "f"
    )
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
    """For the passage that begins at each use, the best similarity to each term."""
    ends = np.searchsorted(uses.at, uses.at + PASSAGE_TERMS)
    bounds = np.column_stack([np.arange(len(ends)), ends]).ravel()
    return np.maximum.reduceat(np.vstack([uses.similarity, uses.similarity[:1]]), bounds)[::2]


def _phrase(uses: _Uses) -> Floats:
    """In either order and with at most one term between, or written as one word."""
    close = (np.diff(uses.at, append=uses.at[-1] + PASSAGE_TERMS) <= 2)[:, None]
    here, following = uses.similarity, np.roll(uses.similarity, -1, axis=0)
    pairs = np.maximum(here[:, :-1] * following[:, 1:], here[:, 1:] * following[:, :-1])
    compounds = (here[:, :-1] * here[:, 1:]) == 1
    return np.asarray(uses.best(np.maximum(pairs * close, compounds)).mean(axis=1))
