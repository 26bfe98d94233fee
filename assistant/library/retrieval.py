"""From a question to the articles that can answer it."""

from collections.abc import Set
from dataclasses import replace

import numpy as np

from assistant.answers import Request
from assistant.articles import Filing
from assistant.library import catalog
from assistant.library.catalog import FILING, Entry
from assistant.library.database import Library
from assistant.library.profiles import hashed_terms
from assistant.library.index import tokens
from assistant.library.scope import Scope, condition

REPORTS = 12


def retrieve(
    library: Library, request: Request, scope: Scope, now: str, spent: Set[str] = frozenset()
) -> list[Filing]:
    """The best articles that are not `spent`. With no question, a fair sample of the scope."""
    question = f"{request.topic} {request.query}".strip()
    scope = replace(scope, without_articles=(*scope.without_articles, *spent))
    if not question:
        return catalog.filings(library, scope, REPORTS)
    found = _matching(library, hashed_terms(question), scope, REPORTS)
    if not found and request.topic:
        return _matching(library, hashed_terms(request.topic), scope, REPORTS)
    return found


def search(library: Library, query: str, scope: Scope, now: str, limit: int = 20) -> list[Entry]:
    """The best first."""
    found = _matching(library, hashed_terms(query), scope, limit)
    return catalog.entries(library, [filing.id for filing in found], scope)


def _matching(library: Library, terms: np.ndarray, scope: Scope, limit: int) -> list[Filing]:
    if not len(terms):
        return []
    where, values = condition(scope)
    with library.reading() as db:
        rows = db.execute(
            f"SELECT {FILING} FROM search(:match) CROSS JOIN articles a ON a.number = search.rowid "
            f"WHERE {where} ORDER BY search.rowid DESC LIMIT :limit",
            values | {"match": tokens(terms, "a"), "limit": limit},
        )
        return [Filing(*row) for row in rows]
