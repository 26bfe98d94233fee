"""What the controls look up in the library. It runs in a worker."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from assistant.articles import Filing
from assistant.errors import NotFoundError
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms
from assistant.library import (
    Library,
    Scope,
    count_articles,
    describe_story,
    entries,
    last_arrival,
    latest_filings,
    list_articles,
    load_articles,
    stories_about,
    story_named,
)
from sessions.mentions import Topic

LEAD_CHARACTERS = 1_000


@dataclass(frozen=True, slots=True)
class Extent:
    story: str  # empty for the whole scope
    watermark: str
    articles: int


def stories_on(library: Library, topic: Topic, among: list[str], scope: Scope) -> frozenset[str]:
    """A lead names much in passing, so a headline must have one of the words as well."""
    wanted = set().union(*topic.stems(ENGLISH))

    def is_headlined(story: str) -> bool:
        page = list_articles(library, replace(scope, stories=(story,)))
        ids = [
            entry.filing.id
            for entry in page.items
            if topic.has_names(entry.title)
            and (not entry.title or wanted.intersection(terms(entry.title)))
        ]
        # The index knows only stems, which unrelated words share.
        articles = load_articles(library, ids).values()
        return any(topic.named_in(a.title, a.text[:LEAD_CHARACTERS]) for a in articles)

    forms = filter(None, topic.forms)
    found = {story for form in forms for story in stories_about(library, form, among, scope)}
    return frozenset(filter(is_headlined, found))


def filings(library: Library, scope: Scope, ids: Sequence[str], cited: Set[str]) -> list[Filing]:
    found = {entry.filing.id: entry.filing for entry in entries(library, ids, scope, cited)}
    if unknown := set(ids) - found.keys():
        raise NotFoundError(f"There is no article {min(unknown)[:40]}.")
    return list(found.values())


def versions(library: Library, scope: Scope, ids: Sequence[str]) -> set[str]:
    """The articles, and all their earlier versions."""
    found = set(ids)
    while ids := [*{e.filing.revises for e in entries(library, ids, scope)} - {"", *found}]:
        found.update(ids)
    return found


def extents(library: Library, scope: Scope, stories: Sequence[str], through: str) -> list[Extent]:
    """Of each story, or with "" of the whole scope, as it stood when `through` arrived."""
    if through:
        [last] = filings(library, scope, [through], {through})
        scope = replace(scope, arrived_by=last.arrived)
    with library.snapshot():
        return [_extent(library, scope, id) for id in stories]


def _extent(library: Library, scope: Scope, story: str) -> Extent:
    merged = []
    if story:
        describe_story(library, story, scope)  # it must exist
        story = story_named(library, story, scope)
        scope = replace(scope, stories=(story,))
    if story and not scope.arrived_by:  # the article that merged it may have been removed
        merged = [filing.merged for filing in latest_filings(library, scope, 1)]
    watermark = max([last_arrival(library, scope) or "", *merged])
    return Extent(story, watermark, count_articles(library, scope))
