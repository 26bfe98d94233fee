"""The job that gives an article's text with the purpose of each sentence. It runs in a worker."""

from collections.abc import Container
from dataclasses import replace

from assistant.articles import Document
from assistant.library import Library, Scope, latest_filings, load_document, load_documents
from assistant.stories.copies import Label, label
from assistant.stories.places import place_of
from server.translation import described
from server.wire.articles import ArticleText, Original, Span

LONGEST_STORY = 1_000
FIRST, LATEST = 5, 15  # of the earlier articles, in which most originals lie


def article_text(
    library: Library, id: str, scope: Scope, cited: Container[str] = ()
) -> ArticleText:
    document = load_document(library, id, scope, cited)
    spans = [
        Span(start=s.start, end=s.end, purpose=own.purpose.value, original=original_of(own))
        for s, own in zip(document.sentences, labels(library, document, scope), strict=True)
    ]
    entry = described(document.filing, document.article, place_of(document))
    return ArticleText(**dict(entry), text=document.article.text, sentences=spans)


def labels(library: Library, document: Document, scope: Scope) -> list[Label]:
    """A version that has been revised or removed has no place in the story, and so no copies."""
    story = latest_filings(library, replace(scope, stories=(document.filing.story,)), LONGEST_STORY)
    earlier = story[: story.index(document.filing)] if document.filing in story else []
    compared = earlier[:FIRST] + earlier[FIRST:][-LATEST:]
    return label(document, load_documents(library, compared))


def original_of(own: Label) -> Original | None:
    if not (first := own.original):
        return None
    return Original(article=first.article, start=first.sentence.start, end=first.sentence.end)
