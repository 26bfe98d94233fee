"""The articles themselves."""

import json
from collections.abc import Sequence
from dataclasses import replace
from threading import Lock

from cachetools import LRUCache, cached

from assistant.articles import Article, Document, Filing
from assistant.errors import NotFoundError
from assistant.library.catalog import entries
from assistant.library.database import Library, each, listed
from assistant.library.scope import Scope
from assistant.text.documents import analyze

CACHED_CHARACTERS = 3_000_000
LEAST_SIZE = 500  # what even the shortest document costs to keep, in characters


def documents(library: Library, filings: Sequence[Filing]) -> list[Document]:
    """In order, old versions too. One whose text is gone is left out."""
    stored = _stored(library, [filing.id for filing in filings])
    return [replace(_analyzed(stored[f.id]), filing=f) for f in filings if f.id in stored]


def document(library: Library, id: str, scope: Scope) -> Document:
    """Any version on the scope's shelves whose text is still there."""
    found = documents(library, [entry.filing for entry in entries(library, [id], scope)])
    if not found:
        raise NotFoundError(f"There is no article {id[:40]}.")
    return found[0]


def articles(library: Library, ids: Sequence[str]) -> dict[str, Article]:
    """By id, old versions too. One whose text is gone is left out."""
    return {id: _article(stored) for id, stored in _stored(library, ids).items()}


def _stored(library: Library, ids: Sequence[str]) -> dict[str, str]:
    with library.reading() as db:
        query = (
            f"SELECT id, article FROM articles JOIN texts USING (number) WHERE id IN {each('ids')}"
        )
        return dict(db.execute(query, {"ids": listed(ids)}))


def _article(stored: str) -> Article:
    fields = json.loads(stored)
    return Article(**fields | {"page_starts": tuple(fields["page_starts"])})


def _size(document: Document) -> int:
    return max(len(document.article.text), LEAST_SIZE)


@cached(LRUCache(CACHED_CHARACTERS, getsizeof=_size), lock=Lock())
def _analyzed(stored: str) -> Document:
    return analyze(_article(stored), Filing(""))
