"""The articles that tell what is to come on some days, whatever their topic. For workers only."""

from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import islice

from assistant.articles import Document, Filing
from assistant.dossier.ahead import dates_named
from assistant.lang.languages import ENGLISH
from assistant.library import Clause, Library, Part, Scope, load_documents, searching
from assistant.retrieval import Survey, unmuted
from assistant.stories.importance import importance
from assistant.stories.profiles import hashed_terms

REACH = timedelta(days=14)  # how long before the first day a report may be
NAMED_DAYS = 7
MOST_WEIGHED, MOST_READ, MOST_STORIES = 600, 150, 10


def survey(library: Library, first: str, last: str, scope: Scope) -> Survey:
    """One article of each of the weightiest stories that name one of the days."""
    found = unmuted(library, scope, partial(_weightiest, library, first, last))
    return Survey(tuple(found), len(found))


def _weightiest(library: Library, first: str, last: str, scope: Scope) -> list[Filing]:
    start, end = date.fromisoformat(first), date.fromisoformat(last)
    days = [start + timedelta(at) for at in range((end - start).days + 1)]
    names = [f"{day:%B} {day.day}" for day in days]
    names += [*(f"{day:%A}" for day in days[:NAMED_DAYS]), "tomorrow"]
    clauses = [Clause(Part.ANYWHERE, hashed_terms(name)[:, None].tolist()) for name in names]
    with searching(library, replace(scope, since=str(start - REACH))) as searcher:
        numbers = [number for _, number in islice(searcher.matching(clauses), MOST_WEIGHED)]
        found = searcher.load(numbers, ENGLISH)
        order = (-importance(found)).argsort(kind="stable")[:MOST_READ] if found else ()
        filings = [searcher.copies(found[at], 1)[0] for at in order]
    stories = {}
    for filing in filings:
        if filing.story not in stories and _names(
            load_documents(library, [filing])[0], first, last
        ):
            stories[filing.story] = filing
        if len(stories) == MOST_STORIES:
            break
    return list(stories.values())


def _names(document: Document, first: str, last: str) -> bool:
    written = document.date
    named = (when for s in document.sentences if written for when in dates_named(s.text, written))
    return any(first <= when <= last for when in named)
