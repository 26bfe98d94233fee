"""The state of a story or a topic, whole or in part, as a turn."""

from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING

from assistant.answers import Intent, Request, Status
from assistant.dossiers import Dossier
from assistant.engine import JobModule
from assistant.errors import BadInputError
from assistant.retrieval import Survey
from sessions.answering import dossier_notices, notices, questions
from sessions.answering.composing import as_shown, engine_input
from sessions.answering.jobs import Snapshot, snapshot, titled_survey
from sessions.answering.views import viewed
from sessions.conversation.context import Context
from sessions.conversation.periods import start_of
from sessions.outlines import View
from sessions.records import NO_LIMITS, Interpretation, Part, Session, Turn, new_id
from sessions.requests import ANSWER_WORDS, DossierRequest, Question
from sessions.users import UserContext

if TYPE_CHECKING:
    from assistant import jobs
    from sessions.answering import diary
else:
    jobs = JobModule("assistant.jobs")
    diary = JobModule("sessions.answering.diary")

AT_LARGE = "These are from all the news."


async def on_request(user: UserContext, session: Session, request: DossierRequest) -> Turn:
    topic, limits = " ".join(request.query.split()), request.limits.over(session.limits)
    if not topic and limits == NO_LIMITS:
        raise BadInputError("A dossier needs a topic, a story or a collection.")
    since = start_of(request.since, user.now) if request.since else None
    meaning = Interpretation(
        View.DOSSIER,
        topic,
        ANSWER_WORDS,
        since,
        chosen_period=bool(since),
        limits=limits,
        within=request.limits,
    )
    state = await user.runner.run(snapshot, user.everything, user.id)
    return await _compile(user, f"Dossier: {topic}".removesuffix(": "), meaning, state)


async def in_chat(
    user: UserContext, session: Session, question: Question, context: Context
) -> Turn:
    said = context.said
    found, meaning = await questions.settle(user, session, question, context)
    aspect = said.subject if said.view is View.FIGURES else ""
    meaning = replace(meaning, intent=str(said.view), aspect=aspect)
    if said.coming.since and said.coming.until:
        meaning = replace(meaning, coming=(said.coming.since, said.coming.until))
    turn = await _compile(user, question.query, meaning, found.snapshot)
    if found.stays and context.stories and not turn.filings:
        # The topic may be a question or a list, which no article has as its subject.
        told = replace(meaning.limits, stories=tuple(sorted(context.stories)))
        of_stories = replace(meaning, topic="", limits=told)
        turn = await _compile(user, question.query, of_stories, found.snapshot)
        turn = replace(turn, interpretation=meaning)
    turn = replace(turn, notice=notices.with_reading(turn.notice, found))
    if said.view is View.AHEAD and not (turn.lines or said.subject):
        return await _ahead_at_large(user, session, question, turn) or turn
    if aspect and turn.filings and not (turn.lines or turn.parts[0].summary.shortest):
        # "How has the mood changed?" asks for no figure, and a lone figure makes no series.
        ordinary = replace(context, said=replace(said, intent=Intent.TIMELINE, view=None))
        return await questions.respond(user, session, question, ordinary)
    return turn


async def _ahead_at_large(
    user: UserContext, session: Session, question: Question, in_topic: Turn
) -> Turn | None:
    """With no topic in hand, or for days on which it has nothing, all the news is asked."""
    meaning, limits = in_topic.interpretation, question.limits.over(session.limits)
    if not meaning.coming and meaning.topic:
        return None
    week = str(user.now.date()), str(user.now.date() + timedelta(days=7))
    meaning = replace(meaning, topic="", coming=meaning.coming or week, limits=limits)
    state = Snapshot(in_topic.watermark, in_topic.model, in_topic.troubles)
    turn = await _compile(user, question.query, replace(meaning, within=question.limits), state)
    notice = " ".join([in_topic.notice] * bool(in_topic.interpretation.topic) + [AT_LARGE])
    return replace(turn, notice=notice) if turn.lines else None


async def _compile(user: UserContext, query: str, meaning: Interpretation, now: Snapshot) -> Turn:
    id, topic, limits = new_id(), meaning.topic, meaning.limits
    scope = replace(user.scope(limits), since=meaning.since, until=meaning.until)
    has_subject = bool(topic or limits != NO_LIMITS or meaning.coming)
    if meaning.coming and not (topic or limits.stories):
        first, last = meaning.coming
        found = await user.runner.on_library(diary.survey, first, last, user.unmuted(limits))
        title = "All the news"
    elif has_subject:
        found, title = await user.runner.on_library(titled_survey, topic, scope)
    else:
        found, title = Survey(), ""
    given, seen = await engine_input(user, Request(topic), found.filings)
    dossier = Dossier(Status.NO_MATCH)
    if found.filings:
        dossier = await user.runner.run(jobs.dossier, given.filings, seen, given.read)
    summary, outline = await viewed(user.runner, dossier, meaning)
    title = title or topic[:1].upper() + topic[1:] or ", ".join(limits.collections) or dossier.title
    part = Part(given, as_shown(summary, id, user.stamp), title, outline=outline)
    notice = dossier_notices.of(meaning, part, found, user.now) if has_subject else notices.NO_TOPIC
    return Turn(
        id,
        user.stamp,
        query,
        meaning,
        (part,),
        notice=notice if now.watermark else notices.EMPTY_LIBRARY,
        troubles=now.troubles,
        watermark=now.watermark,
        model=now.model,
    )
