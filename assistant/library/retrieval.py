"""From a question to the articles that can answer it."""

from collections.abc import Set
from dataclasses import replace

from assistant.answers import Intent, Request
from assistant.articles import Filing
from assistant.lang.words import terms
from assistant.library import candidates, catalog, index, picking
from assistant.library.catalog import Entry
from assistant.library.database import Library
from assistant.library.ranking import Ranked, rank
from assistant.library.scope import Scope
from assistant.library.subject import Subject, read_subject

LEADING_STORIES = 2


def retrieve(
    library: Library, request: Request, scope: Scope, now: str, spent: Set[str] = frozenset()
) -> list[Filing]:
    """The best articles that are not `spent`. With no question, a fair sample of the scope."""
    scope = replace(scope, without_articles=(*scope.without_articles, *sorted(spent)))
    with library.reading() as db:
        if not f"{request.topic}{request.query}{request.details}".strip():
            return picking.sample(db, scope, request.intent)
        return picking.pick(db, scope, _find(library, request, scope), request, now)


def search(library: Library, query: str, scope: Scope, now: str, limit: int = 20) -> list[Entry]:
    """The best first, down to passing mentions."""
    with library.reading() as db:
        ranked = _find(library, Request(query), scope, thorough=True)
        found = picking.with_copies(db, scope, picking.freshened(ranked, now)[:limit])
        return catalog.entries(library, [filing.id for filing in found[:limit]], scope)


def _find(library: Library, request: Request, scope: Scope, thorough: bool = False) -> list[Ranked]:
    """In one language: the commonest on the shelves, unless another knows more of the words."""
    if not any(map(terms, (request.topic, request.query, request.details))):
        return []
    with library.reading() as db:
        sizes = index.sizes(db, scope.shelves)
    doubtful = []
    for language, articles in sizes.items():
        subject = read_subject(library, request, language, scope.shelves, articles)
        if not subject.concepts:
            continue
        if subject.held < 1:
            doubtful.append(subject)
        elif ranked := _ranked(library, subject, scope, request.intent, thorough):
            return ranked
    best = max(doubtful, key=lambda subject: subject.held, default=None)
    return _ranked(library, best, scope, request.intent, thorough) if best else []


def _ranked(
    library: Library, subject: Subject, scope: Scope, intent: Intent, thorough: bool
) -> list[Ranked]:
    # Old and spent articles still tell what the question means: which stories, and how well
    # an article can match it. They are weighed with the rest, and then left out.
    wide = replace(scope, arrived_after=None, or_since=None, without_articles=())
    with library.reading() as db:
        numbers, complete = candidates.gather(db, wide, subject)
        if complete:
            subject = replace(subject, articles=len(numbers))
        elif wide != scope:
            numbers |= candidates.gather(db, scope, subject)[0]
        pool = candidates.load(db, numbers, subject.language)
        ranked = rank(subject, pool, thorough)
        if ranked and not complete and (wide != scope or intent is Intent.UPDATE):
            stories = list(dict.fromkeys(r.candidate.story for r in ranked))[:LEADING_STORIES]
            latest = candidates.newest_of(db, scope, stories) - numbers
            ranked = rank(subject, pool + candidates.load(db, latest, subject.language), thorough)
        if wide == scope:
            return ranked
        inside = candidates.within(db, scope, [r.candidate.number for r in ranked])
    return [r for r in ranked if r.candidate.number in inside]
