"""Leaving out a scope's muted topics. They match as watches do, so only what is offered is read."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from assistant.articles import Filing
from assistant.library import Library, Scope, searching
from assistant.retrieval.judging import about_any

MOST_READ = 1000  # so that a mute cannot make a request slow


def muted_articles(library: Library, scope: Scope) -> list[str]:
    """Among the scope's latest."""
    topics = scope.muted_topics
    with searching(library, scope) as searcher:
        numbers = searcher.newest(MOST_READ) if topics else ()
        return [
            searcher.opening(muted).id
            for language in searcher.languages()
            for muted in about_any(
                topics, searcher.load(numbers, language), language, searcher, library.encoder
            )
        ]


def unmuted(
    library: Library, scope: Scope, choose: Callable[[Scope], Sequence[Filing]]
) -> list[Filing]:
    """It chooses again while most of its choice is muted."""
    while (chosen := choose(scope)) and scope.muted_topics:
        muted = muted_articles(library, replace(scope, articles=tuple(f.id for f in chosen)))
        if 2 * len(muted) <= len(chosen):
            return [filing for filing in chosen if filing.id not in muted]
        scope = replace(scope, without_articles=(*scope.without_articles, *muted))
    return list(chosen)
