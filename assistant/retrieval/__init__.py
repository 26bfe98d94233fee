"""From a question or a watch to the articles that can answer it. It holds no SQL."""

from assistant.retrieval.pipeline import retrieve, search
from assistant.retrieval.surveying import Survey, survey

__all__ = ["Survey", "retrieve", "search", "survey"]
