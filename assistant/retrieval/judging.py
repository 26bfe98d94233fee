"""Whether an article is about a topic, as the pair model reads its title and lead."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from assistant.articles import Article, Filing
from assistant.lang.documents import analyze
from assistant.lang.languages import ENGLISH
from assistant.library import Candidate, Opening, Searcher
from assistant.models.encoder import Encoder
from assistant.models.network import Floats
from assistant.models.pair_model import Head, chances
from assistant.retrieval.regions import areas_in, is_elsewhere, wordings
from assistant.stories.importance import vectors_of
from assistant.stories.profiles import LEAD_TERMS, TERM, Terms, hashed_terms, lead

HEAD_WORDS = 50
TEMPERATURE = 2  # the model is too sure of itself
SUITS_FROM = 0.55  # chance; set by `bench.watches --set tuning`
READ_FROM = 0.05  # cosine; below it, an article that lacks the words is not read


def chance_of(topic: str, candidate: Candidate, opening: Opening) -> float:
    head = head_of(opening.title, opening.text)
    if is_elsewhere(topic, head, opening.place, np.frombuffer(candidate.terms, TERM)):
        return 0.0
    return chance_in(topic, head, opening.place)


def chance_in(topic: str, text: str, place: str = "") -> float:
    read = (chances(Head.SUBJECT, each, text) for each in wordings(topic, text, place))
    odds = max((suits / other for suits, other in read), default=0.0) ** (1 / TEMPERATURE)
    return float(odds / (1 + odds))


@lru_cache(20_000)
def head_of(title: str, text: str) -> str:
    sentences = lead(analyze(Article(text, language=ENGLISH), Filing("")))
    head = " ".join([title and f"{title}.", *(sentence.text for sentence in sentences)])
    return " ".join(head.split()[:HEAD_WORDS])


def about_any(
    topics: Sequence[str],
    candidates: Sequence[Candidate],
    language: str,
    searcher: Searcher,
    encoder: Encoder,
) -> list[Candidate]:
    """The model reads only English. Elsewhere a title and lead must have all of a topic's words."""
    if language != ENGLISH:
        wanted = [terms for topic in topics if len(terms := hashed_terms(topic, language))]
        return [c for c in candidates if any(has_words(c, terms) for terms in wanted)]

    def is_about(candidate: Candidate, cosines: Floats) -> bool:
        return any(
            chance_of(topic, candidate, searcher.opening(candidate)) >= SUITS_FROM
            for topic, cosine in zip(topics, cosines, strict=True)
            if cosine >= READ_FROM or areas_in(topic) or has_words(candidate, hashed_terms(topic))
        )

    nearness = vectors_of(candidates) @ encoder.encode(topics).T
    return [c for c, cosines in zip(candidates, nearness, strict=True) if is_about(c, cosines)]


def has_words(candidate: Candidate, terms: Terms) -> bool:
    """All of them, in its title and lead."""
    head = np.frombuffer(candidate.terms, TERM)[: candidate.title + LEAD_TERMS]
    return set(terms.tolist()).issubset(head.tolist())
