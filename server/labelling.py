"""The job that gives an article's text with the purpose of each sentence. It runs in a worker."""

from collections.abc import Container

from assistant.library import articles
from assistant.library.database import Library
from assistant.library.labels import labels
from assistant.library.scope import Scope
from assistant.stories.copies import Label
from server.translation import described
from server.wire.articles import ArticleText, Original, Span


def article_text(
    library: Library, id: str, scope: Scope, cited: Container[str] = ()
) -> ArticleText:
    document = articles.document(library, id, scope, cited)
    spans = [
        Span(start=s.start, end=s.end, purpose=label.purpose.value, original=original_of(label))
        for s, label in zip(document.sentences, labels(library, document, scope), strict=True)
    ]
    entry = described(document.filing, document.article, document.place)
    return ArticleText(**dict(entry), text=document.article.text, sentences=spans)


def original_of(label: Label) -> Original | None:
    if not (first := label.original):
        return None
    return Original(article=first.article, start=first.sentence.start, end=first.sentence.end)
