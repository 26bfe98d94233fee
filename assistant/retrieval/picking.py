"""Which of the relevant articles go to the summarizer."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import chain, zip_longest
from typing import TypeVar

from assistant.answers import Request
from assistant.articles import Filing
from assistant.dates import moment
from assistant.intents import Goal, ListedBy, Prefers, goal_of
from assistant.lang.words import terms
from assistant.library import Candidate, Library, Scope, Searcher, entries, list_articles
from assistant.ranking import Interests, rank_stories
from assistant.stories.importance import importance

Item = TypeVar("Item")

REPORTS = 12
WORDS_A_REPORT = 25  # a longer answer draws on more of them
MOST_REPORTS = 40
NEWEST_REPORTS = 4
BESIDE = 0.05  # the relevance of a report that is there to overtake another
NEAR_THE_BEST = 0.75  # of its score
COPIES = 12
SAMPLED_ARTICLES, RANKED_ARTICLES = 400, 3000
WORDS_A_LINE, FEWEST_LINES = 25, 3
BROAD_TERMS, BROAD_STORIES = 2, 15
IMPORTANCE = 0.4
FRESHNESS, HALF_LIFE = 0.1, timedelta(days=7)
LATEST_FRESHNESS, LATEST_HALF_LIFE = 0.3, timedelta(days=2)
WANTS_LATEST = re.compile(r"(?i)\b(?:latest|recent(?:ly)?|today|now|current(?:ly)?|so far)\b")


def pick(ranked: Sequence[Candidate], request: Request, now: str) -> list[Candidate]:
    if not ranked:
        return []
    goal, question = goal_of(request), f"{request.topic} {request.query}"
    if goal.listed_by is ListedBy.DAY or _is_broad(ranked, request):
        bonuses = zip(ranked, IMPORTANCE * importance(ranked), strict=True)
        ranked = [replace(item, score=item.score + float(bonus)) for item, bonus in bonuses]
    count = min(max(REPORTS, goal.words // WORDS_A_REPORT), MOST_REPORTS)
    if goal.prefers is Prefers.DEVELOPMENTS or WANTS_LATEST.search(question):
        picked = _latest(ranked, count)
    elif goal.listed_by is ListedBy.DAY:
        picked = _day_by_day(freshened(ranked, now)[: 3 * count], count)
    else:
        picked = _best(freshened(ranked, now), count)
    return sorted(picked, key=lambda item: -item.score)


def _is_broad(ranked: Sequence[Candidate], request: Request) -> bool:
    """Then many stories match about equally, and the one that matters should lead."""
    is_bare = not (request.topic or request.details) and len(terms(request.query)) <= BROAD_TERMS
    return is_bare and len({item.story for item in ranked}) >= BROAD_STORIES


def freshened(
    ranked: Sequence[Candidate],
    now: str,
    bonus: float = FRESHNESS,
    half_life: timedelta = HALF_LIFE,
) -> list[Candidate]:
    """One article for each report, in order once recent ones have had their bonus."""
    present = moment(now)
    reports: dict[str, Candidate] = {}
    for item in ranked:
        age = max((present - moment(item.dated)) / half_life, 0)
        score = item.score + bonus / (1 + age)
        reports.setdefault(item.report, replace(item, score=score))
    return sorted(reports.values(), key=lambda item: -item.score)


def with_copies(searcher: Searcher, ranked: Sequence[Candidate]) -> list[Filing]:
    """Each article, and then its copies, so that every outlet is cited."""
    return [
        replace(filing, relevance=round((item.score / ranked[0].score) ** 2, 3))
        for item in ranked
        for filing in searcher.copies(item, COPIES)
    ]


def sample(library: Library, scope: Scope, goal: Goal) -> list[Filing]:
    """From the scope's latest articles, each story in turn, the most reported first."""
    if goal.listed_by is ListedBy.SUBTOPIC and (top := _top_stories(library, scope, goal)):
        return top
    stories: dict[str, dict[str, list[Filing]]] = defaultdict(lambda: defaultdict(list))
    for entry in list_articles(library, scope, limit=SAMPLED_ARTICLES).items:
        stories[entry.filing.story][entry.filing.report].append(entry.filing)
    count = MOST_REPORTS if goal.listed_by else REPORTS
    largest = sorted((list(story.values()) for story in stories.values()), key=len, reverse=True)
    in_turn = list(filter(None, chain.from_iterable(zip_longest(*largest))))
    if goal.listed_by is ListedBy.DAY:
        in_turn = _evenly(in_turn, count)
    return [filing for report in in_turn[:count] for filing in report[:COPIES]]


def _top_stories(library: Library, scope: Scope, goal: Goal) -> list[Filing]:
    """Their best and newest reports, where stories far outnumber the lines of an overview."""
    lines = max(goal.words // WORDS_A_LINE, FEWEST_LINES)
    has_period = bool(scope.since or scope.until)
    latest = -1 if has_period else RANKED_ARTICLES
    ranking = rank_stories(library, scope, Interests(), not has_period, latest)
    if ranking.stories <= 2 * lines:
        return []
    filings = []
    for place, story in enumerate((s for s in ranking.best[:lines] if not s.is_notice), 1):
        best, *others = entries(library, [*story.articles], scope)
        newest = sorted(others, key=lambda entry: entry.date or "")[-NEWEST_REPORTS:]
        filings.append(replace(best.filing, relevance=round(place**-2, 3)))
        filings += (replace(entry.filing, relevance=BESIDE * place**-2) for entry in newest)
    return filings


def _best(reports: Sequence[Candidate], count: int) -> list[Candidate]:
    """With the newest on the same matter, or an answer could not know what is out of date."""
    stories, least = {item.story for item in reports[:count]}, NEAR_THE_BEST * reports[0].score
    alike = [item for item in reports if item.story in stories or item.score >= least]
    return _newest_first(alike, reports)[:count]


def _latest(ranked: Sequence[Candidate], count: int) -> list[Candidate]:
    """The newest reports, however they rank, and then the best of the recent ones."""
    present = max(item.dated for item in ranked)
    reports = freshened(ranked, present, LATEST_FRESHNESS, LATEST_HALF_LIFE)
    return _newest_first(reports, reports)[:count]


def _day_by_day(reports: Sequence[Candidate], count: int) -> list[Candidate]:
    """Each day's best before any day's second."""
    days = defaultdict(list)
    for item in reports:
        if item.score >= NEAR_THE_BEST * reports[0].score:
            days[item.dated[:10]].append(item)
    spread = _evenly([days[day] for day in sorted(days)], count)
    return list(filter(None, chain.from_iterable(zip_longest(*spread))))[:count]


def _newest_first(some: Sequence[Candidate], reports: Sequence[Candidate]) -> list[Candidate]:
    newest = sorted(some, key=_time)[-NEWEST_REPORTS:]
    return [*newest, *(item for item in reports if item not in newest)]


def _time(item: Candidate) -> tuple[str, int]:
    return item.dated, item.number


def _evenly(items: list[Item], count: int) -> list[Item]:
    """The first, the last, and others at even steps between."""
    if len(items) <= count:
        return items
    return [items[step * (len(items) - 1) // (count - 1)] for step in range(count)]
