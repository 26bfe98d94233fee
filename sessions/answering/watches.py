"""The part of a briefing that tells of the watched topics."""

from dataclasses import replace

from assistant.answers import Intent, Request, Status, Summary
from assistant.articles import Filing
from assistant.library import Scope
from assistant.retrieval import retrieve
from sessions.answering import notices
from sessions.answering.draft import Draft, length_of
from sessions.answering.due import Due, DueNews
from sessions.records import (
    NO_CHANGE,
    EngineInput,
    Part,
)
from sessions.users import UserContext

ROUNDS_A_WATCH = 5


async def tell_watches(draft: Draft, owed: DueNews) -> list[Part]:
    """In the user's order, though the room goes first to those that have waited longest.

    Then it goes to those with fresh news, before those with only more of what was left over.
    """
    topics = [watch.topic for watch in draft.user.history.watches]
    dues = {topic: await owed.of_watch(topic) for topic in topics}
    news = {topic: await _matches(draft.user, topic, dues[topic].scope) for topic in topics}
    words = length_of(1, draft.room // 2 // max(sum(map(bool, news.values())), 1))

    def claim(topic: str) -> tuple[int, bool]:
        is_fresh = any(filing.arrived > owed.meaning.arrived_after for filing in news[topic])
        return owed.wait_of(topic), is_fresh

    parts = {}
    for topic in sorted(topics, key=claim, reverse=True):
        parts[topic] = await _tell_watch(draft, topic, dues[topic], news[topic], words)
    return [replace(parts[t], title=t, watch=t, notice=_notice(parts[t])) for t in topics]


async def _tell_watch(
    draft: Draft, topic: str, due: Due, filings: list[Filing], words: int
) -> Part:
    """If the best matches hold nothing new, the next best are tried."""
    part, scope = Part(EngineInput(Request(topic)), Summary(Status.NOTHING_NEW)), due.scope
    for _ in range(ROUNDS_A_WATCH):
        if not filings:
            break
        stories = dict.fromkeys(filing.story for filing in filings)
        if draft.is_full:
            return replace(part, untold=tuple(stories))
        part = await draft.tell(topic, filings, words, due.heard)
        if part.summary.lines or part.summary.shortest:
            return replace(part, untold=tuple(s for s in stories if s not in part.stories_cited))
        spent = (*scope.without_articles, *(filing.id for filing in filings))
        scope = replace(scope, without_articles=spent)
        filings = await _matches(draft.user, topic, scope)
    return part


async def _matches(user: UserContext, topic: str, scope: Scope) -> list[Filing]:
    request = Request(topic, intent=Intent.UPDATE)
    return await user.runner.on_library(retrieve, request, scope, user.stamp)


def _notice(part: Part) -> str:
    if part.summary.lines:
        return notices.of_watch(len(part.untold))
    return notices.NO_ROOM if part.untold else NO_CHANGE
