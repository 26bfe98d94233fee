"""The articles for a dossier: a topic's stories, whole, from the first report to the last."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.answers import Request
from assistant.articles import Filing
from assistant.library import (
    Candidate,
    Entry,
    Library,
    Scope,
    count_articles,
    list_articles,
    searching,
)
from assistant.retrieval.candidates import gather
from assistant.retrieval.matching import match
from assistant.retrieval.ranking import MOST_WORDS, SHARE_OF_BEST, rank
from assistant.retrieval.subject import Subject, readings
from assistant.stories.importance import vectors_of

MOST_REPORTS = 100
MOST_ARTICLES = 1_000  # with their copies
NEWEST_REPORTS = 10
REPORTS_A_ROUND = 1_000
CENTRAL = 0.4  # prominence: the topic is in the title or the lead, or comes up again and again
SHARE_OF_A_STORY = 1 / 3  # of its articles, that must match
ALIKE = 0.5  # cosine of two articles


@dataclass(frozen=True, slots=True)
class Survey:
    filings: tuple[Filing, ...] = ()  # oldest first
    reports: int = 0  # how many there were to choose from
    span: tuple[str, ...] = ()  # the first and the last of their dates, if they have any


def survey(library: Library, topic: str, scope: Scope) -> Survey:
    """With no topic, of all that the scope holds."""
    with library.snapshot():
        found = _on_topic(library, topic, scope) if topic else _oldest_first(library, scope)
    reports: dict[str, list[Entry]] = defaultdict(list)
    for entry in found:
        reports[entry.filing.report].append(entry)
    chosen = _spread(list(reports), found[-1].filing.report) if found else []
    room = MOST_ARTICLES // max(len(chosen), 1)
    kept = {entry.filing.id for report in chosen for entry in _some_copies(reports[report], room)}
    filings = tuple(entry.filing for entry in found if entry.filing.id in kept)
    dates = [entry.date for entry in found if entry.date]
    return Survey(filings, len(reports), (*dates[:1], *dates[-1:]))


def _on_topic(library: Library, topic: str, scope: Scope) -> list[Entry]:
    for subject in readings(library, Request(topic), scope):
        if ranked := _ranked(library, subject, scope):
            return _with_their_stories(library, subject, ranked, scope)
    return []


def _ranked(library: Library, subject: Subject, scope: Scope) -> list[Candidate]:
    with searching(library, scope) as searcher:
        numbers, complete = gather(searcher, subject, REPORTS_A_ROUND)
        loaded = searcher.load(numbers, subject.language)
    return rank(replace(subject, articles=len(numbers)) if complete else subject, loaded, False)


def _with_their_stories(
    library: Library, subject: Subject, ranked: Sequence[Candidate], scope: Scope
) -> list[Entry]:
    """A story that the topic runs through gives its other reports too, whatever their words."""
    if not (central := _central(subject, ranked)):
        return []
    scope = replace(scope, stories=tuple(sorted({found.story for found in central})))
    with searching(library, scope) as searcher:
        numbers = searcher.all_if_few(count_articles(library, scope)) or ()
        members = searcher.load(numbers, subject.language)
    matched = {found.report for found in ranked}
    sizes = Counter(member.story for member in members)
    hits = Counter(member.story for member in members if member.report in matched)
    others = [m for m in members if hits[m.story] >= SHARE_OF_A_STORY * sizes[m.story]]
    reports = {found.report for found in _kindred(central, [*central, *others])}
    reports |= matched.intersection(other.report for other in others)
    return [entry for entry in _oldest_first(library, scope) if entry.filing.report in reports]


def _central(subject: Subject, ranked: Sequence[Candidate]) -> list[Candidate]:
    """Those that dwell on the subject; failing any, those that tell of it in other words."""
    found = match(subject.terms, ranked)
    dwells = found.prominence >= CENTRAL
    chosen = dwells if dwells.any() else found.coverage < MOST_WORDS
    least = SHARE_OF_BEST * ranked[0].score
    return [c for c, is_in in zip(ranked, chosen, strict=True) if is_in and c.score >= least]


def _kindred(central: Sequence[Candidate], others: Sequence[Candidate]) -> list[Candidate]:
    """A thread may wander off the topic, so one that lacks its words must be like one on it."""
    likeness = (vectors_of(others) @ vectors_of(central).T).max(axis=1)
    return [other for other, cosine in zip(others, likeness, strict=True) if cosine >= ALIKE]


def _oldest_first(library: Library, scope: Scope) -> list[Entry]:
    return list(reversed(list_articles(library, scope, None, count_articles(library, scope)).items))


def _spread(reports: list[str], latest: str) -> list[str]:
    """At even steps from the first, and then the newest.

    The step is a whole number, so that one more report leaves the earlier choices as they were,
    and the engine's work on them is kept.
    """
    step = -(-len(reports) // (MOST_REPORTS - NEWEST_REPORTS))
    return list(dict.fromkeys([*reports[::step], latest, *reversed(reports)]))[:MOST_REPORTS]


def _some_copies(copies: list[Entry], room: int) -> list[Entry]:
    """Each outlet's first before any outlet's second."""
    firsts: dict[str, Entry] = {}
    for copy in copies:
        firsts.setdefault(copy.outlet, copy)
    return list(dict.fromkeys([copies[0], copies[-1], *firsts.values(), *copies]))[:room]
