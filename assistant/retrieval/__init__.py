"""From a question or a watch to the articles that can answer it. It holds no SQL."""

from assistant.retrieval.muting import muted_articles, unmuted
from assistant.retrieval.pipeline import retrieve, search
from assistant.retrieval.surveying import Survey, survey
from assistant.retrieval.watching import Check, Interest, News, check

__all__ = [
    "Check",
    "Interest",
    "News",
    "Survey",
    "check",
    "muted_articles",
    "retrieve",
    "search",
    "survey",
    "unmuted",
]
