"""The job that settles a question's topic and finds its articles. It runs in a worker."""

from dataclasses import dataclass, replace
from functools import cache

from assistant.answers import Request
from assistant.articles import Document, Filing
from assistant.engine import Engine
from assistant.library import Scope, load_documents
from assistant.retrieval import retrieve
from sessions.answering.jobs import Snapshot, snapshot
from sessions.conversation.context import Context
from sessions.conversation.topics import follow_up, topic_of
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
        topic = topic_of(said.subject) if said.asks else said.subject
        aspect = said.subject if topic != said.subject else ""
    asked = replace(request, query=aspect, topic=topic)
    if not (stays or aspect):
        asked = replace(request, query=topic)
    within = topic_scope if stays else scope
    filings = search(asked.query, asked.topic, within) if stays or asked.query else []
    return Found(state, topic, aspect, stays, asked, within, filings)
