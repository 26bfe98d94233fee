"""What a question is about: its terms, their weights, and the words that may stand for them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

import numpy as np

from assistant.answers import Request
from assistant.lang.en.aspects import FACETS
from assistant.lang.en.names import CAPITALISED
from assistant.lang.languages import ENGLISH
from assistant.lang.words import subject_terms
from assistant.lang.words import terms as content_terms
from assistant.library import Library, Scope, Searcher, searching
from assistant.models.encoder import Encoder
from assistant.models.network import Floats
from assistant.retrieval import expansion
from assistant.stories.profiles import TERM, hashed, hashed_terms, idf

MOST_TERMS = 24
MOST_RESPELT = 3
HEAVIEST = 6.0  # so that an unknown word cannot outweigh all the others
LIGHTEST_IN_QUESTION, LIGHTEST_IN_TOPIC = 1.5, 3.8  # a topic has no idle words
NAME_SHARE = 0.4  # of the articles that use a word, those that give it a capital
NAME_WEIGHT = 1.25
FOLLOW_UP_WEIGHT, DETAILS_WEIGHT = 0.3, 0.1
ASKS = re.compile(r"(?i)[?؟]|^\W*(?:who|whom|whose|what|when|where|which|why|how|did|does)\b")


@dataclass(frozen=True, slots=True)
class Term:
    id: int
    weight: float
    is_name: bool  # or as good as one: a word that the lexicon lacks
    expansions: dict[int, float]  # each term in the library that may stand for it, and how nearly


@dataclass(frozen=True, slots=True)
class Subject:
    language: str
    articles: int  # how many it is sought among
    terms: list[Term]  # an article must be about these
    aspect: list[Term]  # and is preferred if it holds these
    aspect_weight: float
    asks: bool  # a question in words, rather than a topic
    vector: Floats

    @property
    def held(self) -> float:
        """The share of its terms that the library has a word for."""
        return sum(bool(term.expansions) for term in self.terms) / max(len(self.terms), 1)


def readings(library: Library, request: Request, scope: Scope) -> Iterator[Subject]:
    """In each language that has all its words, the commonest first; then in the nearest other."""
    if not any(map(content_terms, (request.topic, request.query, request.details))):
        return
    doubtful, everything = [], Scope(scope.owners)
    with searching(library, everything) as searcher:
        languages = searcher.languages()
    for language, articles in languages.items():
        with searching(library, everything) as searcher:
            subject = _read(searcher, request, language, articles, library.encoder)
        if subject.held == 1:
            yield subject
        elif subject.terms:
            doubtful.append(subject)
    if doubtful:
        yield max(doubtful, key=lambda subject: subject.held)


def _read(
    searcher: Searcher, request: Request, language: str, articles: int, encoder: Encoder
) -> Subject:
    main, *rest = (text for text in (request.topic, request.query, request.details) if text.strip())
    terms, aspect = (_terms(searcher, text, language, articles) for text in (main, " ".join(rest)))
    aspect = [term for term in aspect if term.expansions and all(term.id != t.id for t in terms)]
    weight = FOLLOW_UP_WEIGHT if request.topic and request.query else DETAILS_WEIGHT
    vector = encoder.encode([main])[0]
    return Subject(language, articles, terms, aspect, weight, bool(ASKS.search(main)), vector)


def _terms(searcher: Searcher, text: str, language: str, articles: int) -> list[Term]:
    """In the order of the text."""
    if not (stems := subject_terms(text, [language])[:MOST_TERMS]):
        return []
    terms, english = hashed(stems, language), language == ENGLISH
    synonyms = [expansion.synonyms(stem) if english else {} for stem in stems]
    compounds = expansion.compounds(text, language)
    forms = [
        (expansion.forms(stem) if english else {})
        | dict.fromkeys(hashed(compounds.get(stem, []), language).tolist(), 1.0)
        for stem in stems
    ]
    every = np.array([*terms, *(term for related in synonyms + forms for term in related)], TERM)
    counts, as_name = searcher.frequencies(every)
    held = set(every[counts > 0].tolist())
    names = set(every[as_name > counts * NAME_SHARE].tolist())
    names |= _capitalized(text, language) - held
    weights = _weights(text, stems, idf(terms, counts[: len(terms)], articles))
    weights *= _name_factors([term in names for term in terms.tolist()])
    found: list[Term] = []
    for at, term in enumerate(terms.tolist()):
        # Names have near vectors, yet France is no synonym of Germany.
        plain = {t: alike for t, alike in synonyms[at].items() if not {t, term} & names}
        similar = plain | forms[at] | {term: 1.0}
        expansions = {t: alike for t, alike in similar.items() if t in held}
        if not (expansions or synonyms[at]) and sum(not t.expansions for t in found) < MOST_RESPELT:
            expansions = _respelt(searcher, stems[at], language)
        is_name = term in names or (english and not synonyms[at])
        found.append(Term(term, float(weights[at]), is_name, expansions))
    return found


def _capitalized(text: str, language: str) -> set[int]:
    if text.istitle() or text.isupper():
        return set()
    return set(hashed_terms(" ".join(CAPITALISED.findall(text)), language).tolist())


def _weights(text: str, stems: Sequence[str], rarity: Floats) -> Floats:
    lightest = LIGHTEST_IN_QUESTION if ASKS.search(text) else LIGHTEST_IN_TOPIC
    weights = rarity.clip(lightest, HEAVIEST)
    weights[[stem in _facets() for stem in stems]] = LIGHTEST_IN_QUESTION
    return weights


def _name_factors(named: Sequence[bool]) -> list[float]:
    """A name weighs more than a word, and little more for being of two words, like Hong Kong."""
    factors = []
    for is_name, run in groupby(named):
        size = len(list(run))
        factors += [NAME_WEIGHT / size**0.7 if is_name else 1] * size
    return factors


def _respelt(searcher: Searcher, stem: str, language: str) -> dict[int, float]:
    terms = hashed(expansion.respellings(stem), language)
    counts = searcher.frequencies(terms)[0]
    return {int(terms[counts.argmax()]): expansion.FORM_SIMILARITY} if counts.any() else {}


@cache
def _facets() -> tuple[str, ...]:
    return subject_terms(FACETS, [ENGLISH])
