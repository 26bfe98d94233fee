"""An article's sentences, labelled against the articles before it in its story."""

from dataclasses import replace

from assistant.articles import Document
from assistant.library.articles import documents
from assistant.library.catalog import filings
from assistant.library.database import Library
from assistant.library.scope import Scope
from assistant.stories.copies import Label, label

LONGEST_STORY = 1_000
FIRST, LATEST = 5, 15  # of the earlier articles, in which most originals lie


def labels(library: Library, document: Document, scope: Scope) -> list[Label]:
    """A version that has been revised or removed has no place in the story, and so no copies."""
    story = filings(library, replace(scope, stories=(document.filing.story,)), LONGEST_STORY)
    earlier = story[: story.index(document.filing)] if document.filing in story else []
    compared = earlier[:FIRST] + earlier[FIRST:][-LATEST:]
    return label(document, documents(library, compared), library.encoder)
