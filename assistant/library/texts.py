"""The articles themselves."""

import json
from collections.abc import Container, Sequence
from dataclasses import fields, replace
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from assistant.articles import MAX_ARTICLE_CHARACTERS, Article, Document, Filing
from assistant.errors import NotFoundError
from assistant.lang.documents import analyze
from assistant.library.catalog import entries
from assistant.library.database import Library, each, listed, reading
from assistant.library.scope import Scope
from assistant.structure import Heading, Table

CACHED_CHARACTERS = 3_000_000
# Long texts have a cache of their own, with room for all that one answer draws on: in a smaller
# one, each would push out the next just before it is needed, and all ordinary articles too.
LONG_CHARACTERS = 100_000
CACHED_LONG_CHARACTERS = 16 * MAX_ARTICLE_CHARACTERS
LEAST_SIZE = 500  # what even the shortest document costs to keep, in characters


def load_documents(library: Library, filings: Sequence[Filing]) -> list[Document]:
    """In order, old versions too. One whose text is gone is left out."""
    stored = _stored(library, [filing.id for filing in filings])
    return [replace(_analyzed(stored[f.id]), filing=f) for f in filings if f.id in stored]


def load_document(library: Library, id: str, scope: Scope, cited: Container[str] = ()) -> Document:
    """Any version that `entries` gives."""
    filings = [entry.filing for entry in entries(library, [id], scope, cited)]
    if not (found := load_documents(library, filings)):
        raise NotFoundError(f"There is no article {id[:40]}.")
    return found[0]


def load_articles(library: Library, ids: Sequence[str]) -> dict[str, Article]:
    """By id, old versions too. One whose text is gone is left out."""
    return {id: from_json(stored) for id, stored in _stored(library, ids).items()}


def as_json(article: Article) -> str:
    return json.dumps(article, ensure_ascii=False, default=_values)


def from_json(stored: str) -> Article:
    values = json.loads(stored)
    values["page_starts"] = tuple(values["page_starts"])
    values["headings"] = tuple(Heading(**heading) for heading in values.get("headings", ()))
    values["tables"] = tuple(Table.of(**table) for table in values.get("tables", ()))
    return Article(**values)


def _values(record: Any) -> dict[str, Any]:
    return {field.name: getattr(record, field.name) for field in fields(record)}


def _stored(library: Library, ids: Sequence[str]) -> dict[str, str]:
    query = f"SELECT id, article FROM articles JOIN texts USING (number) WHERE id IN {each('ids')}"
    with reading(library) as db:
        return dict(db.execute(query, {"ids": listed(ids)}))


def _size(document: Document) -> int:
    return max(len(document.article.text), LEAST_SIZE)


def _analyze(stored: str) -> Document:
    return analyze(from_json(stored), Filing(""))


_ordinary = cached(LRUCache(CACHED_CHARACTERS, getsizeof=_size), lock=Lock())(_analyze)
_long = cached(LRUCache(CACHED_LONG_CHARACTERS, getsizeof=_size), lock=Lock())(_analyze)


def _analyzed(stored: str) -> Document:
    return (_long if len(stored) > LONG_CHARACTERS else _ordinary)(stored)
