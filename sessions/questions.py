"""From a question in its context to an answer: find the articles, then put them to the engine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.answers import Intent, Request, Status, Summary
from assistant.articles import Filing
from assistant.engine import Engine
from assistant.library.retrieval import retrieve
from assistant.library.scope import Scope
from sessions import notices
from sessions.answering import Moment, answer, moment_of
from sessions.conversation import Context
from sessions.entries import Telling
from sessions.periods import ANY_TIME
from sessions.phrasing import Utterance
from sessions.readers import Reader
from sessions.records import Given, Limits, Part, ReadMark, Session, Taken, Turn, new_id
from sessions.requests import ANSWER_WORDS, Question
from sessions.topics import Placing, Topic, place

MOST_ARTICLES = 16
LEADING_ARTICLES = 3
FURTHER_ROUNDS = 3
SEEKING_NEWS = (Intent.SUMMARY, Intent.MORE, Intent.UPDATE)


@dataclass(frozen=True, slots=True)
class _Found:
    moment: Moment
    placing: Placing
    request: Request
    scope: Scope
    filings: list[Filing]


async def respond(reader: Reader, session: Session, question: Question, context: Context) -> Turn:
    said, id = context.said, new_id()
    lengths = [words for words in (question.words, said.words) if words]
    request = Request(
        details=question.details,
        words=min(lengths, default=ANSWER_WORDS),
        method=question.method,
        intent=said.intent,
        include_seen=question.include_seen or session.include_seen,
    )
    scope = _scope(reader, question.limits.over(session.limits), said)
    topic = None
    if context.topic is not None:
        limits = context.within.over(session.limits)
        topic = Topic(context.topic, _scope(reader, limits, said), context.last_answer)
    found = await reader.runner.run(_find, said, topic, request, scope, reader.stamp, reader.user)
    within = context.within if found.placing.stays else question.limits
    taken = Taken(
        said.intent,
        found.placing.topic,
        request.words,
        said.period.since,
        said.period.until,
        chosen_period=said.period != ANY_TIME,
        limits=within.over(session.limits),
        within=within,
    )
    part, told = await _answer(reader, found, taken, id)
    if told:
        taken = replace(taken, since=told.asked, arrived_after=told.horizon)
    return Turn(
        id,
        reader.stamp,
        question.query,
        taken,
        (part,),
        notice=_notice(reader, said, found, taken, part.summary),
        troubles=() if part.summary.lines else found.moment.troubles,
        horizon=found.moment.horizon,
        model=found.moment.model,
    )


def _find(
    engine: Engine,
    said: Utterance,
    topic: Topic | None,
    request: Request,
    scope: Scope,
    now: str,
    user: str,
) -> _Found:
    moment = moment_of(engine, Scope(scope.shelves), user)
    placing = place(engine.library, said, topic, scope, now)
    if topic and placing.stays:
        scope = topic.scope
    if placing.aspect or placing.stays:
        request = replace(request, query=placing.aspect, topic=placing.topic)
    else:
        request = replace(request, query=placing.topic)
    if said.blank or not (placing.stays or request.query):
        return _Found(moment, placing, request, scope, [])
    return _Found(moment, placing, request, scope, retrieve(engine.library, request, scope, now))


async def _answer(
    reader: Reader, found: _Found, taken: Taken, id: str
) -> tuple[Part, Telling | None]:
    """With the occasion since which it gives the news, if it is limited to that."""
    request, filings = found.request, found.filings
    if not filings:
        return Part(Given(request), Summary(Status.NO_MATCH)), None
    told = None if request.include_seen else _last_told(reader, filings)
    if told and request.intent is Intent.UPDATE and not taken.chosen_period:
        if fresh := await _arrivals(reader, found, told.horizon):
            return await answer(reader, request, fresh, id, since=told.horizon), told
        return Part(Given(request), Summary(Status.NOTHING_NEW, remaining=told.remaining)), told
    if told and request.intent in SEEKING_NEWS:
        # The best matches may all be old, while something has come in that ranks below them.
        filings = _merged(await _arrivals(reader, found, told.horizon), filings)
    return await _first_with_news(reader, found, filings, id), None


async def _first_with_news(reader: Reader, found: _Found, filings: list[Filing], id: str) -> Part:
    """Once the best articles of a long story are used up, the next best have their turn."""
    first = await answer(reader, found.request, filings, id)
    if first.summary.status is not Status.NOTHING_NEW or found.request.intent not in SEEKING_NEWS:
        return first
    scope = replace(found.scope, stories=tuple(dict.fromkeys(f.story for f in filings)))
    spent = frozenset(filing.id for filing in filings)
    for _ in range(FURTHER_ROUNDS):
        further = await reader.runner.on_library(
            retrieve, found.request, scope, reader.stamp, spent
        )
        if not further:
            break
        if (part := await answer(reader, found.request, further, id)).summary.lines:
            return part
        spent |= {filing.id for filing in further}
    return first


def _last_told(reader: Reader, filings: Sequence[Filing]) -> Telling | None:
    """When the user last heard of what the best matches are about, or marked it as read."""
    memory, marks = reader.history.memory, reader.marks
    for filing in filings:
        tellings = [memory.covered(filing.story), _as_told(marks.latest(filing.story))]
        if told := max(filter(None, tellings), key=lambda told: told.horizon, default=None):
            leads = filings[:LEADING_ARTICLES]
            is_another_topic = filing not in leads and leads[0].arrived <= told.horizon
            return None if is_another_topic else told
    return None


async def _arrivals(reader: Reader, found: _Found, horizon: str) -> list[Filing]:
    """The matches that arrived after `horizon`, and after their own story was last told."""
    if found.moment.horizon <= horizon:
        return []
    scope = replace(found.scope, arrived_after=horizon)
    later = await reader.runner.on_library(retrieve, found.request, scope, reader.stamp)
    return [filing for filing in later if reader.is_unheard(filing)]


def _as_told(mark: ReadMark | None) -> Telling | None:
    return Telling(mark.marked, mark.horizon) if mark else None


def _merged(first: Sequence[Filing], second: Sequence[Filing]) -> list[Filing]:
    return list({filing.id: filing for filing in (*first, *second)}.values())[:MOST_ARTICLES]


def _scope(reader: Reader, limits: Limits, said: Utterance) -> Scope:
    browses = said.intent is Intent.OVERVIEW and not said.subject and not limits.stories
    scope = reader.unmuted(limits) if browses else reader.scope(limits)
    return replace(scope, since=said.period.since, until=said.period.until)


def _notice(reader: Reader, said: Utterance, found: _Found, taken: Taken, summary: Summary) -> str:
    if not found.moment.horizon:
        return notices.EMPTY_LIBRARY
    if said.blank:
        return notices.NO_SUCH_ITEM if said.pick else notices.NO_QUESTION
    if not (found.placing.stays or found.request.query):
        return notices.NO_TOPIC
    aspect = found.placing.stays and bool(found.placing.aspect)
    return notices.of_answer(taken, aspect, summary, reader.now)
