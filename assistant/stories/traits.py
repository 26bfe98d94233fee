"""What tells one event from another, and how alike two articles are in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from assistant.articles import Document
from assistant.library.profiles import (
    NAMED_SENTENCES,
    TERM,
    VECTOR_SCALE,
    Profile,
    Terms,
    hashed,
    hashed_terms,
)
from assistant.models.lexicon import pair_ids
from assistant.models.network import Floats

SIGNATURE_TERMS = 120
PAIRED_TERMS = 400  # word pairs are taken from the start of the text only
HEAD_WEIGHT = 1.3
RARE_FROM = 6.0  # weight

SIGNATURE = np.dtype([("term", TERM), ("weight", "<f2"), ("kinds", "u1")])
ANY, NAME, FIGURE, HEAD, PLAIN, HEAD_NAME, WEEKDAY, PERIOD = range(8)  # the bits of `kinds`
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
MONTHS = """January February March April June July August September October November December
    Jan Feb Aug Sept Oct Nov Dec"""

Signature = NDArray[np.void]


@dataclass(frozen=True, slots=True)
class Traits:
    signature: Signature  # its weightiest terms, the weightiest first
    body: Terms
    vector: NDArray[np.int8]
    place: str
    day: int | None  # None if it has no date that we believe


@dataclass(frozen=True, slots=True)
class Likeness:
    """Of one article to some others: an entry, or a row, for each of them."""

    cosine: Floats  # weighted by IDF
    same_place: NDArray[np.bool_]
    copied: Floats  # the share of the shorter one's word pairs that both have
    features: Floats


def figures_of(document: Document) -> Terms:
    sentences = document.sentences[:NAMED_SENTENCES]
    return hashed(
        [term for s in sentences for term in s.terms if term[0].isdigit()], document.language
    )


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


def compare(one: Traits, others: Sequence[Traits]) -> Likeness:
    cosines, shares = _shared_terms(one.signature, [other.signature for other in others])
    pairs, copied = _shared_pairs(one.body, [other.body for other in others])
    vectors = np.array([other.vector for other in others], np.float32)
    dated = np.array([bool(one.day and other.day) for other in others])
    days = np.array([abs(one.day - o.day) if one.day and o.day else 0 for o in others])
    placed = np.array([bool(one.place and other.place) for other in others])
    same_place = np.array([other.place.lower() == one.place.lower() for other in others])
    lengths = np.log1p([(len(one.body), len(other.body)) for other in others])
    features = [
        *(np.sqrt(cosines), shares, np.log1p(pairs), np.sqrt(copied), lengths),
        vectors @ one.vector / VECTOR_SCALE**2,
        *(dated, np.log1p(days), dated / (1 + days), placed & same_place, placed & ~same_place),
    ]
    return Likeness(cosines[:, ANY], same_place, copied, np.column_stack(features).astype("f"))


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
    mine = np.sort(_pairs(own))
    theirs = [_pairs(other) for other in others]
    sizes = [len(pairs) for pairs in theirs]
    shared = np.minimum(_owners(sizes) @ _among(np.concatenate(theirs), mine), len(mine))
    return shared, shared / np.minimum(sizes, len(mine)).clip(1)


def _pairs(terms: Terms) -> NDArray[np.int64]:
    ids = terms[:PAIRED_TERMS].astype(np.int64)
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
    years = " ".join(map(str, range(1980, 2080)))
    return hashed_terms(WEEKDAYS), hashed_terms(f"{MONTHS} {years}")
