"""A watch against the articles of a period: the stories that suit it, or the nearest miss."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log2

import numpy as np

from assistant.answers import Finding, Request
from assistant.articles import Filing
from assistant.lang.languages import ENGLISH
from assistant.library import Candidate, Library, Scope, Searcher, count_articles, searching
from assistant.models.network import Floats
from assistant.retrieval.candidates import WHOLE_SCOPE
from assistant.retrieval.judging import SUITS_FROM, about_any, head_of
from assistant.retrieval.reading import MOST_READ, Reading, read_reports
from assistant.retrieval.subject import readings
from assistant.stories.importance import importance, vectors_of

SURE_FROM, SURE_INSIDE_FROM = 0.935, 0.83  # chance
SURENESS = 6  # the power of a report's chance, in its weight
LEAST_IMPORTANCE = 0.15
PER_DOUBLING = 0.3  # of a story's reports
LEFT_OVER = 0.4  # an older report's weight, against a fresh one's
REPORTS_A_STORY, COPIES = 10, 4
LIKE_DISMISSED = 0.5  # cosine, with the topic's own direction taken out
TITLE_WORDS = 12


@dataclass(frozen=True, slots=True)
class Interest:
    topic: str
    also: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()  # topics
    dismissed: tuple[str, ...] = ()  # stories


@dataclass(frozen=True, slots=True)
class News:
    """What one story has for a watch."""

    main: Finding
    weight: float
    filings: tuple[Filing, ...]
    is_sure: bool
    is_fresh: bool
    is_inside: bool  # as of its main report's `Reading`


@dataclass(frozen=True, slots=True)
class Check:
    news: list[News]  # the weightiest first
    articles: int  # how many it searched
    nearest: Finding | None  # of those that do not suit
    is_whole: bool  # or else more may suit than were read


def check(library: Library, interest: Interest, scope: Scope, fresh_after: str = "") -> Check:
    """What arrived by `fresh_after` is left over from earlier, and weighs less."""
    with searching(library, scope) as searcher:
        articles = count_articles(library, scope)
        language, runs = _read(library, interest, scope, fresh_after, articles <= WHOLE_SCOPE)
        reports: dict[str, Reading] = {}
        for reading in sorted((each for run in runs for each in run), key=lambda r: -r.chance):
            reports.setdefault(reading.candidate.report, reading)
        suiting = [reading for reading in reports.values() if reading.chance >= SUITS_FROM]
        unwanted = _unwanted(library, interest, [r.candidate for r in suiting], language, scope)
        stories = defaultdict(list)
        for reading in suiting:
            if reading.candidate not in unwanted:
                stories[reading.candidate.story].append(reading)
        news = [_news(searcher, story, fresh_after) for story in stories.values()]
    is_whole = all(len(run) < MOST_READ for run in runs)
    news = _worth_telling(sorted(news, key=lambda each: -each.weight))
    told = {each.main.story for each in news}
    misses = (_finding(r) for r in reports.values() if r.candidate.story not in told)
    return Check(news, articles, next(misses, None), is_whole)


def _worth_telling(news: Sequence[News]) -> list[News]:
    """One doubtful story is better than a false silence, but a backlog of them is noise."""
    return [
        each for place, each in enumerate(news) if each.is_sure or (place == 0 and each.is_fresh)
    ]


def _read(
    library: Library, interest: Interest, scope: Scope, fresh_after: str, is_thorough: bool
) -> tuple[str, list[list[Reading]]]:
    """In the first language in which anything suits. Leftovers cannot crowd out what is fresh."""
    parts = [scope]
    if fresh_after > ("" if scope.or_since else scope.arrived_after or ""):
        fresh = replace(scope, arrived_after=fresh_after, or_since=None)
        parts = [fresh, replace(scope, arrived_by=fresh_after)]
    runs: dict[str, list[list[Reading]]] = defaultdict(list)
    for topic in (interest.topic, *interest.also):
        for subject in readings(library, Request(topic), scope):
            runs[subject.language] += [
                read_reports(library, topic, subject, part, is_thorough) for part in parts
            ]
    return max(
        runs.items(),
        key=lambda found: any(each.chance >= SUITS_FROM for run in found[1] for each in run),
        default=(ENGLISH, []),
    )


def _unwanted(
    library: Library, interest: Interest, suiting: list[Candidate], language: str, scope: Scope
) -> list[Candidate]:
    """What the user excluded, and what is like the stories that they dismissed."""
    with searching(library, Scope(scope.owners)) as searcher:
        topics = interest.excluded + scope.muted_topics
        unwanted = about_any(topics, suiting, language, searcher, library.encoder)
        numbers = [n for story in interest.dismissed for n in searcher.newest_of(story, COPIES)]
        dismissed = searcher.load(numbers, language)
    [topic] = library.encoder.encode([interest.topic])
    own, theirs = (_apart_from(topic, vectors_of(each)) for each in (suiting, dismissed))
    is_alike = (own @ theirs.T >= LIKE_DISMISSED).any(axis=1)
    return unwanted + [suiting[at] for at in np.flatnonzero(is_alike)]


def _apart_from(topic: Floats, vectors: Floats) -> Floats:
    """Or all of a company's news would be alike, by its name alone."""
    rest = vectors - np.outer(vectors @ topic, topic)
    return np.asarray(rest / np.linalg.norm(rest, axis=1, keepdims=True).clip(1e-6))


def _news(searcher: Searcher, reports: Sequence[Reading], fresh_after: str) -> News:
    """Its weight is that of its main report, and more if there are many."""
    copies = [searcher.copies(report.candidate, COPIES) for report in reports]
    weights = LEAST_IMPORTANCE + importance([report.candidate for report in reports])
    weights *= [report.chance**SURENESS for report in reports]
    is_fresh = [own.arrived > fresh_after for own, *_ in copies]
    weights *= np.where(is_fresh, 1, LEFT_OVER)
    order = np.argsort(-weights, kind="stable")[:REPORTS_A_STORY]
    main, best = reports[order[0]], float(weights.max())
    filings = tuple(
        replace(filing, relevance=round(float(weights[at]) / best, 3))
        for at in order
        for filing in copies[at]
    )
    weight = best * (1 + PER_DOUBLING * log2(len(reports)))
    is_sure = any(r.chance >= (SURE_INSIDE_FROM if r.is_inside else SURE_FROM) for r in reports)
    return News(_finding(main), weight, filings, is_sure, any(is_fresh), main.is_inside)


def _finding(reading: Reading) -> Finding:
    opening, candidate = reading.opening, reading.candidate
    title = opening.title or " ".join(head_of("", opening.text).split()[:TITLE_WORDS]) + "…"
    day = candidate.dated.partition("T")[0]
    return Finding(opening.id, candidate.story, title, day, round(reading.chance, 2))
