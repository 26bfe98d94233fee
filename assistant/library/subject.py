"""What a question is about: its terms, their weights, and the words that may stand for them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from assistant.answers import Request
from assistant.library import index
from assistant.library.database import Connection, Library
from assistant.library.profiles import NAME, TERM, Terms, hashed, hashed_terms, idf
from assistant.models.lexicon import load_table, meanings, word_ids
from assistant.models.network import Floats
from assistant.text.languages import ENGLISH
from assistant.text.words import subject_terms

MOST_TERMS = 24
SYNONYMS = 4
SYNONYM_FROM = 0.62  # cosine
FORM_FROM = 0.55  # cosine
FORM_LIKENESS = 0.9
ENDINGS = ("", "a", "e", "i", "n", "an", "es", "ian", "ish", "ean")  # Iran, Iranian; China, Chinese
SHORTEST_ROOT = 4
LIGHTEST, HEAVIEST = 0.5, 6.0  # so that a misspelt word cannot outweigh all the others
NAME_SHARE = 0.4  # of the articles that use a word, those that give it a capital
NAME_WEIGHT = 1.5
FOLLOW_UP_WEIGHT, DETAILS_WEIGHT = 0.3, 0.1
ASKS = re.compile(r"(?i)[?？؟]|^\W*(?:who|whom|whose|what|when|where|which|why|how|did|does|is|was)\b")


@dataclass(frozen=True, slots=True)
class Concept:
    term: int
    weight: float
    likeness: dict[int, float]  # of each term in the library that may stand for it


@dataclass(frozen=True, slots=True)
class Subject:
    language: str
    articles: int  # how many it is sought among
    concepts: list[Concept]  # an article must be about these
    aspect: list[Concept]  # and is preferred if it holds these
    aspect_weight: float
    asks: bool  # a question in words, rather than a topic
    vector: Floats

    @property
    def held(self) -> int:
        return sum(bool(concept.likeness) for concept in self.concepts)


def read_subject(
    library: Library, request: Request, language: str, shelves: Sequence[str], articles: int
) -> Subject:
    texts = [text for text in (request.topic, request.query, request.details) if text.strip()]
    main, follow_up = texts[0], bool(request.topic and request.query)
    with library.reading() as db:
        concepts = _concepts(db, main, language, shelves, articles)
        aspect = _concepts(db, " ".join(texts[1:]), language, shelves, articles)
    aspect = [c for c in aspect if c.likeness and all(c.term != own.term for own in concepts)]
    weight = FOLLOW_UP_WEIGHT if follow_up else DETAILS_WEIGHT
    vector = library.encoder.encode([main])[0]
    return Subject(language, articles, concepts, aspect, weight, bool(ASKS.search(main)), vector)


def _concepts(
    db: Connection, text: str, language: str, shelves: Sequence[str], articles: int
) -> list[Concept]:
    """In the order of the text."""
    stems = list(subject_terms(text, [language])[:MOST_TERMS])
    if not stems:
        return []
    terms = hashed(stems)
    related = [_related(stem) if language == ENGLISH else ({}, {}) for stem in stems]
    every = np.array([*terms, *(t for both in related for kin in both for t in kin)], TERM)
    counts, as_name = index.frequencies(db, shelves, every)
    held = set(every[counts > 0].tolist())
    names = set(every[as_name > counts * NAME_SHARE].tolist())
    if not text.istitle() and not text.isupper():
        names |= set(hashed_terms(" ".join(NAME.findall(text)), language).tolist()) - held
    weights = idf(terms, counts[: len(terms)], articles).clip(LIGHTEST, HEAVIEST).tolist()
    found = []
    for term, weight, (synonyms, forms) in zip(terms.tolist(), weights, related, strict=True):
        # Names have near vectors, yet France is no synonym of Germany.
        plain = {t: alike for t, alike in synonyms.items() if not {t, term} & names}
        likeness = {t: alike for t, alike in (plain | forms | {term: 1.0}).items() if t in held}
        found.append(Concept(term, weight * (NAME_WEIGHT if term in names else 1), likeness))
    return found


def likeness_table(concepts: Sequence[Concept]) -> tuple[Terms, Floats]:
    """Every term that stands for a concept, sorted, and a row for each with its likenesses."""
    terms = sorted({0, *(term for concept in concepts for term in concept.likeness)})
    rows = [[concept.likeness.get(term, 0) for concept in concepts] for term in terms]
    return np.array(terms, TERM), np.array(rows, np.float32)


@lru_cache(20_000)
def _related(stem: str) -> tuple[dict[int, float], dict[int, float]]:
    """Words of like meaning, and other forms of the word that the stemmer keeps apart."""
    table, meaning = load_table("word_meanings"), meanings(word_ids([stem]))[0]
    cosines = table.rows @ meaning
    near = np.flatnonzero(cosines >= SYNONYM_FROM)
    near = near[np.argsort(-cosines[near], kind="stable")[: SYNONYMS + 1]]
    roots = [stem[:end] for end in range(max(SHORTEST_ROOT, len(stem) - 3), len(stem) + 1)]
    forms = word_ids(root + ending for root in roots for ending in ENDINGS)
    return (
        dict(zip(table.ids[near].tolist(), cosines[near].tolist(), strict=True)),
        dict.fromkeys(forms[meanings(forms) @ meaning >= FORM_FROM].tolist(), FORM_LIKENESS),
    )
