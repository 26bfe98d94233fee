"""The articles that a question is put to."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from assistant.answers import Request
from assistant.articles import Filing
from assistant.engine import Engine
from assistant.library import catalog
from assistant.library.retrieval import retrieve
from assistant.library.scope import Scope
from sessions.answering.composing import Moment, moment_of
from sessions.conversation.phrasing import Utterance
from sessions.conversation.topics import Placing, Topic, place
from sessions.records import Limits
from sessions.store.entries import Telling
from sessions.users import Reader

LEADING_ARTICLES = 3
STORY_ARTICLES = 12


@dataclass(frozen=True, slots=True)
class Found:
    moment: Moment
    placing: Placing
    request: Request
    scope: Scope
    filings: list[Filing]  # the best first

    @property
    def limits(self) -> Limits:
        return Limits(self.scope.collections, self.scope.feeds, self.scope.articles)


def find(
    engine: Engine,
    said: Utterance,
    topic: Topic | None,
    request: Request,
    scope: Scope,
    now: str,
    user: str,
) -> Found:
    """One job, since every trip to a worker adds to the wait."""
    moment = moment_of(engine, Scope(scope.shelves), user)
    placing = place(engine.library, said, topic, scope, now)
    if topic and placing.stays:
        scope = topic.scope
    if placing.aspect or placing.stays:
        request = replace(request, query=placing.aspect, topic=placing.topic)
    else:
        request = replace(request, query=placing.topic)
    is_askable = placing.stays or request.query
    filings = retrieve(engine.library, request, scope, now) if is_askable else []
    return Found(moment, placing, request, scope, filings)


def last_told(reader: Reader, found: Found) -> Telling | None:
    """When the user last heard of what the best matches are about, or marked it as read."""
    for rank, filing in enumerate(found.filings):
        if told := _told(reader, found, filing):
            is_aside = rank >= LEADING_ARTICLES and found.filings[0].arrived <= told.horizon
            return None if is_aside else told
    return None


async def arrivals(reader: Reader, found: Found) -> list[Filing]:
    """The matches that arrived after their story, or else any of the others, was last told.

    Also those that a watch had no room for.
    """
    horizon = min(told.horizon for f in found.filings if (told := _told(reader, found, f)))
    owed = [f for f in found.filings if _is_owed(reader, found, f) and not reader.marks.covers(f)]
    if found.moment.horizon <= horizon:
        return owed
    scope = replace(found.scope, arrived_after=horizon)
    return owed + [
        filing
        for filing in await reader.runner.on_library(retrieve, found.request, scope, reader.stamp)
        if not reader.marks.covers(filing)
        and filing.id not in {each.id for each in owed}
        and not ((told := _told(reader, found, filing)) and filing.arrived <= told.horizon)
    ]


async def sequels(reader: Reader, found: Found) -> list[Filing]:
    """Unheard articles of the best match's story, which need not repeat the question's words."""
    story = found.filings[0].story
    horizon = reader.heard_by(story, found.limits)
    if not horizon or found.placing.aspect or found.moment.horizon <= horizon:
        return []
    scope = replace(found.scope, stories=(story,))
    latest = await reader.runner.on_library(catalog.filings, scope, STORY_ARTICLES)
    matched = {filing.id for filing in found.filings}
    unheard = [f for f in latest if f.arrived > horizon and not reader.marks.covers(f)]
    heard = [filing.id in matched for filing in latest if filing not in unheard]
    # A story that only touches on the topic is no news of it.
    if 2 * sum(heard) < len(heard):
        return []
    return [filing for filing in unheard if filing.id not in matched]


async def further(
    reader: Reader, found: Found, stories: Sequence[str], spent: Set[str]
) -> list[Filing]:
    """The next best articles of those stories."""
    scope = replace(found.scope, stories=tuple(stories))
    return await reader.runner.on_library(retrieve, found.request, scope, reader.stamp, spent)


def _is_owed(reader: Reader, found: Found, filing: Filing) -> bool:
    return reader.history.memory.is_owed(filing.story, found.placing.topic, found.limits)


def _told(reader: Reader, found: Found, filing: Filing) -> Telling | None:
    told = reader.history.memory.told(filing.story, found.placing.topic, found.limits)
    mark = reader.marks.latest(filing.story)
    if mark and not (told and told.horizon >= mark.horizon):
        return Telling(mark.marked, mark.horizon)
    return told
