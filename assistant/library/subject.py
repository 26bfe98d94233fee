"""What a question is about: its terms, their weights, and the words that may stand for them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from string import ascii_lowercase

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
MISSPELT_FROM = 6  # letters
VOWELS = "aeiouy"
SYNONYMS = 4
SYNONYM_FROM = 0.62  # cosine
FORM_FROM = 0.55  # cosine
FORM_LIKENESS = 0.9
ENDINGS = ("", "a", "e", "i", "n", "an", "es", "ian", "ish", "ean")  # Iran, Iranian; China, Chinese
SHORTEST_ROOT = 4
HEAVIEST = 6.0  # so that an unknown word cannot outweigh all the others
LIGHTEST_IN_QUESTION, LIGHTEST_IN_TOPIC = 1.5, 3.8  # a topic has no idle words
# Words that say which side of a subject is wanted. An article on it need not use them.
FACETS = """analysis cause cons consequences development effect history impact issue method outlook
    perception problem progress pros reaction reason result trend"""
NAME_SHARE = 0.4  # of the articles that use a word, those that give it a capital
NAME_WEIGHT = 1.25
FOLLOW_UP_WEIGHT, DETAILS_WEIGHT = 0.3, 0.1
ASKS = re.compile(
    r"(?i)[?？؟]|^\W*(?:who|whom|whose|what|when|where|which|why|how|did|does|is|was)\b"
)


@dataclass(frozen=True, slots=True)
class Concept:
    term: int
    weight: float
    is_name: bool  # or as good as one: a word that the lexicon lacks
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
    def held(self) -> float:
        """The share of its concepts that the library has a word for."""
        return sum(bool(concept.likeness) for concept in self.concepts) / max(len(self.concepts), 1)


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
    stems = subject_terms(text, [language])[:MOST_TERMS]
    if not stems:
        return []
    terms = hashed(stems, language)
    related = [_related(stem) if language == ENGLISH else ({}, {}) for stem in stems]
    every = np.array([*terms, *(t for both in related for kin in both for t in kin)], TERM)
    counts, as_name = index.frequencies(db, shelves, every)
    held = set(every[counts > 0].tolist())
    names = set(every[as_name > counts * NAME_SHARE].tolist())
    if not text.istitle() and not text.isupper():
        names |= set(hashed_terms(" ".join(NAME.findall(text)), language).tolist()) - held
    lightest = LIGHTEST_IN_QUESTION if ASKS.search(text) else LIGHTEST_IN_TOPIC
    weights = idf(terms, counts[: len(terms)], articles).clip(lightest, HEAVIEST)
    weights[[stem in _facets() for stem in stems]] = LIGHTEST_IN_QUESTION
    weights *= _name_factors([term in names for term in terms.tolist()])
    found = []
    for at, term in enumerate(terms.tolist()):
        synonyms, forms = related[at]
        # Names have near vectors, yet France is no synonym of Germany.
        plain = {t: alike for t, alike in synonyms.items() if not {t, term} & names}
        likeness = {t: alike for t, alike in (plain | forms | {term: 1.0}).items() if t in held}
        if not likeness and not synonyms:
            likeness = _respelt(db, stems[at], language, shelves)
        is_name = term in names or (language == ENGLISH and not synonyms)
        found.append(Concept(term, float(weights[at]), is_name, likeness))
    return found


def _name_factors(named: Sequence[bool]) -> list[float]:
    """A name weighs more than a word, and little more for being of two words, like Hong Kong."""
    runs = [(is_name, len(list(run))) for is_name, run in groupby(named)]
    return [
        NAME_WEIGHT / size**0.7 if is_name else 1 for is_name, size in runs for _ in range(size)
    ]


def _respelt(db: Connection, stem: str, language: str, shelves: Sequence[str]) -> dict[int, float]:
    """The library's commonest word that is one slip from this unknown one, inside the word."""
    if len(stem) < MISSPELT_FROM or not stem.isalpha():
        return {}
    slips = []
    for at in range(1, len(stem) - 1):
        before, letter, after = stem[:at], stem[at], stem[at + 1 :]
        slips += [before + after, before + after[0] + letter + after[1:]]
        slips += [before + added + letter + after for added in ascii_lowercase]
        slips += [before + vowel + after for vowel in VOWELS if letter in VOWELS]
    terms = hashed(slips, language)
    counts = index.frequencies(db, shelves, terms)[0]
    return {int(terms[counts.argmax()]): FORM_LIKENESS} if counts.any() else {}


def likeness_table(concepts: Sequence[Concept]) -> tuple[Terms, Floats]:
    """Every term that stands for a concept, sorted, and a row for each with its likenesses."""
    terms = sorted({0, *(term for concept in concepts for term in concept.likeness)})
    rows = [[concept.likeness.get(term, 0) for concept in concepts] for term in terms]
    return np.array(terms, TERM), np.array(rows, np.float32)


@cache
def _facets() -> tuple[str, ...]:
    return subject_terms(FACETS, [ENGLISH])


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
