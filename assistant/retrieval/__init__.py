"""From a question or a watch to the articles that can answer it. It holds no SQL."""

from assistant.retrieval.pipeline import retrieve, search

__all__ = ["retrieve", "search"]
