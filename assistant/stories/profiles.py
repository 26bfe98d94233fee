"""What retrieval and threading know of an article without reading it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from assistant.articles import Document, Sentence
from assistant.lang.en.names import CAPITALISED
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms
from assistant.models.encoder import Encoder
from assistant.models.lexicon import rarities, word_ids
from assistant.models.network import Floats

LEAD_TERMS = 25
EMBEDDED_WORDS = 20  # embedding is the largest cost of adding, and grows with each word
NAMED_SENTENCES = 60
VECTOR_SCALE = 400  # the components of a unit vector in 384 dimensions stay within ±0.3
PRIOR_ARTICLES = 300  # how many articles of the library news at large counts for
PRIOR_RANGE = 7  # in natural logarithms, from the commonest word to an unknown one
TERM = np.dtype("<u4")
SPELT_WORD = re.compile(r"[^\W\d_]{2,}")  # figures and marks cost many pieces and mean little

Terms = NDArray[np.uint32]


@dataclass(frozen=True, slots=True)
class Profile:
    terms: Terms  # hashed, in order, the title's first
    title: int  # how many of them are the title's
    names: Terms  # those written with a capital inside a sentence
    vector: NDArray[np.int8]  # of the title and the lead

    @property
    def head(self) -> Terms:
        """The title and the lead."""
        return self.terms[: self.title + LEAD_TERMS]


def profile_of(document: Document, encoder: Encoder) -> Profile:
    title = terms(document.article.title, document.language)
    body = [stem for s in document.sentences for stem in s.stems if stem in s.terms]
    text = "\n".join(s.text for s in document.sentences[:NAMED_SENTENCES])
    names = hashed_terms(" ".join({document.place, *CAPITALISED.findall(text)}), document.language)
    whole = hashed(title + body, document.language)
    return Profile(whole, len(title), np.unique(names), vector_of(document, encoder))


def vector_of(document: Document, encoder: Encoder) -> NDArray[np.int8]:
    vector = np.rint(encoder.encode([_opening(document)])[0] * VECTOR_SCALE).clip(-127, 127)
    return np.asarray(vector, np.int8)


def idf(terms: Terms, frequencies: NDArray[np.int64], articles: int) -> Floats:
    """Inverse document frequency, leaning on news at large while the library is small."""
    prior = PRIOR_ARTICLES * np.exp(-PRIOR_RANGE * rarities(terms.astype(np.int64)))
    return np.asarray(np.log((articles + PRIOR_ARTICLES + 1) / (frequencies + prior + 0.3)), "f")


def hashed(stems: Iterable[str], language: str) -> Terms:
    """Each language has terms of its own. The English ones are the lexicon's ids."""
    if language != ENGLISH:
        stems = (f"{language}:{stem}" for stem in stems)
    return np.fromiter(map(_term, stems), TERM)


def hashed_terms(text: str, language: str = ENGLISH) -> Terms:
    return hashed(terms(text, language), language)


def lead(document: Document) -> Sequence[Sentence]:
    """Its first sentences, past any bylines, dates and captions."""
    return ([s for s in document.sentences[:20] if s.prose] or document.sentences)[:4]


@lru_cache(50_000)
def _term(stem: str) -> int:
    return int(word_ids([stem])[0])


def _opening(document: Document) -> str:
    opening = " ".join([document.article.title, *(s.text for s in lead(document))])
    return " ".join(found[0] for found in islice(SPELT_WORD.finditer(opening), EMBEDDED_WORDS))
