"""What a question means, given the turns before it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from assistant.answers import Intent
from assistant.dates import moment
from sessions.entries import Entry
from sessions.periods import ANY_TIME, Period
from sessions.phrasing import Utterance, understand
from sessions.readers import Reader, on_disk
from sessions.records import BRIEFING, NO_LIMITS, Limits, Session
from sessions.requests import Question

# After this long, a bare "what's new?" is no longer about the last topic.
STALE_AFTER = timedelta(hours=6)
TURNS_A_LIST_LASTS = 8


@dataclass(frozen=True, slots=True)
class Context:
    said: Utterance
    topic: str | None = None  # None if there is none in hand; "" if `within` alone is the topic
    within: Limits = NO_LIMITS
    last_answer: str = ""


@dataclass(frozen=True, slots=True)
class WantsBriefing:
    said: Utterance
    continues: Entry | None = None


async def interpret(
    reader: Reader, session: Session, question: Question
) -> Context | WantsBriefing:
    said = understand(question.query, reader.now)
    log = reader.history.logs.get(session.id)
    recent = log.entries[-TURNS_A_LIST_LASTS:] if log else []
    if said.pick and (picked := await _picked(reader, said, recent)):
        return picked
    last = recent[-1] if recent else None
    # Other limits than the last turn's mean that the user has turned to something else.
    if last and question.limits.over(last.taken.within) != last.taken.within:
        last = None
    if _wants_briefing(said, last, question.limits, reader.now):
        return WantsBriefing(said, last if said.intent is Intent.MORE else None)
    if not last:
        limited = question.limits.over(session.limits) != NO_LIMITS
        has_scope = not said.subject and (limited or said.intent is Intent.OVERVIEW)
        return Context(said, "" if has_scope else None, question.limits)
    return _following(said, last, question.limits)


def _wants_briefing(said: Utterance, last: Entry | None, limits: Limits, now: datetime) -> bool:
    if said.subject or limits.stories or limits.articles:
        return said.briefing
    if said.intent is Intent.MORE:
        return bool(last and last.taken.intent == BRIEFING)
    in_hand = (
        last and last.taken.intent != BRIEFING and (last.taken.topic or last.taken.within.stories)
    )
    if last and in_hand and not (said.general and now - moment(last.asked) > STALE_AFTER):
        return said.briefing
    return said.intent is Intent.UPDATE or said.general


def _following(said: Utterance, last: Entry, limits: Limits) -> Context:
    taken, answer = last.taken, " ".join(fact.text for fact in last.facts)
    if said.intent is Intent.OVERVIEW and not said.subject and (said.general or not taken.topic):
        return Context(said, "", limits)
    if taken.intent == BRIEFING:
        stories = tuple(dict.fromkeys(fact.story for fact in last.facts))
        return Context(said, "" if stories else None, Limits(stories=stories), answer)
    if said.intent is Intent.MORE and taken.chosen_period and said.period == ANY_TIME:
        said = replace(said, period=Period(taken.since, taken.until))
    has_topic = taken.topic or taken.within != NO_LIMITS or taken.intent == Intent.OVERVIEW
    return Context(said, taken.topic if has_topic else None, taken.within, answer)


async def _picked(reader: Reader, said: Utterance, recent: list[Entry]) -> Context | None:
    """A number chooses from the latest overview or briefing."""
    listings = [e for e in recent if e.taken.intent in (Intent.OVERVIEW, BRIEFING) and e.facts]
    if not listings:
        return None
    [turn] = await on_disk(reader.history.read, listings[-1:])
    if turn.is_briefing:
        choices = [
            (part.watch or part.title, Limits(stories=(part.story,) if part.story else ()))
            for part in turn.parts
        ]
    else:
        subtopics = turn.parts[0].summary.subtopics
        within = Limits(articles=tuple(filing.id for filing in turn.filings))
        choices = [(subtopics[line.subtopic].label, within) for line in turn.lines]
    if not said.pick or said.pick > len(choices):
        return None
    topic, within = choices[said.pick - 1 if said.pick > 0 else -1]
    return Context(Utterance(Intent.MORE, words=said.words, period=said.period), topic, within)
