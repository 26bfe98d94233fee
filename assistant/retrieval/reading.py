"""The reports that a watch's topic brings up, each read for the chance that it suits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import exp

import numpy as np

from assistant.articles import Filing
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms
from assistant.library import (
    Candidate,
    Library,
    Opening,
    Scope,
    Searcher,
    load_documents,
    searching,
)
from assistant.retrieval.candidates import gather
from assistant.retrieval.judging import SUITS_FROM, chance_in, chance_of
from assistant.retrieval.matching import match
from assistant.retrieval.ranking import LONG_TERMS, rank, scores_of
from assistant.retrieval.regions import with_countries
from assistant.retrieval.subject import Subject
from assistant.stories.importance import importance, vectors_of
from assistant.stories.profiles import TERM, hashed_terms, lead

MOST_READ = 40
PATIENCE = 12  # misses in a row, after which the rest are not read
IMPORTANT_FIRST = 0.3  # added to a score, so that a broad watch's main news is among those read
DWELT_ON, IN_PASSING = 0.7, 0.3  # what a sentence further down counts for, against a lead
WORDS_WEIGHT, EVEN_COVERAGE = 1.4, 0.2  # set on the tuning days
NEAR_MISS = 0.15  # chance
DWELLING = 3  # sentences


@dataclass(frozen=True, slots=True)
class Reading:
    candidate: Candidate
    opening: Opening
    chance: float
    is_inside: bool = False  # the topic's words come only after the title and the first sentence


def read_reports(
    library: Library, topic: str, subject: Subject, scope: Scope, is_thorough: bool
) -> list[Reading]:
    """The likeliest first, until no more seem to suit. To the thorough, any mention is news."""
    subject = with_countries(subject, topic)
    readings: dict[str, Reading] = {}  # by report

    def read(candidates: Sequence[Candidate]) -> None:
        misses, coverages = 0, match(subject.terms, candidates).coverage.tolist()
        for candidate, coverage in zip(candidates, coverages, strict=True):
            if misses < PATIENCE and candidate.report not in readings:
                opening = searcher.opening(candidate)
                first = Reading(candidate, opening, chance_of(topic, candidate, opening))
                reading = _with_words(_further_down(library, topic, first, is_thorough), coverage)
                readings[candidate.report] = reading
                misses = 0 if reading.chance >= SUITS_FROM else misses + 1

    with searching(library, scope) as searcher:
        if not (loaded := searcher.load(gather(searcher, subject)[0], subject.language)):
            return []
        if subject.language != ENGLISH:
            ranked = rank(subject, loaded, False)[:MOST_READ]
            return [Reading(each, searcher.opening(each), 1.0, True) for each in ranked]
        read(_likeliest(subject, loaded))
        best = max(readings.values(), key=lambda reading: reading.chance)
        if NEAR_MISS <= best.chance < SUITS_FROM:
            read(_like(searcher, best.candidate))
    return [*readings.values()]


def _with_words(reading: Reading, coverage: float) -> Reading:
    """The model reads only the lead, so the topic's words anywhere in the text are evidence too."""
    suits = reading.chance * exp(WORDS_WEIGHT * (coverage - EVEN_COVERAGE))
    return replace(reading, chance=suits / (suits + 1 - reading.chance))


def _like(searcher: Searcher, near_miss: Candidate) -> list[Candidate]:
    """Relevance feedback: the search may not know a term, such as "M&A", that the judge does."""
    numbers = searcher.nearest(vectors_of([near_miss])[0], 2 * PATIENCE)
    return sorted(searcher.load(numbers, ENGLISH), key=lambda each: numbers.index(each.number))


def _likeliest(subject: Subject, candidates: Sequence[Candidate]) -> list[Candidate]:
    """One for each report."""
    scores = scores_of(subject, candidates) + IMPORTANT_FIRST * importance(candidates)
    reports: dict[str, Candidate] = {}
    for at in np.argsort(-scores, kind="stable"):
        reports.setdefault(candidates[at].report, candidates[at])
    return [*reports.values()][:MOST_READ]


def _further_down(library: Library, topic: str, reading: Reading, is_thorough: bool) -> Reading:
    """A newsletter or a long report may tell of the topic far from its lead."""
    own, wanted = np.frombuffer(reading.candidate.terms, TERM), hashed_terms(topic)
    if np.isin(wanted, own[: reading.candidate.title]).any() or not np.isin(wanted, own).all():
        return reading
    [document] = load_documents(library, [Filing(reading.opening.id)])
    words = frozenset(terms(topic))
    telling = [s.text for s in document.sentences if s.prose and words <= s.terms]
    if not telling or words & lead(document)[0].terms:
        return reading
    is_news = is_thorough or len(telling) >= DWELLING or len(own) >= LONG_TERMS
    chance = max(chance_in(topic, text) for text in telling[:DWELLING])
    chance *= DWELT_ON if is_news else IN_PASSING
    return replace(reading, chance=max(reading.chance, chance), is_inside=True)
