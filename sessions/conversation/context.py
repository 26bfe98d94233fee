"""What a question means, given the turns before it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from assistant.answers import Intent
from assistant.dates import moment
from sessions.conversation.periods import ANY_TIME, Period
from sessions.conversation.phrasing import Utterance, understand
from sessions.records import BRIEFING, NO_LIMITS, Limits, Session, Turn
from sessions.requests import Question
from sessions.store.entries import Entry
from sessions.users import Reader, on_disk

STALE_AFTER = timedelta(hours=6)  # then a bare "what's new?" is no longer about the last topic
RECENT_TURNS = 8


@dataclass(frozen=True, slots=True)
class Context:
    said: Utterance
    topic: str | None  # None if there is none in hand; "" if it is all that lies `within`
    within: Limits
    answers: str = ""  # the recent ones on that topic, a line each, the latest first


@dataclass(frozen=True, slots=True)
class WantsBriefing:
    said: Utterance
    continues: Entry | None = None


async def interpret(
    reader: Reader, session: Session, question: Question
) -> Context | WantsBriefing:
    said, limits = understand(question.query, reader.now), question.limits
    recent = [] if question.details else _recent(reader, session, limits)
    last = recent[-1] if recent else None
    if said.pick and (picked := await _picked(reader, said, recent)):
        return picked
    if said.blank:
        return Context(said, None, limits)
    if said.intent is Intent.MORE and not said.subject and last and last.taken.intent == BRIEFING:
        return WantsBriefing(said, last)
    if said.briefing or (_asks_for_any_news(said, last, reader.now) and not _is_narrow(limits)):
        return WantsBriefing(said)
    if (
        said.intent is Intent.OVERVIEW
        and not said.subject
        and (said.general or not _has_topic(last))
    ):
        return Context(replace(said, general=True), "", limits)
    if last:
        return _following(_completed(said, recent, reader.now), recent)
    is_limited = limits.over(session.limits) != NO_LIMITS
    return Context(said, "" if is_limited and not said.subject else None, limits)


def _recent(reader: Reader, session: Session, limits: Limits) -> list[Entry]:
    """Empty if the question brings other limits, since the user has then turned elsewhere."""
    log = reader.history.logs.get(session.id)
    recent = [e for e in log.entries[-RECENT_TURNS:] if not e.taken.blank] if log else []
    within = recent[-1].taken.within if recent else limits
    return recent if limits.over(within) == within else []


def _asks_for_any_news(said: Utterance, last: Entry | None, now: datetime) -> bool:
    if said.subject or said.intent not in (Intent.UPDATE, Intent.SUMMARY):
        return False
    if not (last and _has_topic(last)):
        return True
    return said.general and now - moment(last.asked) > STALE_AFTER


def _has_topic(last: Entry | None) -> bool:
    return bool(last and (last.taken.topic or _is_narrow(last.taken.within)))


def _is_narrow(limits: Limits) -> bool:
    return len(limits.stories) == 1 or bool(limits.articles)


def _following(said: Utterance, recent: Sequence[Entry]) -> Context:
    last, taken = recent[-1], recent[-1].taken
    on_topic = [e for e in recent if e.taken.topic == taken.topic]
    answers = (" ".join(fact.text for fact in entry.facts) for entry in reversed(on_topic))
    answer = "\n".join(filter(None, answers))
    if taken.intent == BRIEFING:
        stories = tuple(dict.fromkeys(fact.story for fact in last.facts))
        within = replace(taken.within, stories=stories)
        return Context(said, "" if stories else None, within, answer)
    if said.intent is Intent.MORE and taken.chosen_period and said.period == ANY_TIME:
        said = replace(said, period=Period(taken.since, taken.until))
    if said.subject and not any(entry.articles for entry in on_topic):
        return Context(said, None, taken.within)  # a topic that matched nothing holds no question
    in_hand = taken.topic or taken.within != NO_LIMITS or last.facts
    return Context(said, taken.topic if in_hand else None, taken.within, answer)


def _completed(said: Utterance, recent: Sequence[Entry], now: datetime) -> Utterance:
    """After "how many died?", "and in Italy?" asks how many died in Italy."""
    if said.leans and re.match(r"(?:in|at|on|for|among) ", said.subject):
        for entry in reversed(recent):
            if entry.taken.intent != Intent.FACT:
                break
            if (earlier := understand(entry.query, now)).asks:
                question = re.sub(r" (?:in|at|on|for|among) .*", "", earlier.subject)
                return replace(earlier, subject=f"{question} {said.subject}")
    return said


async def _picked(reader: Reader, said: Utterance, recent: Sequence[Entry]) -> Context | None:
    """A number chooses from the latest overview or briefing."""
    lists = [e for e in recent if e.taken.intent in (Intent.OVERVIEW, BRIEFING) and e.facts]
    choices = [c for turn in await on_disk(reader.history.read, lists[-1:]) for c in _choices(turn)]
    place = len(choices) if said.pick == -1 else said.pick
    if not place or place > len(choices):
        return None
    topic, aspect, stories = choices[place - 1]
    within = lists[-1].taken.within
    deeper = replace(said, intent=Intent.MORE, subject=aspect, blank=False)
    return Context(deeper, topic, replace(within, stories=stories or within.stories))


def _choices(turn: Turn) -> list[tuple[str, str, tuple[str, ...]]]:
    """For each item: its topic, the aspect of that topic that it is, and the story it lies in."""
    if turn.is_briefing:
        return [(part.title, "", (part.story,) if part.story else ()) for part in turn.parts]
    if not turn.taken.topic:
        return [(line.sources[0].title, "", (line.fact.story,)) for line in turn.lines]
    labels = dict(enumerate(subtopic.label for subtopic in turn.parts[0].summary.subtopics))
    return [(turn.taken.topic, labels.get(line.subtopic, ""), ()) for line in turn.lines]
