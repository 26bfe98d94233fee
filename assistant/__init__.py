"""The engine: text, file readers, library, stories, summarizer and models."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from assistant.answers import Method, Request, Summary
from assistant.articles import Article
from assistant.errors import BadInputError

if TYPE_CHECKING:
    from assistant.models.loading import Models

__all__ = ["Article", "Summary", "summarize"]


def summarize(
    articles: Iterable[Article | str],
    query: str = "",
    *,
    details: str = "",
    seen: Iterable[Article | str] = (),
    words: int = 100,
    method: str = "default",
    models: "Models | None" = None,
) -> Summary:
    """At most `words` words from `articles`, less what the reader knows from the `seen` ones."""
    from assistant.summarizer.without_library import summarize_articles

    if words < 1:
        raise BadInputError(f"words must be at least 1, not {words}.")
    request = Request(query, details, words=words, method=Method(method))
    models = models or _default_models()
    return summarize_articles(_as_articles(articles), _as_articles(seen), request, models)


@cache
def _default_models() -> "Models":
    from assistant.models.loading import Models

    return Models.load()


def _as_articles(given: Iterable[Article | str]) -> list[Article]:
    items = [given] if isinstance(given, str) else given
    return [Article(item) if isinstance(item, str) else item for item in items]
