"""From a question in its context to an answer: find the articles, then put them to the engine."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from assistant.answers import Fact, Intent, Request, Status, Summary
from assistant.articles import Filing
from assistant.lang.en.questions import is_question
from assistant.library import Scope
from assistant.retrieval import retrieve
from sessions.answering import notices
from sessions.answering.composing import answer
from sessions.answering.retrieval import Found, find, reports_by
from sessions.answering.updates import arrivals, last_told, sequels
from sessions.conversation.context import Context
from sessions.conversation.periods import ANY_TIME
from sessions.conversation.phrasing import Utterance
from sessions.records import EngineInput, Interpretation, Limits, Part, Session, Turn, new_id
from sessions.requests import ANSWER_WORDS, BRIEFING_WORDS, PART_WORDS, Question
from sessions.store import Telling
from sessions.users import UserContext

MOST_ARTICLES = 16
FURTHER_ROUNDS = 3
WORDS_A_CHAPTER = 25
SEEKING_NEWS = (Intent.SUMMARY, Intent.MORE, Intent.UPDATE)

Tell = Callable[..., Awaitable[Part]]  # `answer`, for one user and turn


async def respond(
    user: UserContext, session: Session, question: Question, context: Context
) -> Turn:
    said, id = context.said, new_id()
    found, meaning = await settle(user, session, question, context)
    if found.several and not meaning.besides:
        parts, notice = await _of_each(user, found, meaning, id), ""
    else:
        part, meaning = await _part(user, found, meaning, id)
        if part.summary.status is Status.NO_MATCH and (other := _otherwise(found, question.query)):
            again, _ = await _part(user, replace(found, request=other), meaning, id)
            if again.summary.lines:
                part, meaning = again, replace(meaning, intent=other.intent)
        is_aspect = found.stays and bool(found.aspect)
        notice = _notice(said, found) or notices.of_answer(meaning, is_aspect, part, user.now)
        parts, notice = (part,), notice or part.notice
    return Turn(
        id,
        user.stamp,
        question.query,
        meaning,
        parts,
        notice=notices.with_reading(notice, found),
        troubles=() if any(part.summary.lines for part in parts) else found.snapshot.troubles,
        watermark=found.snapshot.watermark,
        model=found.snapshot.model,
    )


async def settle(
    user: UserContext, session: Session, question: Question, context: Context
) -> tuple[Found, Interpretation]:
    said = context.said
    usual = PART_WORDS if said.view else ANSWER_WORDS
    request = Request(
        details=question.details,
        words=min(filter(None, (question.words, said.words)), default=usual),
        method=question.method,
        intent=said.intent,
        include_seen=question.include_seen or session.include_seen,
    )
    scope = _scope(user, context.limits(question.limits, session), said)
    topic_scope = _scope(user, context.limits(context.within, session), said)
    found = await user.runner.run(find, context, request, scope, topic_scope, user.stamp, user.id)
    if found.chapters and said.intent is Intent.OVERVIEW and not (question.words or said.words):
        words = min(max(usual, WORDS_A_CHAPTER * found.chapters), BRIEFING_WORDS)
        found = replace(found, request=replace(found.request, words=words))
    within = context.within if found.stays else question.limits
    return found, Interpretation(
        said.intent,
        found.topic,
        found.request.words,
        said.period.since,
        said.period.until,
        blank=said.blank,
        chosen_period=said.period != ANY_TIME,
        limits=context.limits(within, session),
        within=context.only.over(within),
        besides=context.besides,
        aspect=found.aspect or (found.topic if said.asks else ""),
    )


def _scope(user: UserContext, limits: Limits, said: Utterance) -> Scope:
    browses = said.intent is Intent.OVERVIEW and said.general and not limits.stories
    scope = user.unmuted(limits) if browses else user.scope(limits)
    return replace(scope, since=said.period.since, until=said.period.until)


def _otherwise(found: Found, query: str) -> Request | None:
    """What to ask of the same articles, if they do not answer."""
    if found.unmatched and found.aspect:  # the news of the known part
        return replace(found.request, query=found.topic, topic="", intent=Intent.SUMMARY)
    if found.request.intent is Intent.BACKGROUND and is_question(query):  # "how did it start?"
        return replace(found.request, query=query, topic=found.topic, intent=Intent.FACT)
    return None


async def _of_each(
    user: UserContext, found: Found, meaning: Interpretation, id: str
) -> tuple[Part, ...]:
    parts: list[Part] = []
    for one in found.several:
        earlier = [line.fact for part in parts for line in part.summary.lines]
        own = replace(meaning, topic=one.request.query)
        part, own = await _part(user, one, own, id, earlier)
        notice = notices.of_answer(own, False, part, user.now)
        parts.append(replace(part, title=own.topic, notice=notice))
    return tuple(parts)


async def _part(
    user: UserContext, found: Found, meaning: Interpretation, id: str, earlier: Sequence[Fact] = ()
) -> tuple[Part, Interpretation]:
    """With its meaning, which for an update now says since when."""
    tell: Tell = partial(answer, user, id=id, earlier=earlier)
    intent = found.request.intent
    seeks_news = intent in SEEKING_NEWS and not (found.request.include_seen or meaning.besides)
    told = last_told(user, found) if seeks_news else None
    if told and intent is Intent.UPDATE and not meaning.chosen_period:
        meaning = replace(meaning, since=told.asked, arrived_after=told.watermark)
        part = await _news_since(user, found, told, tell)
        # The last answer was on the topic at large, and may have said nothing of this side of it.
        if found.aspect and not part.summary.lines:
            untold = await _best_answer(user, found, None, tell)
            part = untold if untold.summary.lines else part
    elif meaning.besides and found.filings:
        theirs = await user.runner.on_library(reports_by, meaning.besides, found, user.stamp)
        part = await tell(found.request, found.filings, besides=theirs)
        part = part if theirs else replace(part, notice=notices.of_silent_rival(meaning))
    else:
        part = await _best_answer(user, found, told, tell)
    if told and not (part.summary.lines or found.chapters):
        part = await _from_sequels(user, found, tell) or part
    return part, meaning


async def _news_since(user: UserContext, found: Found, told: Telling, tell: Tell) -> Part:
    if fresh := await arrivals(user, found):
        heard = {id: user.watermark(id, found.limits) for f in fresh for id in f.stories}
        return await tell(found.request, fresh, heard={"": told.watermark, **heard})
    return Part(EngineInput(found.request), Summary(Status.NOTHING_NEW, remaining=told.remaining))


async def _best_answer(user: UserContext, found: Found, told: Telling | None, tell: Tell) -> Part:
    if not found.filings:
        return Part(EngineInput(found.request), Summary(Status.NO_MATCH))
    if not told or found.chapters:
        return await tell(found.request, found.filings)
    # The best matches may all be old, while something has come in that ranks below them.
    merged = {filing.id: filing for filing in (*await arrivals(user, found), *found.filings)}
    filings = list(merged.values())[:MOST_ARTICLES]
    part = await tell(found.request, filings)
    if part.summary.status is Status.NOTHING_NEW:
        return await _from_lesser_articles(user, found, filings, tell) or part
    return part


async def _from_sequels(user: UserContext, found: Found, tell: Tell) -> Part | None:
    if not (filings := await sequels(user, found)):
        return None
    part = await tell(replace(found.request, query="", topic="", details=""), filings)
    return part if part.summary.lines else None


async def _from_lesser_articles(
    user: UserContext, found: Found, used_up: list[Filing], tell: Tell
) -> Part | None:
    """The best ones hold nothing new, so their stories are searched again for the next best."""
    scope = replace(found.scope, stories=tuple(dict.fromkeys(filing.story for filing in used_up)))
    spent = {filing.id for filing in used_up}
    for _ in range(FURTHER_ROUNDS):
        filings = await user.runner.on_library(retrieve, found.request, scope, user.stamp, spent)
        if not filings:
            break
        if (part := await tell(found.request, filings)).summary.lines:
            return part
        spent |= {filing.id for filing in filings}
    return None


def _notice(said: Utterance, found: Found) -> str:
    """Where there was nothing to ask, or nothing to ask of."""
    if not found.snapshot.watermark:
        return notices.EMPTY_LIBRARY
    if said.blank:
        return notices.NO_SUCH_ITEM if said.pick else notices.NO_QUESTION
    return "" if found.stays or found.request.query else notices.NO_TOPIC
