"""The unseen developments that are due: watched topics first, then story by story."""

from dataclasses import dataclass, field, replace
from textwrap import shorten

from assistant.answers import Fact, Intent, Request, Status, Summary
from assistant.articles import Filing
from assistant.library import Development, Scope, developments, latest_filings
from assistant.retrieval import retrieve
from sessions.answering import notices
from sessions.answering.composing import Watermarks, answer
from sessions.answering.due import Due, DueNews, first_period
from sessions.answering.jobs import snapshot
from sessions.conversation.context import Context
from sessions.conversation.periods import ANY_TIME, Period, start_of
from sessions.records import (
    BRIEFING,
    NO_CHANGE,
    EngineInput,
    Interpretation,
    Limits,
    Part,
    Session,
    Turn,
    new_id,
)
from sessions.requests import BRIEFING_WORDS, BriefingRequest, Question
from sessions.users import UserContext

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
    user: UserContext
    room: int
    id: str = field(default_factory=new_id)
    facts: list[Fact] = field(default_factory=list)
    told: set[str] = field(default_factory=set)  # stories

    @property
    def is_full(self) -> bool:
        return self.room < LEAST_WORDS_A_STORY and bool(self.facts)

    async def tell(self, query: str, filings: list[Filing], words: int, heard: Watermarks) -> Part:
        request = Request(query, words=min(words, self.room), intent=Intent.UPDATE)
        part = await answer(self.user, request, filings, self.id, self.facts, heard)
        if not part.summary.lines and request.words < part.summary.shortest <= self.room:
            return await self.tell(query, filings, part.summary.shortest, heard)
        self.room -= len(part.summary.text.split())
        self.facts += [line.fact for line in part.summary.lines]
        self.told.update(part.stories_cited)
        return part


async def on_request(user: UserContext, session: Session, request: BriefingRequest) -> Turn:
    period = Period(start_of(request.since, user.now) if request.since else None)
    meaning = await _window(user, period, request.limits.over(session.limits), request.words)
    return await _compile(user, "briefing", meaning)


async def in_chat(
    user: UserContext, session: Session, question: Question, context: Context
) -> Turn:
    words = min(filter(None, (question.words, context.said.words)), default=BRIEFING_WORDS)
    last = context.continues
    if last and last.chosen_period:
        meaning = replace(last, words=words)
    else:
        limits = last.limits if last else context.limits(question.limits, session)
        meaning = await _window(user, context.said.period, limits, words)
    meaning = replace(meaning, within=context.only.over(question.limits))
    return await _compile(user, question.query, meaning, goes_on=bool(last))


async def _window(user: UserContext, period: Period, limits: Limits, words: int) -> Interpretation:
    """The period asked for; else since the last briefing; else the library's latest two days."""
    meaning = Interpretation(BRIEFING, "", words, limits=limits)
    if period != ANY_TIME:
        return replace(meaning, since=period.since, until=period.until, chosen_period=True)
    for last in user.history.memory.briefings(limits)[:1]:
        return replace(meaning, since=last.asked, arrived_after=last.watermark)
    return replace(meaning, since=await first_period(user, user.scope(limits)))


async def _compile(
    user: UserContext, query: str, meaning: Interpretation, goes_on: bool = False
) -> Turn:
    """One that `goes_on` from the briefing before it does not say again where nothing changed."""
    now = await user.runner.run(snapshot, user.everything, user.id)
    draft, owed = _Draft(user, meaning.words), DueNews(user, meaning)
    watched = await _tell_watches(draft, owed)
    stories, passed, left_out = await _tell_stories(draft, await owed.of_stories())
    if goes_on:
        watched = [part for part in watched if part.notice != NO_CHANGE]
    notice = notices.of_briefing(meaning, bool(draft.facts), left_out, user.now)
    return Turn(
        draft.id,
        user.stamp,
        query,
        meaning,
        (*watched, *stories),
        notice=notice if now.watermark else notices.EMPTY_LIBRARY,
        troubles=now.troubles,
        stories_left_out=left_out,
        passed=tuple(passed),
        watermark=now.watermark,
        model=now.model,
    )


async def _tell_watches(draft: _Draft, owed: DueNews) -> list[Part]:
    """In the user's order, though the room goes first to those that have waited longest.

    Then it goes to those with fresh news, before those with only more of what was left over.
    """
    topics = [watch.topic for watch in draft.user.history.watches]
    dues = {topic: await owed.of_watch(topic) for topic in topics}
    news = {topic: await _matches(draft.user, topic, dues[topic].scope) for topic in topics}
    words = _length(1, draft.room // 2 // max(sum(map(bool, news.values())), 1))

    def claim(topic: str) -> tuple[int, bool]:
        is_fresh = any(filing.arrived > owed.meaning.arrived_after for filing in news[topic])
        return owed.wait_of(topic), is_fresh

    parts = {}
    for topic in sorted(topics, key=claim, reverse=True):
        parts[topic] = await _tell_watch(draft, topic, dues[topic], news[topic], words)
    return [replace(parts[t], title=t, watch=t, notice=_notice(parts[t])) for t in topics]


async def _tell_watch(
    draft: _Draft, topic: str, due: Due, filings: list[Filing], words: int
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


async def _tell_stories(draft: _Draft, due: Due) -> tuple[list[Part], list[str], int]:
    """Also the stories that were found to hold nothing to tell, and how many are left out."""
    user, scope = draft.user, due.scope
    scope = replace(scope, without_stories=(*scope.without_stories, *sorted(draft.told)))
    found, total = await user.runner.on_library(developments, scope, STORIES_LOOKED_AT)
    waiting = sorted(found, key=lambda development: _importance(user, development), reverse=True)
    parts: list[Part] = []
    passed: list[str] = []
    for place, development in enumerate(waiting):
        if draft.is_full or (draft.facts and place - len(parts) >= FRUITLESS_STORIES):
            break
        of_story = replace(scope, stories=(development.story,))
        filings = await user.runner.on_library(latest_filings, of_story, ARTICLES_A_STORY)
        words = _length(development.reports, draft.room // (len(waiting) - place))
        part = await draft.tell("", filings, words, due.heard)
        if lines := part.summary.lines:
            lead = min(lines, key=lambda line: line.sources[0].start)
            title = lines[0].sources[0].title or shorten(lead.text, 60, placeholder="…")
            parts.append(replace(part, title=title, story=development.story))
        elif not part.summary.shortest:
            passed.append(development.story)
    return parts, passed, total - len(parts) - len(passed)


def _importance(user: UserContext, development: Development) -> float:
    is_followed = user.history.memory.follows(development.story, *development.former)
    return development.reports * (FOLLOWED_WEIGHT if is_followed else 1)


def _length(reports: int, even_share: int) -> int:
    """A story that many report gets more words, and any story does on a quiet day."""
    deserved = min(LEAST_WORDS_A_STORY + WORDS_A_REPORT * (reports - 1), MOST_WORDS_A_STORY)
    return max(deserved, min(even_share, MOST_WORDS_ON_A_QUIET_DAY))
