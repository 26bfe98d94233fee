"""The unseen developments that are due: watched topics first, then story by story."""

from dataclasses import dataclass, field, replace
from textwrap import shorten

from assistant.answers import Fact, Intent, Request, Status, Summary
from assistant.articles import Filing
from assistant.library import catalog
from assistant.library.retrieval import retrieve
from assistant.library.scope import Scope
from assistant.library.stories import Development, developments
from sessions.answering import notices
from sessions.answering.composing import Heard, answer, moment_of
from sessions.answering.due import Backlog, Due, first_period
from sessions.conversation.periods import ANY_TIME, Period
from sessions.records import BRIEFING, Given, Limits, Part, Taken, Turn, new_id
from sessions.users import Reader

STORIES_LOOKED_AT = 200
ARTICLES_A_STORY = 10
FRUITLESS_STORIES = 12  # after so many with nothing to show, the rest are only counted
ROUNDS_A_WATCH = 5
LEAST_WORDS_A_STORY = 40  # with fewer, its main sentence seldom fits
WORDS_A_REPORT = 5
MOST_WORDS_A_STORY = 60
MOST_WORDS_ON_A_QUIET_DAY = 80
FOLLOWED_WEIGHT = 1.5


@dataclass
class _Draft:
    reader: Reader
    room: int
    id: str = field(default_factory=new_id)
    facts: list[Fact] = field(default_factory=list)
    told: set[str] = field(default_factory=set)  # stories

    @property
    def is_full(self) -> bool:
        return self.room < LEAST_WORDS_A_STORY and bool(self.facts)

    async def tell(self, query: str, filings: list[Filing], words: int, heard: Heard) -> Part:
        request = Request(query, words=min(words, self.room), intent=Intent.UPDATE)
        part = await answer(self.reader, request, filings, self.id, self.facts, heard)
        if not part.summary.lines and request.words < part.summary.shortest <= self.room:
            return await self.tell(query, filings, part.summary.shortest, heard)
        self.room -= len(part.summary.text.split())
        self.facts += [line.fact for line in part.summary.lines]
        self.told.update(part.stories_cited)
        return part


@dataclass(frozen=True, slots=True)
class _Stories:
    parts: list[Part]
    passed: list[str]  # looked at, and found to hold nothing to tell
    left_out: int


async def window(reader: Reader, period: Period, limits: Limits, words: int) -> Taken:
    """The period asked for; else since the last briefing; else the library's latest two days."""
    taken = Taken(BRIEFING, "", words, limits=limits)
    if period != ANY_TIME:
        return replace(taken, since=period.since, until=period.until, chosen_period=True)
    for last in reader.history.memory.briefings(limits)[:1]:
        return replace(taken, since=last.asked, arrived_after=last.horizon)
    return replace(taken, since=await first_period(reader, reader.scope(limits)))


async def compile_briefing(reader: Reader, query: str, taken: Taken, goes_on: bool = False) -> Turn:
    """One that `goes_on` from the briefing before it does not say again where nothing changed."""
    now = await reader.runner.run(moment_of, reader.everything, reader.user)
    draft, backlog = _Draft(reader, taken.words), Backlog(reader, taken)
    watched = await _tell_watches(draft, backlog)
    stories = await _tell_stories(draft, await backlog.of_stories())
    if goes_on:
        watched = [part for part in watched if part.notice != notices.NO_CHANGE]
    notice = notices.of_briefing(taken, bool(draft.facts), stories.left_out, reader.now)
    return Turn(
        draft.id,
        reader.stamp,
        query,
        taken,
        (*watched, *stories.parts),
        notice=notice if now.horizon else notices.EMPTY_LIBRARY,
        troubles=now.troubles,
        stories_left_out=stories.left_out,
        passed=tuple(stories.passed),
        horizon=now.horizon,
        model=now.model,
    )


async def _tell_watches(draft: _Draft, backlog: Backlog) -> list[Part]:
    """In the user's order, though the room goes first to those that have waited longest.

    Then it goes to those with fresh news, before those with only more of what was left over.
    """
    topics = [watch.topic for watch in draft.reader.interests.watches]
    dues = {topic: await backlog.of_watch(topic) for topic in topics}
    news = {topic: await _matches(draft.reader, topic, dues[topic].scope) for topic in topics}
    words = _length(1, draft.room // 2 // max(sum(map(bool, news.values())), 1))

    def claim(topic: str) -> tuple[int, bool]:
        is_fresh = any(filing.arrived > backlog.taken.arrived_after for filing in news[topic])
        return backlog.wait_of(topic), is_fresh

    parts = {}
    for topic in sorted(topics, key=claim, reverse=True):
        parts[topic] = await _tell_watch(draft, topic, dues[topic], news[topic], words)
    return [replace(parts[t], title=t, watch=t, notice=_notice(parts[t])) for t in topics]


async def _tell_watch(
    draft: _Draft, topic: str, due: Due, filings: list[Filing], words: int
) -> Part:
    """If the best matches hold nothing new, the next best are tried."""
    part, scope = Part(Given(Request(topic)), Summary(Status.NOTHING_NEW)), due.scope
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
        filings = await _matches(draft.reader, topic, scope)
    return part


async def _matches(reader: Reader, topic: str, scope: Scope) -> list[Filing]:
    request = Request(topic, intent=Intent.UPDATE)
    return await reader.runner.on_library(retrieve, request, scope, reader.stamp)


def _notice(part: Part) -> str:
    if part.summary.lines:
        return notices.of_watch(len(part.untold))
    return notices.NO_ROOM if part.untold else notices.NO_CHANGE


async def _tell_stories(draft: _Draft, due: Due) -> _Stories:
    reader, scope = draft.reader, due.scope
    scope = replace(scope, without_stories=(*scope.without_stories, *sorted(draft.told)))
    found, total = await reader.runner.on_library(developments, scope, STORIES_LOOKED_AT)
    waiting = sorted(found, key=lambda development: _importance(reader, development), reverse=True)
    parts: list[Part] = []
    passed: list[str] = []
    for place, development in enumerate(waiting):
        if draft.is_full or (draft.facts and place - len(parts) >= FRUITLESS_STORIES):
            break
        of_story = replace(scope, stories=(development.story,))
        filings = await reader.runner.on_library(catalog.filings, of_story, ARTICLES_A_STORY)
        words = _length(development.reports, draft.room // (len(waiting) - place))
        part = await draft.tell("", filings, words, due.heard)
        if lines := part.summary.lines:
            lead = min(lines, key=lambda line: line.sources[0].start)
            title = lines[0].sources[0].title or shorten(lead.text, 60, placeholder="…")
            parts.append(replace(part, title=title, story=development.story))
        elif not part.summary.shortest:
            passed.append(development.story)
    return _Stories(parts, passed, total - len(parts) - len(passed))


def _importance(reader: Reader, development: Development) -> float:
    is_followed = reader.history.memory.follows(development.story)
    return development.reports * (FOLLOWED_WEIGHT if is_followed else 1)


def _length(reports: int, even_share: int) -> int:
    """A story that many report gets more words, and any story does on a quiet day."""
    deserved = min(LEAST_WORDS_A_STORY + WORDS_A_REPORT * (reports - 1), MOST_WORDS_A_STORY)
    return max(deserved, min(even_share, MOST_WORDS_ON_A_QUIET_DAY))
