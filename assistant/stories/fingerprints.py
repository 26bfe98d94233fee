"""What threading keeps of an article: its weightiest terms, and what kind of term each is."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from assistant.articles import Document
from assistant.lang.en.calendar import MONTHS, WEEKDAYS
from assistant.lang.en.incidents import ANOTHER_INCIDENT
from assistant.lang.en.names import NAME as NAME_PATTERN
from assistant.lang.languages import ENGLISH
from assistant.models.lexicon import Ids, pair_ids, rarities
from assistant.models.network import Floats
from assistant.stories.profiles import (
    NAMED_SENTENCES,
    TERM,
    Profile,
    Terms,
    hashed,
    hashed_terms,
    lead,
)

SIGNATURE_TERMS = 120
HEAD_WEIGHT = 1.3
SIEVE = 2**13 - 1
COPIED_FROM = 0.75  # share of word pairs

SIGNATURE = np.dtype([("term", TERM), ("weight", "<f2"), ("kinds", "u1")])
ANY, NAME, FIGURE, HEAD, PLAIN, HEAD_NAME, WEEKDAY, PERIOD = range(8)  # the bits of `kinds`

Signature = NDArray[np.void]


@dataclass(frozen=True)
class Fingerprint:
    signature: Signature  # its weightiest terms, the weightiest first
    terms: Terms  # in order, the title's first
    title: int  # how many of them are the title's
    vector: NDArray[np.int8]
    place: str  # of its dateline
    day: int | None  # None if it has no date that we believe
    # Known only of the article that is arriving:
    is_incident: bool = False
    lead: tuple[int, ...] = ()  # the terms of its first sentence

    @property
    def body(self) -> Terms:
        return self.terms[self.title :]

    @cached_property
    def names(self) -> Terms:
        return np.sort(self.signature["term"][is_name(self.signature)])


def figures_of(document: Document) -> Terms:
    sentences = document.sentences[:NAMED_SENTENCES]
    figures = [term for s in sentences for term in s.terms if term[0].isdigit()]
    return hashed(figures, document.language)


def parties_of(document: Document) -> Terms:
    """The names that no capital inside a sentence shows: those that open it, or only head it."""
    language, first = document.language, document.sentences[0]
    if not any(sentence.prose for sentence in document.sentences):
        # A table or a notice, whose text says nothing of whose it is.
        return hashed_terms(re.sub(r"\d+", "", document.article.title), language)
    found = NAME_PATTERN.match(first.text)
    opening = hashed_terms(found[0] if found else "", language)
    if not len(opening) or (found and " " in found[0]):
        return opening
    return opening.compress((rarities(opening.astype(np.int64)) == 1) & (language == ENGLISH))


def lead_of(document: Document) -> tuple[int, ...]:
    return tuple(hashed(sorted(lead(document)[0].terms), document.language).tolist())


def opens_incident(document: Document) -> bool:
    return bool(ANOTHER_INCIDENT.search(document.sentences[0].text))


def signature_of(profile: Profile, figures: Terms, parties: Terms, idf: Floats) -> Signature:
    """`idf` is of the profile's distinct terms, in their sorted order."""
    terms, counts = np.unique(profile.terms, return_counts=True)
    names = np.concatenate([profile.names, parties])
    name, figure, head, weekday, period = (
        among(terms, np.sort(some)) for some in (names, figures, profile.head, *_time_terms())
    )
    kinds = [counts > 0, name, figure, head, ~name & ~figure, name & head, weekday, period]
    weights = (1 + np.log(counts)) * idf * np.where(head, HEAD_WEIGHT, 1)
    signature = np.empty(len(terms), SIGNATURE)
    signature["term"], signature["weight"] = terms, weights
    signature["kinds"] = np.packbits(kinds, axis=0, bitorder="little")[0]
    kept = np.argsort(-weights, kind="stable")
    return signature[kept[(np.arange(len(kept)) < SIGNATURE_TERMS) | (weekday | period)[kept]]]


def is_copy(one: Fingerprint, other: Fingerprint) -> bool:
    """One text, give or take some paragraphs. With a figure changed, it is a new report."""
    shorter, longer = sorted((word_pairs(one.body), word_pairs(other.body)), key=len)
    if not len(shorter) or among(shorter, np.sort(longer)).mean() < COPIED_FROM:
        return False
    return any(
        np.isin(of_kind(a.signature, FIGURE), b.body).all() for a, b in ((one, other), (other, one))
    )


def is_name(signature: Signature) -> NDArray[np.bool_]:
    """Days and months have capitals too."""
    return np.asarray(signature["kinds"] & (1 << NAME | 1 << WEEKDAY | 1 << PERIOD) == 1 << NAME)


def of_kind(signature: Signature, kind: int) -> Terms:
    return np.asarray(signature["term"][signature["kinds"] & (1 << kind) > 0])


def word_pairs(terms: Terms) -> NDArray[np.int64]:
    ids = terms.astype(np.int64)
    return pair_ids(ids[:-1], ids[1:])


def among(items: NDArray[np.integer], ordered: NDArray[np.integer]) -> NDArray[np.bool_]:
    """Many times as quick as `np.isin` at these sizes."""
    if not len(ordered):
        return np.zeros(len(items), bool)
    return np.asarray(ordered[ordered[:-1].searchsorted(items)] == items)


def matches(items: NDArray[np.integer], ordered: NDArray[np.integer]) -> tuple[Ids, Ids]:
    """The items that are among the ordered values, and where. Most are ruled out by a few bits."""
    sieve = np.zeros(SIEVE + 1, bool)
    sieve[ordered & SIEVE] = True
    likely = sieve.take(items & SIEVE).nonzero()[0]
    wanted = items[likely]
    places = ordered[:-1].searchsorted(wanted)
    found = ordered[places] == wanted
    return likely[found], places[found]


@cache
def _time_terms() -> tuple[Terms, Terms]:
    periods = [*MONTHS, *map(str, range(1980, 2080))]
    return hashed_terms(" ".join(WEEKDAYS)), hashed_terms(" ".join(periods))
