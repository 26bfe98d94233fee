"""Shorter versions of a sentence, made only by deleting words."""

from assistant.compression.adverbs import links
from assistant.compression.paper import shorten_as_paper
from assistant.compression.variants import Variant, shorten

__all__ = ["Variant", "links", "shorten", "shorten_as_paper"]
