"""From a question in its context to an answer: find the articles, then put them to the engine."""

from dataclasses import replace

from assistant.answers import Intent, Request, Status, Summary
from assistant.articles import Filing
from assistant.library.scope import Scope
from sessions.answering import notices
from sessions.answering.composing import Heard, answer
from sessions.answering.finding import Found, arrivals, find, further, last_told, sequels
from sessions.conversation.context import Context
from sessions.conversation.periods import ANY_TIME
from sessions.conversation.phrasing import Utterance
from sessions.conversation.topics import Topic
from sessions.records import Given, Limits, Part, Session, Taken, Turn, new_id
from sessions.requests import ANSWER_WORDS, Question
from sessions.store.entries import Telling
from sessions.users import Reader

MOST_ARTICLES = 16
FURTHER_ROUNDS = 3
SEEKING_NEWS = (Intent.SUMMARY, Intent.MORE, Intent.UPDATE)


async def respond(reader: Reader, session: Session, question: Question, context: Context) -> Turn:
    said, id = context.said, new_id()
    found = await _find(reader, session, question, context)
    within = context.within if found.placing.stays else question.limits
    taken = Taken(
        said.intent,
        found.placing.topic,
        found.request.words,
        said.period.since,
        said.period.until,
        blank=said.blank,
        chosen_period=said.period != ANY_TIME,
        limits=within.over(session.limits),
        within=within,
    )
    seeks_news = said.intent in SEEKING_NEWS and not found.request.include_seen
    told = last_told(reader, found) if seeks_news else None
    if told and said.intent is Intent.UPDATE and not taken.chosen_period:
        taken = replace(taken, since=told.asked, arrived_after=told.horizon)
        part = await _news_since(reader, found, told, id)
    else:
        part = await _best_answer(reader, found, told, id)
    if told and not part.summary.lines:
        part = await _from_sequels(reader, found, id) or part
    return Turn(
        id,
        reader.stamp,
        question.query,
        taken,
        (part,),
        notice=_notice(reader, said, found, taken, part),
        troubles=() if part.summary.lines else found.moment.troubles,
        horizon=found.moment.horizon,
        model=found.moment.model,
    )


async def _find(reader: Reader, session: Session, question: Question, context: Context) -> Found:
    said = context.said
    request = Request(
        details=question.details,
        words=min(filter(None, (question.words, said.words)), default=ANSWER_WORDS),
        method=question.method,
        intent=said.intent,
        include_seen=question.include_seen or session.include_seen,
    )
    scope, topic = _scope(reader, question.limits.over(session.limits), said), None
    if context.topic is not None:
        its_scope = _scope(reader, context.within.over(session.limits), said)
        topic = Topic(context.topic, its_scope, context.answers)
    return await reader.runner.run(find, said, topic, request, scope, reader.stamp, reader.user)


def _scope(reader: Reader, limits: Limits, said: Utterance) -> Scope:
    browses = said.intent is Intent.OVERVIEW and said.general and not limits.stories
    scope = reader.unmuted(limits) if browses else reader.scope(limits)
    return replace(scope, since=said.period.since, until=said.period.until)


async def _news_since(reader: Reader, found: Found, told: Telling, id: str) -> Part:
    if fresh := await arrivals(reader, found):
        stories = {filing.story: reader.heard_by(filing.story, found.limits) for filing in fresh}
        return await answer(reader, found.request, fresh, id, heard=Heard(told.horizon, stories))
    return Part(Given(found.request), Summary(Status.NOTHING_NEW, remaining=told.remaining))


async def _best_answer(reader: Reader, found: Found, told: Telling | None, id: str) -> Part:
    if not found.filings:
        return Part(Given(found.request), Summary(Status.NO_MATCH))
    if not told:
        return await answer(reader, found.request, found.filings, id)
    # The best matches may all be old, while something has come in that ranks below them.
    merged = {filing.id: filing for filing in (*await arrivals(reader, found), *found.filings)}
    filings = list(merged.values())[:MOST_ARTICLES]
    part = await answer(reader, found.request, filings, id)
    if part.summary.status is Status.NOTHING_NEW:
        return await _from_lesser_articles(reader, found, filings, id) or part
    return part


async def _from_sequels(reader: Reader, found: Found, id: str) -> Part | None:
    if not (filings := await sequels(reader, found)):
        return None
    part = await answer(reader, replace(found.request, query="", topic="", details=""), filings, id)
    return part if part.summary.lines else None


async def _from_lesser_articles(
    reader: Reader, found: Found, used_up: list[Filing], id: str
) -> Part | None:
    stories = list(dict.fromkeys(filing.story for filing in used_up))
    spent = {filing.id for filing in used_up}
    for _ in range(FURTHER_ROUNDS):
        if not (filings := await further(reader, found, stories, spent)):
            break
        if (part := await answer(reader, found.request, filings, id)).summary.lines:
            return part
        spent |= {filing.id for filing in filings}
    return None


def _notice(reader: Reader, said: Utterance, found: Found, taken: Taken, part: Part) -> str:
    if not found.moment.horizon:
        return notices.EMPTY_LIBRARY
    if said.blank:
        return notices.NO_SUCH_ITEM if said.pick else notices.NO_QUESTION
    if not (found.placing.stays or found.request.query):
        return notices.NO_TOPIC
    aspect = found.placing.stays and bool(found.placing.aspect)
    return notices.of_answer(taken, aspect, part, reader.now)
