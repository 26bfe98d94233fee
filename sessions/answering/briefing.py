"""The unseen developments that are due: watched topics first, then story by story."""

from dataclasses import replace

from sessions.answering import notices
from sessions.answering.draft import Draft
from sessions.answering.due import DueNews, first_period
from sessions.answering.jobs import snapshot
from sessions.answering.top_stories import tell_stories
from sessions.answering.watches import tell_watches
from sessions.conversation.context import Context
from sessions.conversation.periods import ANY_TIME, Period, start_of
from sessions.records import (
    BRIEFING,
    Interpretation,
    Limits,
    Session,
    Turn,
)
from sessions.requests import BRIEFING_WORDS, BriefingRequest, Question
from sessions.users import UserContext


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
    draft, owed = Draft(user, meaning.words), DueNews(user, meaning)
    watched = await tell_watches(draft, owed)
    told = await tell_stories(draft, await owed.of_stories(), meaning, goes_on)
    if goes_on:
        watched = [part for part in watched if not part.is_quiet]
    notice = notices.of_briefing(meaning, bool(draft.facts), told.left_out, user.now, told.notices)
    return Turn(
        draft.id,
        user.stamp,
        query,
        meaning,
        (*watched, *told.parts),
        notice=notice if now.watermark else notices.EMPTY_LIBRARY,
        troubles=now.troubles,
        stories_left_out=told.left_out,
        passed=told.passed,
        watermark=now.watermark,
        model=now.model,
    )
