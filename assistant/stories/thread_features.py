"""What tells one event from another, and how alike two articles are in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from assistant.articles import Document
from assistant.lang.en.anaphora import ANOTHER_INCIDENT
from assistant.lang.en.calendar import MONTHS, WEEKDAYS
from assistant.models.lexicon import pair_ids
from assistant.models.network import Floats
from assistant.stories.profiles import (
    NAMED_SENTENCES,
    TERM,
    VECTOR_SCALE,
    Profile,
    Terms,
    hashed,
    hashed_terms,
)

SIGNATURE_TERMS = 120
PAIRED_TERMS = 400  # the word pairs that stories are told by come from the start of the text
HEAD_WEIGHT = 1.3
RARE_FROM = 6.0  # weight
COPIED_FROM = 0.75  # share of word pairs
BRIEF_TERMS, BRIEF_FIGURES = 35, 4
RETOLD_FROM, FOLLOWS_FROM, UNRELATED_BELOW = 0.7, 0.57, 0.55  # cosine of two briefs' vectors
RETOLD_DAYS = 7

SIGNATURE = np.dtype([("term", TERM), ("weight", "<f2"), ("kinds", "u1")])
ANY, NAME, FIGURE, HEAD, PLAIN, HEAD_NAME, WEEKDAY, PERIOD = range(8)  # the bits of `kinds`

Signature = NDArray[np.void]


@dataclass(frozen=True, slots=True)
class Fingerprint:
    signature: Signature  # its weightiest terms, the weightiest first
    body: Terms
    vector: NDArray[np.int8]
    place: str
    day: int | None  # None if it has no date that we believe
    is_incident: bool = False  # known only of the article that is arriving


@dataclass(frozen=True, slots=True)
class Comparison:
    """Of one article to some others: an entry, or a row, for each of them."""

    cosine: Floats  # weighted by IDF
    same_place: NDArray[np.bool_]
    copied: Floats  # the share of the shorter one's word pairs that both have
    retold: NDArray[np.bool_]  # both are briefs, that mean much the same and agree in their names
    unrelated: NDArray[np.bool_]  # both are briefs, on different matters
    features: Floats


def figures_of(document: Document) -> Terms:
    sentences = document.sentences[:NAMED_SENTENCES]
    figures = [term for s in sentences for term in s.terms if term[0].isdigit()]
    return hashed(figures, document.language)


def opens_incident(document: Document) -> bool:
    return bool(ANOTHER_INCIDENT.search(document.sentences[0].text))


def signature_of(profile: Profile, figures: Terms, idf: Floats) -> Signature:
    """`idf` is of the profile's distinct terms, in their sorted order."""
    terms, counts = np.unique(profile.terms, return_counts=True)
    name, figure, head, weekday, period = (
        _among(terms, np.sort(some)) for some in (profile.names, figures, profile.head, *_times())
    )
    kinds = [counts > 0, name, figure, head, ~name & ~figure, name & head, weekday, period]
    weights = (1 + np.log(counts)) * idf * np.where(head, HEAD_WEIGHT, 1)
    signature = np.empty(len(terms), SIGNATURE)
    signature["term"], signature["weight"] = terms, weights
    signature["kinds"] = np.packbits(kinds, axis=0, bitorder="little")[0]
    kept = np.argsort(-weights, kind="stable")
    return signature[kept[(np.arange(len(kept)) < SIGNATURE_TERMS) | (weekday | period)[kept]]]


def compare(one: Fingerprint, others: Sequence[Fingerprint]) -> Comparison:
    cosines, shares = _shared_terms(one.signature, [other.signature for other in others])
    pairs, copied = _shared_pairs(one.body, [other.body for other in others])
    meaning = np.array([other.vector for other in others], "f") @ one.vector / VECTOR_SCALE**2
    dated = np.array([bool(one.day and other.day) for other in others])
    days = np.array([abs(one.day - o.day) if one.day and o.day else 0 for o in others])
    placed = np.array([bool(one.place and other.place) for other in others])
    same_place = np.array([other.place.lower() == one.place.lower() for other in others])
    lengths = np.log1p([(len(one.body), len(other.body)) for other in others])
    features = [
        *(np.sqrt(cosines), shares, np.log1p(pairs), np.sqrt(copied), lengths, meaning),
        *(dated, np.log1p(days), dated / (1 + days), placed & same_place, placed & ~same_place),
    ]
    briefs = np.array([_is_brief(one) and _is_brief(other) for other in others])
    unrelated = briefs & (meaning < UNRELATED_BELOW)
    if one.is_incident:
        unrelated |= briefs & [_name_other_days(one, other) for other in others]
    retold = briefs & ~unrelated & (days <= RETOLD_DAYS)
    for at in np.flatnonzero(retold).tolist():
        retold[at] = meaning[at] >= _retold_from(one, others[at], shares_pair=pairs[at] > 0)
    columns = np.column_stack(features).astype("f")
    return Comparison(cosines[:, ANY], same_place, copied, retold, unrelated, columns)


def is_copy(one: Fingerprint, other: Fingerprint) -> bool:
    """One text, give or take some paragraphs. With a figure changed, it is a new report."""
    shorter, longer = sorted((_pairs(one.body), _pairs(other.body)), key=len)
    if not len(shorter) or _among(shorter, np.sort(longer)).mean() < COPIED_FROM:
        return False
    return any(
        np.isin(_of_kind(a.signature, FIGURE), b.body).all()
        for a, b in ((one, other), (other, one))
    )


def _is_brief(one: Fingerprint) -> bool:
    """A few sentences, and no row of a table."""
    return len(one.body) <= BRIEF_TERMS and len(_of_kind(one.signature, FIGURE)) <= BRIEF_FIGURES


def _name_other_days(one: Fingerprint, other: Fingerprint) -> bool:
    own, theirs = (set(_of_kind(side.signature, WEEKDAY).tolist()) for side in (one, other))
    return bool(own and theirs) and own.isdisjoint(theirs)


def _retold_from(one: Fingerprint, other: Fingerprint, shares_pair: bool) -> float:
    """How near in meaning two briefs must be, given how far their names agree."""
    own, theirs = (
        np.setdiff1d(_of_kind(t.signature, NAME), np.concatenate(_times())) for t in (one, other)
    )
    if not len(own) and not len(theirs):
        return FOLLOWS_FROM if shares_pair else RETOLD_FROM
    held = (
        len(names) and np.isin(names, side.signature["term"]).all()
        for names, side in ((own, other), (theirs, one))
    )
    return FOLLOWS_FROM if any(held) else np.inf


def _of_kind(signature: Signature, kind: int) -> Terms:
    return np.asarray(signature["term"][signature["kinds"] & (1 << kind) > 0])


def _shared_terms(own: Signature, others: list[Signature]) -> tuple[Floats, Floats]:
    """For each kind of term: the cosine; and how much of each side the other has too."""
    own = own[np.argsort(own["term"])]
    theirs = np.frombuffer(b"".join(other.tobytes() for other in others), SIGNATURE)
    owners = _owners([len(other) for other in others])
    shared = _among(theirs["term"], own["term"])
    own_weights, their_weights = _by_kind(own), _by_kind(theirs)
    own_mass = (own_weights**2).sum(axis=0) + 1e-9
    their_mass = owners @ their_weights**2 + 1e-9
    mine = own_weights[np.searchsorted(own["term"], theirs["term"][shared])]
    yours, owners = their_weights[shared], owners[:, shared]
    shown = [ANY, NAME, HEAD, HEAD_NAME]
    shares = [
        (owners @ mine**2 / own_mass)[:, shown],
        (owners @ yours**2 / their_mass)[:, shown],
        np.log1p(owners @ (mine[:, NAME] > 0)),
        np.log1p(owners @ np.maximum(mine[:, ANY] - RARE_FROM, 0)),
        (np.minimum(own_mass, their_mass) > 1e-6)[:, [NAME, FIGURE, WEEKDAY, PERIOD]],
    ]
    return owners @ (mine * yours) / np.sqrt(own_mass * their_mass), np.column_stack(shares)


def _shared_pairs(own: Terms, others: list[Terms]) -> tuple[Floats, Floats]:
    """How many word pairs each of the others shares, and what part that is of the shorter."""
    mine = np.sort(_pairs(own[:PAIRED_TERMS]))
    theirs = [_pairs(other[:PAIRED_TERMS]) for other in others]
    sizes = [len(pairs) for pairs in theirs]
    shared = np.minimum(_owners(sizes) @ _among(np.concatenate(theirs), mine), len(mine))
    return shared, shared / np.minimum(sizes, len(mine)).clip(1)


def _pairs(terms: Terms) -> NDArray[np.int64]:
    ids = terms.astype(np.int64)
    return pair_ids(ids[:-1], ids[1:])


def _by_kind(signature: Signature) -> Floats:
    kinds = np.unpackbits(signature["kinds"][:, None], axis=1, bitorder="little")
    return np.asarray(kinds * signature["weight"].astype(np.float32)[:, None])


def _owners(sizes: list[int]) -> Floats:
    """Multiplying by this sums runs of rows of these sizes."""
    return np.repeat(np.eye(len(sizes), dtype=np.float32), sizes, axis=1)


def _among(items: NDArray[np.integer], ordered: NDArray[np.integer]) -> NDArray[np.bool_]:
    """Many times as quick as `np.isin` at these sizes."""
    if not len(ordered):
        return np.zeros(len(items), bool)
    return np.asarray(ordered[np.searchsorted(ordered[:-1], items)] == items)


@cache
def _times() -> tuple[Terms, Terms]:
    periods = [*MONTHS, *map(str, range(1980, 2080))]
    return hashed_terms(" ".join(WEEKDAYS)), hashed_terms(" ".join(periods))
