"""The unseen developments since the last briefing: watched topics first, then story by story."""

from dataclasses import dataclass, field, replace
from datetime import timedelta

from assistant.answers import Fact, Intent, Request, Status, Summary
from assistant.articles import Filing
from assistant.dates import moment, stamp
from assistant.library import catalog, stories
from assistant.library.database import Library
from assistant.library.retrieval import retrieve
from assistant.library.scope import Scope
from sessions import notices
from sessions.answering import answer, moment_of
from sessions.periods import ANY_TIME, Period
from sessions.readers import Reader
from sessions.records import BRIEFING, Given, Limits, Part, Taken, Turn, new_id
from sessions.requests import MIN_WORDS

FIRST_PERIOD = timedelta(hours=48)
STORIES_LOOKED_AT = 200
ARTICLES_A_STORY = 10
FRUITLESS_STORIES = 12  # after so many with nothing to show, the rest are only counted
LEAST_WORDS_A_STORY = 40
MOST_WORDS_A_STORY = 100
WORDS_A_REPORT = 10


@dataclass(frozen=True, slots=True)
class _Story:
    id: str
    title: str
    filings: list[Filing]


@dataclass
class _Draft:
    reader: Reader
    room: int
    since: str
    id: str = field(default_factory=new_id)
    parts: list[Part] = field(default_factory=list)

    @property
    def facts(self) -> list[Fact]:
        return [line.fact for part in self.parts for line in part.summary.lines]

    async def tell(self, query: str, filings: list[Filing], words: int) -> Part:
        request = Request(query, words=min(words, self.room), intent=Intent.UPDATE)
        part = await answer(self.reader, request, filings, self.id, self.facts, self.since)
        self.room -= len(part.summary.text.split())
        return part


async def window(reader: Reader, period: Period, limits: Limits, words: int) -> Taken:
    """The period asked for; else since the last briefing; else the library's latest two days."""
    taken = Taken(BRIEFING, "", words, limits=limits)
    if period != ANY_TIME:
        return replace(taken, since=period.since, until=period.until, chosen_period=True)
    if last := reader.history.memory.last_briefing(limits):
        return replace(taken, since=last.asked, arrived_after=last.horizon)
    latest = await reader.runner.on_library(catalog.last_date, reader.scope(limits))
    return replace(taken, since=latest and stamp(moment(latest) - FIRST_PERIOD))


async def compile_briefing(reader: Reader, query: str, taken: Taken, watches: bool = True) -> Turn:
    now = await reader.runner.run(moment_of, reader.everything, reader.user)
    since = max(taken.arrived_after, reader.marks.backlog)
    scope = replace(
        reader.unmuted(taken.limits),
        since=None if taken.arrived_after else taken.since,
        until=taken.until,
        arrived_after=since or None,
    )
    draft = _Draft(reader, taken.words, since)
    if watches:
        await _tell_watches(draft, scope)
    left_out = await _tell_stories(draft, scope)
    notice = notices.of_briefing(taken, bool(draft.facts), left_out, reader.now)
    return Turn(
        draft.id,
        reader.stamp,
        query,
        taken,
        tuple(draft.parts),
        notice=notice if now.horizon else notices.EMPTY_LIBRARY,
        troubles=now.troubles,
        stories_left_out=left_out,
        horizon=now.horizon,
        model=now.model,
    )


async def _tell_watches(draft: _Draft, scope: Scope) -> None:
    reader = draft.reader
    news = {}
    for watch in reader.interests.watches:
        request = Request(watch.topic, intent=Intent.UPDATE)
        found = await reader.runner.on_library(retrieve, request, scope, reader.stamp)
        news[watch.topic] = [filing for filing in found if reader.is_unheard(filing)]
    share = draft.room // 2 // max(sum(map(bool, news.values())), 1)
    words = min(max(share, LEAST_WORDS_A_STORY), MOST_WORDS_A_STORY)
    for topic, filings in news.items():
        part = Part(Given(Request(topic)), Summary(Status.NOTHING_NEW))
        crowded_out = filings and draft.room < MIN_WORDS
        if filings and not crowded_out:
            part = await draft.tell(topic, filings, words)
        notice = notices.NO_ROOM if crowded_out else "" if part.summary.lines else notices.NO_CHANGE
        draft.parts.append(replace(part, title=topic, watch=topic, notice=notice))


async def _tell_stories(draft: _Draft, scope: Scope) -> int:
    """Returns how many were left out."""
    reader = draft.reader
    ranked, left_out = await reader.runner.on_library(
        stories.developments, scope, STORIES_LOOKED_AT
    )
    watched = {fact.story for fact in draft.facts}
    unheard = [d for d in ranked if d.arrived > reader.heard_by(d.story) and d.story not in watched]
    left_out -= len(ranked) - len(unheard)
    fruitless = 0
    for place, development in enumerate(unheard):
        if draft.room < MIN_WORDS or fruitless >= FRUITLESS_STORIES:
            break
        left_out -= 1
        story = await reader.runner.on_library(_story, development.story, scope)
        if filings := [filing for filing in story.filings if reader.is_unheard(filing)]:
            words = _length(development.reports, draft.room // (len(unheard) - place))
            part = await draft.tell("", filings, words)
            if part.summary.lines:
                draft.parts.append(replace(part, title=story.title, story=story.id))
            fruitless += not part.summary.lines
    return left_out


def _story(library: Library, id: str, scope: Scope) -> _Story:
    filings = catalog.filings(library, replace(scope, stories=(id,)), ARTICLES_A_STORY)
    entries = catalog.entries(library, [filing.id for filing in filings], scope)
    return _Story(id, next((e.title for e in reversed(entries) if e.title), ""), filings)


def _length(reports: int, even_share: int) -> int:
    """A story that many report gets more words, and any story does on a quiet day."""
    deserved = min(
        LEAST_WORDS_A_STORY + WORDS_A_REPORT * (reports - 1), MOST_WORDS_A_STORY * 2 // 3
    )
    return max(deserved, min(even_share, MOST_WORDS_A_STORY))
