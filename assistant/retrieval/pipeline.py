"""The steps of retrieval: read the subject, gather candidates, rank them, and pick."""

from collections.abc import Set
from dataclasses import replace

from assistant.answers import Request
from assistant.articles import Filing
from assistant.intents import goal_of
from assistant.library import Candidate, Entry, Library, Scope, entries, searching
from assistant.retrieval.candidates import gather
from assistant.retrieval.muting import unmuted
from assistant.retrieval.picking import freshened, pick, sample, with_copies
from assistant.retrieval.ranking import rank
from assistant.retrieval.regions import with_countries
from assistant.retrieval.reranking import reranked
from assistant.retrieval.subject import Subject, readings

LEADING_STORIES = 2
NEWEST_OF_A_STORY = 15


def retrieve(
    library: Library, request: Request, scope: Scope, now: str, spent: Set[str] = frozenset()
) -> list[Filing]:
    """The best articles that are not `spent`. With no question, a fair sample of the scope."""
    scope = replace(scope, without_articles=(*scope.without_articles, *sorted(spent)))
    if not f"{request.topic}{request.query}{request.details}".strip():
        return unmuted(library, scope, lambda within: sample(library, within, goal_of(request)))
    with searching(library, scope) as searcher:
        return with_copies(searcher, pick(_find(library, request, scope), request, now))


def search(library: Library, query: str, scope: Scope, now: str, limit: int = 20) -> list[Entry]:
    """The best first, down to passing mentions."""
    with searching(library, scope) as searcher:
        ranked = _find(library, Request(query), scope, thorough=True)
        found = with_copies(searcher, freshened(ranked, now)[:limit])
        return entries(library, [filing.id for filing in found[:limit]], scope)


def _find(
    library: Library, request: Request, scope: Scope, thorough: bool = False
) -> list[Candidate]:
    topic = request.topic.strip() or request.query.strip() or request.details
    for subject in readings(library, request, scope):
        if ranked := _ranked(library, topic, with_countries(subject, topic), scope, thorough):
            return ranked
    return []


def _ranked(
    library: Library, topic: str, subject: Subject, scope: Scope, thorough: bool
) -> list[Candidate]:
    # Old and spent articles still tell what the question means: which stories, and how well
    # an article can match it. They are weighed with the rest, and then left out.
    wide = replace(scope, arrived_after=None, or_since=None, without_articles=())
    with searching(library, wide) as widely, searching(library, scope) as searcher:
        numbers, complete = gather(widely, subject)
        if complete:
            subject = replace(subject, articles=len(numbers))
        elif wide != scope:
            numbers |= gather(searcher, subject)[0]
        loaded = searcher.load(numbers, subject.language)
        ranked = rank(subject, loaded, thorough)
        if ranked and not complete:
            stories = list(dict.fromkeys(found.story for found in ranked))[:LEADING_STORIES]
            latest = {n for story in stories for n in searcher.newest_of(story, NEWEST_OF_A_STORY)}
            loaded += searcher.load(latest - numbers, subject.language)
            ranked = rank(subject, loaded, thorough)
        if not thorough:
            ranked = reranked(topic, subject, ranked, loaded, searcher)
        if wide == scope:
            return ranked
        inside = searcher.among(found.number for found in ranked)
    return [found for found in ranked if found.number in inside]
