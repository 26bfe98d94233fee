"""Summaries of articles that are handed over, with no library."""

from collections.abc import Sequence

from assistant.answers import Request, Summary
from assistant.articles import Article, Filing
from assistant.lang.documents import analyze
from assistant.models.loading import Models
from assistant.summarizer.pipeline import compose

# What was read came first, and no article is dated after its arrival.
READ, GIVEN = "9000-01-01T00:00:00", "9000-01-01T00:00:01"


def summarize_articles(
    articles: Sequence[Article], read: Sequence[Article], request: Request, models: Models
) -> Summary:
    """Takes the articles as one story, and cites them by position."""
    documents = [
        analyze(article, Filing(str(at), arrived=GIVEN)) for at, article in enumerate(articles)
    ]
    already_read = [
        analyze(article, Filing(f"seen-{at}", arrived=READ)) for at, article in enumerate(read)
    ]
    return compose(documents, request, models, read=already_read)
