"""The jobs that run the summarizer. The event loop names them through a `JobModule`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from assistant.answers import Fact, Request, Summary
from assistant.articles import Article, Document, Filing
from assistant.dossier.pipeline import compile_dossier
from assistant.dossiers import Dossier
from assistant.engine import Engine
from assistant.lang.documents import analyze
from assistant.library import load_documents
from assistant.summarizer.pipeline import compose
from assistant.summarizer.without_library import summarize_articles


def answer(
    engine: Engine,
    filings: Sequence[Filing],
    request: Request,
    seen: Sequence[Fact] = (),
    read: Sequence[Filing] = (),
) -> Summary:
    """From articles of the library."""
    found = load_documents(engine.library, filings)
    already_read = load_documents(engine.library, read)
    return compose(found, request, engine.models, seen, already_read)


def answer_again(
    engine: Engine,
    articles: Mapping[str, Article],
    filings: Sequence[Filing],
    request: Request,
    seen: Sequence[Fact],
    read: Sequence[Filing],
) -> Summary:
    """As `answer`, with a recording's articles in place of the library's."""
    found, already_read = (_recorded(articles, some) for some in (filings, read))
    return compose(found, request, engine.models, seen, already_read)


def dossier(
    engine: Engine,
    filings: Sequence[Filing],
    seen: Sequence[Fact] = (),
    read: Sequence[Filing] = (),
) -> Dossier:
    found, already_read = (load_documents(engine.library, some) for some in (filings, read))
    return compile_dossier(found, engine.models, seen, already_read)


def dossier_again(
    engine: Engine,
    articles: Mapping[str, Article],
    filings: Sequence[Filing],
    seen: Sequence[Fact],
    read: Sequence[Filing],
) -> Dossier:
    found, already_read = (_recorded(articles, some) for some in (filings, read))
    return compile_dossier(found, engine.models, seen, already_read)


def summarize(
    engine: Engine, articles: Sequence[Article], read: Sequence[Article], request: Request
) -> Summary:
    """From articles that are not stored."""
    return summarize_articles(articles, read, request, engine.models)


def model_version(engine: Engine) -> str:
    return engine.models.version


def _recorded(articles: Mapping[str, Article], filings: Sequence[Filing]) -> list[Document]:
    return [replace(_analyzed(articles[filing.id]), filing=filing) for filing in filings]


@lru_cache(100)
def _analyzed(article: Article) -> Document:
    """A recording's neighbouring turns mostly share their articles."""
    return analyze(article, Filing(""))
