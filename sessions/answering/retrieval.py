"""The job that settles a question's topic and finds its articles. It runs in a worker."""

from dataclasses import dataclass, replace
from functools import cache

from assistant.answers import Request
from assistant.articles import Document, Filing
from assistant.engine import Engine
from assistant.library import Library, Scope, latest_filings, load_documents
from assistant.retrieval import retrieve
from sessions.answering.jobs import MOST_READ_ARTICLES, Snapshot, snapshot
from sessions.conversation.context import Context
from sessions.conversation.topics import follow_up, topic_of, topic_with
from sessions.records import Limits

LEADING_ARTICLES = 3


@dataclass(frozen=True, slots=True)
class Found:
    snapshot: Snapshot
    topic: str
    aspect: str  # the question, where it asks about only a part of the topic
    stays: bool  # in the topic that was in hand
    request: Request
    scope: Scope
    filings: list[Filing]  # the best first

    @property
    def limits(self) -> Limits:
        scope = self.scope
        return Limits(scope.collections, scope.feeds, scope.articles, outlets=scope.outlets)


def find(
    engine: Engine,
    context: Context,
    request: Request,
    scope: Scope,
    topic_scope: Scope,
    now: str,
    user: str,
) -> Found:
    """One job, since every trip to a worker adds to the wait.

    The search that settles a follow-up's topic gives its articles too. Another is made only
    where the first shows that the question means something else: another topic, or a person.
    """
    library, said, topic = engine.library, context.said, context.topic or ""
    state = snapshot(engine, Scope(scope.owners), user)

    @cache
    def search(query: str, topic: str, scope: Scope) -> list[Filing]:
        return retrieve(library, replace(request, query=query, topic=topic), scope, now)

    def in_topic(query: str) -> list[Document]:
        return load_documents(library, search(query, topic, topic_scope))

    def anywhere(query: str) -> list[Document]:
        return load_documents(library, search(query, "", scope)[:LEADING_ARTICLES])

    aspect = follow_up(context, topic_scope, in_topic, anywhere)
    stays = aspect is not None
    if aspect is None:
        named_in = topic_with if said.view else topic_of
        topic = named_in(said.subject) if said.asks else said.subject
        aspect = said.subject if topic != said.subject else ""
    asked = replace(request, query=aspect, topic=topic)
    if not (stays or aspect):
        asked = replace(request, query=topic)
    within = topic_scope if stays else scope
    is_wanted = (stays or asked.query) and not said.view  # a dossier gathers its own
    filings = search(asked.query, asked.topic, within) if is_wanted else []
    return Found(state, topic, aspect, stays, asked, within, filings)


def reports_by(library: Library, outlets: tuple[str, ...], found: Found, now: str) -> list[Filing]:
    """What other outlets have on the same question, and on the same stories."""
    scope = replace(found.scope, outlets=outlets, since=None, until=None)
    of_stories = replace(scope, stories=tuple(dict.fromkeys(f.story for f in found.filings)))
    matches = retrieve(library, found.request, scope, now) if found.topic else []
    both = (*matches, *latest_filings(library, of_stories, MOST_READ_ARTICLES))
    return list({filing.id: filing for filing in both}.values())
