"""The unseen developments since the last briefing: watched topics first, then story by story."""

from dataclasses import dataclass, field, replace
from datetime import timedelta
from textwrap import shorten

from assistant.answers import Fact, Intent, Request, Status, Summary
from assistant.articles import Filing
from assistant.dates import moment, stamp
from assistant.library import catalog
from assistant.library.database import Library
from assistant.library.retrieval import retrieve
from assistant.library.scope import Scope
from assistant.library.stories import Development, developments
from sessions import notices
from sessions.answering import answer, moment_of
from sessions.conversation.periods import ANY_TIME, Period
from sessions.readers import Reader
from sessions.records import BRIEFING, Given, Limits, Part, Taken, Turn, new_id

FIRST_PERIOD = timedelta(hours=48)
STORIES_LOOKED_AT = 200
ARTICLES_A_STORY = 10
FRUITLESS_STORIES = 12  # after so many with nothing to show, the rest are only counted
LEAST_WORDS_A_STORY = 40  # with fewer, its main sentence seldom fits
WORDS_A_REPORT = 5
MOST_WORDS_A_STORY = 60
MOST_WORDS_ON_A_QUIET_DAY = 80
FOLLOWED_WEIGHT = 1.5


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

    @property
    def is_full(self) -> bool:
        return self.room < LEAST_WORDS_A_STORY and bool(self.facts)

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
    latest = await reader.runner.on_library(_latest_date, reader.scope(limits))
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
        # If nothing fitted, the same news is still due.
        horizon=now.horizon if draft.facts or not left_out else "",
        model=now.model,
    )


def _latest_date(library: Library, scope: Scope) -> str | None:
    """An undated note goes by its arrival, and must not put a whole archive out of the period."""
    newest = catalog.list_articles(library, scope, None, STORIES_LOOKED_AT).items
    dates = (min(stamp(moment(e.date)), e.filing.arrived) for e in newest if e.date)
    return next(dates, newest[0].filing.arrived if newest else None)


async def _tell_watches(draft: _Draft, scope: Scope) -> None:
    reader = draft.reader
    news = {}
    for watch in reader.interests.watches:
        request = Request(watch.topic, intent=Intent.UPDATE)
        found = await reader.runner.on_library(retrieve, request, scope, reader.stamp)
        news[watch.topic] = [filing for filing in found if reader.is_unheard(filing)]
    words = _length(1, draft.room // 2 // max(sum(map(bool, news.values())), 1))
    for topic, filings in news.items():
        part = Part(Given(Request(topic)), Summary(Status.NOTHING_NEW))
        is_untold = bool(filings) and draft.is_full
        if filings and not draft.is_full:
            part = await draft.tell(topic, filings, words)
        if is_untold or part.summary.shortest:
            part = replace(part, notice=notices.NO_ROOM)
        elif not part.summary.lines:
            part = replace(part, notice=notices.NO_CHANGE)
        draft.parts.append(replace(part, title=topic, watch=topic))


async def _tell_stories(draft: _Draft, scope: Scope) -> int:
    """Returns how many were left out."""
    reader = draft.reader
    waiting, left_out = await _ranked(reader, scope, {fact.story for fact in draft.facts})
    fruitless = 0
    for place, development in enumerate(waiting):
        if draft.is_full or fruitless >= FRUITLESS_STORIES:
            return left_out + len(waiting) - place
        of_story = replace(scope, stories=(development.story,))
        latest = await reader.runner.on_library(catalog.filings, of_story, ARTICLES_A_STORY)
        if filings := [filing for filing in latest if reader.is_unheard(filing)]:
            words = _length(development.reports, draft.room // (len(waiting) - place))
            part = await draft.tell("", filings, words)
            if lines := part.summary.lines:
                lead = min(lines, key=lambda line: line.sources[0].start)
                title = lines[0].sources[0].title or shorten(lead.text, 60, placeholder="…")
                draft.parts.append(replace(part, title=title, story=development.story))
            else:
                fruitless += 1
                left_out += bool(part.summary.shortest)
    return left_out


async def _ranked(reader: Reader, scope: Scope, told: set[str]) -> tuple[list[Development], int]:
    """The stories with news, the most important first, and how many lesser ones there are."""
    found, total = await reader.runner.on_library(developments, scope, STORIES_LOOKED_AT)
    waiting = [d for d in found if d.arrived > reader.heard_by(d.story) and d.story not in told]

    def importance(development: Development) -> float:
        is_followed = reader.history.memory.follows(development.story)
        return development.reports * (FOLLOWED_WEIGHT if is_followed else 1)

    return sorted(waiting, key=importance, reverse=True), total - len(found)


def _length(reports: int, even_share: int) -> int:
    """A story that many report gets more words, and any story does on a quiet day."""
    deserved = min(LEAST_WORDS_A_STORY + WORDS_A_REPORT * (reports - 1), MOST_WORDS_A_STORY)
    return max(deserved, min(even_share, MOST_WORDS_ON_A_QUIET_DAY))
