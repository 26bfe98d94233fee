"""Whether a line tells again what the lines above it have told."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

import numpy as np
from scipy.special import expit, logit

from assistant.answers import Fact
from assistant.dates import moment
from assistant.facts.claims import read_claim
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms
from assistant.models import prose
from assistant.models.encoder import Encoder
from assistant.models.lexicon import Ids, meanings, rarities, word_ids
from assistant.models.network import Floats, load_network
from assistant.models.pair_model import Head, chances
from assistant.novelty import Knowledge

WEIGHTS_NAME = "repeats"
# Both can be low, since the one that yields is not used up.
REPEATS_FROM = 0.14  # chance; `python -m bench.prose` gives what it costs
REDUNDANT_FROM = 0.5  # by the novelty test alone
UNLIKE_BELOW = 0.3  # the cosine of two words
CLOSELY_READ_FROM = 0.2  # of the threshold
MAIN_TERMS = 7
CACHED_TEXTS = 2000


def repeated_line(
    fact: Fact, above: Sequence[Fact], language: str, encoder: Encoder, least: float
) -> int | None:
    """The place of the line that it most repeats. A change to one is no repeat of it."""
    if not above:
        return None
    knowledge = Knowledge([replace(f, key=str(at)) for at, f in enumerate(above)], language)
    told = knowledge.tells(fact)
    if told.nearest and told.redundancy >= REDUNDANT_FROM:
        found = int(told.nearest.key)
    elif language == ENGLISH and _retells(fact, above, encoder, least):
        found = int(_cosines(fact, above, encoder).argmax())
    else:
        return None
    return None if knowledge.development(fact).verdict.is_change else found


def _retells(fact: Fact, above: Sequence[Fact], encoder: Encoder, least: float) -> bool:
    may_be = repetition(fact, above, encoder) >= least * CLOSELY_READ_FROM
    return may_be and repetition(fact, above, encoder, closely=True) >= least


def repetition(fact: Fact, above: Sequence[Fact], encoder: Encoder, closely: bool = False) -> float:
    """The chance that a reader thinks "you just said that", as of another lead on one event.

    To read `closely` takes the encoder, and the pair model twice.
    """
    [[merit]] = load_network(WEIGHTS_NAME)(features(fact, above, encoder, closely)[None])
    return float(expit(merit))


def features(fact: Fact, above: Sequence[Fact], encoder: Encoder, closely: bool) -> Floats:
    matches = np.array([_matches(fact.text, other.text) for other in above])
    weight, covered = _weight(fact.text), matches.max(axis=0).sum()
    cosines = _cosines(fact, above, encoder) if closely else np.zeros(len(above))
    nearest = above[int((cosines if closely else matches.sum(axis=1)).argmax())]
    leads = [prose.read(one.original or one.text).lead for one in (fact, nearest)]
    gap = moment(fact.date) - moment(nearest.date) if fact.date and nearest.date else None
    own, *theirs = (_amounts(one.text) for one in (fact, *above))
    columns = (
        closely,
        *(_entailments(fact.text, nearest.text) if closely else (0, 0, 0, 0)),
        _opening_share(fact.text, matches.max(axis=0)),
        covered / weight,
        matches.sum(axis=1).max() / weight,
        max(_matches(other.text, fact.text).sum() / _weight(other.text) for other in above),
        np.log1p(max(weight - covered, 0)),
        np.log1p(covered),
        bool(own.intersection(chain(*theirs))),
        bool(own.difference(*theirs)),
        cosines.max(),
        cosines[0],
        fact.article == nearest.article,
        np.log1p(abs(gap).days) if gap else 0,
        *logit(np.clip(leads, 1e-3, 1 - 1e-3)),
    )
    return np.array(columns, np.float32)


def _entailments(text: str, other: str) -> Floats:
    """The log odds that either says all of the other, and that it says the main point."""
    both = np.array([chances(Head.NOVELTY, other, text), chances(Head.NOVELTY, text, other)])
    return np.asarray(logit(both[:, :2].cumsum(axis=1).clip(1e-4, 1 - 1e-4)).ravel())


def _opening_share(text: str, matches: Floats) -> float:
    """A sentence's main point mostly comes first."""
    weights = _terms(text)[1][:MAIN_TERMS]
    return float(matches[:MAIN_TERMS].sum() / (weights.sum() + 1e-6))


def _cosines(fact: Fact, above: Sequence[Fact], encoder: Encoder) -> Floats:
    """Of the whole sentences, so that no cut costs another reading."""
    vectors = encoder.encode([one.original or one.text for one in (fact, *above)])
    return np.asarray(vectors[1:] @ vectors[0])


def _matches(text: str, other: str) -> Floats:
    """Each term's weight, times how nearly the other text has it."""
    (ids, weights, vectors), (other_ids, _, other_vectors) = _terms(text), _terms(other)
    alike = (vectors @ other_vectors.T - UNLIKE_BELOW) / (1 - UNLIKE_BELOW)
    nearest = np.maximum(alike, ids[:, None] == other_ids).max(axis=1, initial=0)
    return np.asarray(nearest.clip(max=1) * weights)


def _amounts(text: str) -> set[float]:
    return {figure.amount for figure in read_claim(text, ENGLISH).figures}


def _weight(text: str) -> float:
    return float(_terms(text)[1].sum()) + 1e-6


@lru_cache(CACHED_TEXTS)
def _terms(text: str) -> tuple[Ids, Floats, Floats]:
    ids = word_ids(dict.fromkeys(terms(text)))
    return ids, 0.15 + rarities(ids), meanings(ids)
