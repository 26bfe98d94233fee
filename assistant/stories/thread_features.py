"""How alike two articles are in what tells one event from another."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from assistant.models.lexicon import Ids, rarities
from assistant.models.network import Floats
from assistant.stories.fingerprints import (
    ANY,
    FIGURE,
    HEAD,
    HEAD_NAME,
    NAME,
    PERIOD,
    PLAIN,
    SIGNATURE,
    WEEKDAY,
    Fingerprint,
    Signature,
    among,
    is_name,
    matches,
    word_pairs,
)
from assistant.stories.notices import PARTY_TERMS, Likeness, settled
from assistant.stories.profiles import TERM, VECTOR_SCALE, hashed_terms

PAIRED_TERMS = 400  # the word pairs that stories are told by come from the start of the text
RARE_FROM = 6.0  # weight
OPENINGS = np.array([6, 20])  # in terms: about its title, and that with its lead
UNCOMMON_FROM = 0.7  # rarity
KINDS = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(np.float32)  # the bits of each byte


@dataclass(frozen=True, slots=True)
class Comparison:
    """Of one article to some others: an entry, or a row, for each of them."""

    cosine: Floats  # weighted by IDF
    same_place: NDArray[np.bool_]
    copied: Floats  # the share of the shorter one's word pairs that both have
    settled: Sequence[bool | None]  # whether they are on one event, where a rule can tell
    features: Floats
    own: Fingerprint | None = None
    others: Sequence[Fingerprint] = ()


def compare(one: Fingerprint, others: Sequence[Fingerprint], crowd: int = 0) -> Comparison:
    """`crowd` is how many articles are alike, if more than these. Among few, likeness says more."""
    signatures = np.frombuffer(b"".join(other.signature.tobytes() for other in others), SIGNATURE)
    rows = _rows([other.signature for other in others])
    cosines, shares = _shared_terms(one.signature, signatures, rows, len(others))
    pairs, copied = _shared_pairs(one, others)
    openings, parties = _shared_openings(one, others, signatures, rows)
    meaning = np.array([other.vector for other in others], "f") @ one.vector / VECTOR_SCALE**2
    dated = np.array([bool(one.day and other.day) for other in others])
    days = np.array([abs(one.day - o.day) if one.day and o.day else 0 for o in others])
    placed = np.array([bool(one.place and other.place) for other in others])
    same_place = np.array([other.place.lower() == one.place.lower() for other in others])
    lengths = np.log1p([(len(one.body), len(other.body)) for other in others])
    features = [
        *(np.sqrt(cosines), shares, np.log1p(pairs), np.sqrt(copied), lengths, meaning),
        *(dated, np.log1p(days), dated / (1 + days), openings, parties),
        *(placed & same_place, placed & ~same_place, same_place * _obscurity(one.place)),
        np.full(len(others), np.log(crowd or len(others))),
    ]
    measures = (each.tolist() for each in (meaning, copied, days, (parties < 0).sum(axis=1)))
    rulings = list(map(partial(settled, one), others, map(Likeness, *measures)))
    columns = np.column_stack(features).astype("f")
    return Comparison(cosines[:, ANY], same_place, copied, rulings, columns, one, others)


@lru_cache(1024)
def _obscurity(place: str) -> float:
    """Two reports from a village are likelier on one event than two from a capital."""
    return float(rarities(hashed_terms(place).astype(np.int64)).max(initial=0)) ** 2


def _shared_terms(
    own: Signature, theirs: Signature, rows: Ids, count: int
) -> tuple[Floats, Floats]:
    """For each kind of term: the cosine; and how much of each side the other has too."""
    own = own[np.argsort(own["term"])]
    shared, places = matches(theirs["term"], own["term"])
    own_weights, their_weights = _by_kind(own), _by_kind(theirs)
    own_mass = (own_weights**2).sum(axis=0) + 1e-9
    owners = np.eye(count, dtype=np.float32).take(rows, axis=0).T  # sums each one's terms
    their_mass = owners @ their_weights**2 + 1e-9
    mine, yours, owners = own_weights[places], their_weights[shared], owners[:, shared]
    cosines = owners @ (mine * yours) / np.sqrt(own_mass * their_mass)
    in_heads = (mine[:, HEAD] * yours[:, HEAD] > 0)[:, None] * np.minimum(mine, yours) ** 2
    both_have = np.minimum(own_mass, their_mass) > 1e-6
    shown, apart = [ANY, NAME, HEAD, HEAD_NAME], [NAME, PLAIN]
    shares = [
        (owners @ mine**2 / own_mass)[:, shown],
        (owners @ yours**2 / their_mass)[:, shown],
        np.log1p(owners @ (mine[:, NAME] > 0)),
        np.log1p(owners @ in_heads)[:, apart],
        np.log1p(owners @ np.maximum(mine - RARE_FROM, 0))[:, [ANY, *apart]],
        both_have[:, [NAME, FIGURE]],
        # Whether a text names its day at all is a matter of house style, so only a clash counts.
        (both_have & (cosines == 0))[:, [WEEKDAY, PERIOD]],
    ]
    return np.delete(cosines, WEEKDAY, axis=1), np.column_stack(shares)


def _shared_pairs(one: Fingerprint, others: Sequence[Fingerprint]) -> tuple[Floats, Floats]:
    """How many word pairs are shared, of any words, names or uncommon words; and what part."""
    body, theirs = one.body[:PAIRED_TERMS], [other.body[:PAIRED_TERMS] for other in others]
    named, uncommon = among(body, one.names), rarities(body.astype(np.int64)) >= UNCOMMON_FROM
    mine, first, uses = np.unique(word_pairs(body), return_index=True, return_counts=True)
    kinds = [uses, (named[:-1] & named[1:])[first], (uncommon[:-1] | uncommon[1:])[first]]
    held = _held(mine, word_pairs(np.concatenate(theirs)), _rows(theirs)[1:], len(others))
    shared = held @ np.array(kinds, "f").T
    shorter = np.minimum([len(terms) for terms in theirs], len(body)) - 1
    return shared, np.minimum(shared[:, 0] / np.maximum(shorter, 1), 1)


def _shared_openings(
    one: Fingerprint, others: Sequence[Fingerprint], signatures: Signature, rows: Ids
) -> tuple[Floats, Floats]:
    """How much of each one's opening the other holds anywhere, the lesser first.

    The weights are those of news at large, which a flood of copies does not wear down. Also
    whether it holds the names that the other begins with: 1 or -1, or 0 if there are none.
    """
    own, theirs = one.terms[:PAIRED_TERMS], [other.terms[:PAIRED_TERMS] for other in others]
    openings = np.zeros((1 + len(others), OPENINGS[-1]), TERM)
    for row, terms in zip(openings, [own, *theirs], strict=True):
        row[: len(terms)] = terms[: OPENINGS[-1]]
    mine = np.sort(openings[0])
    in_theirs = _held(mine, np.concatenate(theirs), _rows(theirs), len(others)) > 0
    in_theirs = in_theirs[:, np.searchsorted(mine, openings[0])]
    held = np.stack([in_theirs, among(openings[1:], np.sort(own))])
    weights = rarities(openings.ravel().astype(np.int64)).reshape(openings.shape) * (openings > 0)
    sides = np.stack([np.broadcast_to(weights[0], in_theirs.shape), weights[1:]])
    shares = ((sides * held).cumsum(axis=2) / (sides.cumsum(axis=2) + 1e-6))[..., OPENINGS - 1]

    named, names = np.zeros((2, len(others), PARTY_TERMS), bool), is_name(signatures)
    named[0] = among(openings[0, :PARTY_TERMS], one.names)
    at, place = np.nonzero(
        openings[1:][rows[names], :PARTY_TERMS] == signatures["term"][names, None]
    )
    named[1, rows[names][at], place] = True
    parties = named.any(axis=2) - 2.0 * (named & ~held[..., :PARTY_TERMS]).any(axis=2)
    return np.hstack(list(np.sort(shares, axis=0))), np.sort(parties, axis=0).T


def _held(
    ordered: NDArray[np.integer], items: NDArray[np.integer], rows: NDArray[np.integer], count: int
) -> Floats:
    """For each of `count` rows, which of the ordered values are among its items."""
    held = np.zeros((count, len(ordered)), np.float32)
    found, places = matches(items, ordered)
    held[rows[found], places] = 1
    return held


def _by_kind(signature: Signature) -> Floats:
    kinds = KINDS.take(signature["kinds"], axis=0)
    return np.asarray(kinds * signature["weight"].astype(np.float32)[:, None])


def _rows(runs: Sequence[Sized]) -> Ids:
    """For each item of the runs, once they are joined, the run that it came from."""
    return np.repeat(np.arange(len(runs)), [len(run) for run in runs])
