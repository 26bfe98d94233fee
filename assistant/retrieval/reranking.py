"""The pair model's second look: it adds what the words missed, and drops what they misled on."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from assistant.lang.languages import ENGLISH
from assistant.library import Candidate, Searcher
from assistant.retrieval.judging import SUITS_FROM, chance_of
from assistant.retrieval.matching import match
from assistant.retrieval.ranking import EXACT, FEW_ARTICLES, MOST_WORDS, scores_of
from assistant.retrieval.subject import Subject

MOST_TERMS = 5  # the model learned from topics, not from sentences
SURE = 0.72  # a score from which a ranked article is not read
ENOUGH = 12  # reports
PATIENCE = 5  # misses in a row
MOST_READ = 30
ADDED_FROM, DROPPED_BELOW = 0.85, 0.2  # chance
CORROBORATING = 3  # so many must suit, before any is dropped
PER_CHANCE = 0.3  # what a score loses at no chance


def reranked(
    topic: str,
    subject: Subject,
    ranked: list[Candidate],
    candidates: Sequence[Candidate],
    searcher: Searcher,
) -> list[Candidate]:
    """The best first."""
    if subject.language != ENGLISH or len(subject.terms) > MOST_TERMS or not candidates:
        return ranked
    numbers = {candidate.number for candidate in ranked}
    scores = scores_of(subject, candidates).tolist()
    scored = [replace(c, score=score) for c, score in zip(candidates, scores, strict=True)]
    others = [candidate for candidate in scored if candidate.number not in numbers]
    chances = _read(topic, ranked, scored, searcher)
    is_clear = sum(chance >= SUITS_FROM for chance in chances.values()) >= CORROBORATING
    is_found = ranked or sum(chance >= ADDED_FROM for chance in chances.values()) >= CORROBORATING
    if not is_found or _is_accident(subject, ranked, chances):
        ranked, others = [], _holding(subject, others, MOST_WORDS)
    # A story's later reports may well open with something else.
    suiting = {c.story for c in ranked if chances.get(c.report, 0) >= SUITS_FROM}
    unsuited = {report for report, chance in chances.items() if is_clear and chance < DROPPED_BELOW}
    kept = [c for c in ranked if c.report not in unsuited or c.story in suiting]
    kept += [c for c in others if chances.get(c.report, 0) >= ADDED_FROM]
    rescored = (
        replace(c, score=c.score * (1 - PER_CHANCE * (1 - chances.get(c.report, SUITS_FROM))))
        for c in kept
    )
    return sorted(rescored if is_clear else kept, key=lambda candidate: -candidate.score)


def _is_accident(subject: Subject, ranked: Sequence[Candidate], chances: dict[str, float]) -> bool:
    """Among thousands, some article has words like a topic's: "agency" and "orange juice"."""
    if subject.asks or subject.articles <= FEW_ARTICLES or not ranked:
        return False
    is_unsuited = all(chances.get(c.report, 1) < DROPPED_BELOW for c in ranked)
    return is_unsuited and not _holding(subject, ranked, EXACT)


def _holding(subject: Subject, candidates: Sequence[Candidate], share: float) -> list[Candidate]:
    """So much of the subject's words."""
    is_held = match(subject.terms, candidates).coverage >= share if candidates else ()
    return list(compress(candidates, is_held))


def _read(
    topic: str, ranked: Sequence[Candidate], scored: Sequence[Candidate], searcher: Searcher
) -> dict[str, float]:
    """Each report's chance, the likeliest first, until enough suit or no more seem to."""
    chances = {candidate.report: 1.0 for candidate in ranked if candidate.score >= SURE}
    found, misses, most = len(chances), 0, len(chances) + MOST_READ
    for candidate in sorted(scored, key=lambda candidate: -candidate.score):
        if found >= ENOUGH or misses == PATIENCE or len(chances) == most:
            break
        if candidate.report not in chances:
            chance = chance_of(topic, candidate, searcher.opening(candidate))
            chances[candidate.report] = chance
            found, misses = (found + 1, 0) if chance >= SUITS_FROM else (found, misses + 1)
    return chances
