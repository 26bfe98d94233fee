"""What retrieval and threading know of an article without reading it."""

import zlib
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from assistant.articles import Document
from assistant.models.encoder import Encoder
from assistant.text.languages import ENGLISH
from assistant.text.words import terms

LEAD_TERMS = 25
EMBEDDED_WORDS = 30
VECTOR_SCALE = 400  # the components of a unit vector in 384 dimensions stay within ±0.3
TERM = np.dtype("<u4")

Terms = NDArray[np.uint32]


@dataclass(frozen=True, slots=True)
class Profile:
    terms: Terms  # hashed, in order, the title's first
    head: int  # how many of them are the title's and the lead's
    vector: NDArray[np.int8]  # of the title and the lead


def profile_of(document: Document, encoder: Encoder) -> Profile:
    title = terms(document.article.title, document.language)
    body = [stem for s in document.sentences for stem in s.stems if stem in s.terms]
    vector = encoder.encode([_opening(document)])[0]
    quantized = np.rint(vector * VECTOR_SCALE).clip(-127, 127).astype(np.int8)
    return Profile(_hashed(title + body), len(title) + min(len(body), LEAD_TERMS), quantized)


def hashed_terms(text: str, language: str = ENGLISH) -> Terms:
    return _hashed(terms(text, language))


def tokens(terms: Terms) -> str:
    """As the full-text index spells them."""
    return terms.tobytes().hex(" ", TERM.itemsize)


def all_of(terms: Terms) -> str:
    return f"({tokens(terms)})"


def _opening(document: Document) -> str:
    sentences = [s for s in document.sentences if s.prose] or document.sentences
    opening = " ".join([document.article.title, *(s.text for s in sentences[:4])])
    return " ".join(opening.split()[:EMBEDDED_WORDS])


def _hashed(stems: list[str]) -> Terms:
    return np.fromiter(map(_hash, stems), TERM, len(stems))


@lru_cache(200_000)
def _hash(stem: str) -> int:
    return zlib.crc32(stem.encode())
