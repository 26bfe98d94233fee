"""Jobs that gather several things in one trip to a worker."""

from dataclasses import dataclass

from assistant.articles import Article, Filing
from assistant.library import articles, catalog, feeds, stories
from assistant.library.database import Library
from assistant.library.scope import Scope
from server.wire.articles import Span


@dataclass(frozen=True)
class Survey:
    articles: int
    stories: int
    troubles: list[str]


def survey(library: Library, scope: Scope, user: str) -> Survey:
    _, story_count = stories.developments(library, scope, limit=1)
    return Survey(
        catalog.count_articles(library, scope), story_count, feeds.troubles(library, user)
    )


def labelled_article(
    library: Library, id: str, scope: Scope
) -> tuple[Filing, Article, str, list[Span]]:
    from assistant.stories.purposes import own_purposes

    document = articles.document(library, id, scope)
    labelled = zip(document.sentences, own_purposes(document), strict=True)
    spans = [Span(start=s.start, end=s.end, purpose=purpose.value) for s, purpose in labelled]
    return document.filing, document.article, document.place, spans
