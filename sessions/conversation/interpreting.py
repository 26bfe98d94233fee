"""What a question means, given the turns before it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from assistant.answers import Intent
from assistant.dates import moment
from sessions.conversation.attributions import attributed, continued
from sessions.conversation.context import Context
from sessions.conversation.periods import ANY_TIME, Period
from sessions.conversation.phrasing import Utterance, understand
from sessions.records import BRIEFING, NO_LIMITS, Limits, Session, Turn
from sessions.requests import Question
from sessions.store import Entry
from sessions.users import UserContext

STALE_AFTER = timedelta(hours=6)  # then a bare "what's new?" is no longer about the last topic
RECENT_TURNS = 8
LISTING_INTENTS = (Intent.OVERVIEW, BRIEFING)


async def interpret(user: UserContext, session: Session, question: Question) -> Context:
    """Naming an outlet, unlike other limits, does not leave the topic in hand."""
    named = await attributed(user, understand(question.query, user.now), question.limits)
    said, limits = named.said, replace(question.limits, outlets=())
    recent = [] if question.details else _recent(user, session, limits)
    if recent:
        named = continued(named, recent[-1].interpretation, session)
    is_limited = named.limits(limits, session) != NO_LIMITS
    context = await _in_context(user, said, limits, recent, is_limited)
    if named.besides and context.said.briefing:  # a comparison needs a topic
        context = Context(said)
    return replace(context, only=named.only, aside=named.aside, besides=named.besides)


async def _in_context(
    user: UserContext, said: Utterance, limits: Limits, recent: Sequence[Entry], is_limited: bool
) -> Context:
    last = recent[-1] if recent else None
    if said.pick and (picked := await _picked(user, said, recent)):
        return picked
    if said.blank:
        return Context(said)
    if said.intent is Intent.MORE and not said.subject and last and last.is_briefing:
        return Context(replace(said, briefing=True), continues=last.interpretation)
    if said.briefing or (_asks_for_any_news(said, last, user.now) and not _is_narrow(limits)):
        return Context(replace(said, briefing=True))
    if (
        said.intent is Intent.OVERVIEW
        and not said.subject
        and (said.general or not _has_topic(last))
    ):
        return Context(replace(said, general=True), "", limits)
    if last:
        return _following(_completed(said, recent, user.now), recent)
    return Context(said, "" if is_limited and not said.subject else None, limits)


def _recent(user: UserContext, session: Session, limits: Limits) -> list[Entry]:
    """Empty if the question brings other limits, since the user has then turned elsewhere."""
    entries = user.history.entries_of(session.id)[-RECENT_TURNS:]
    recent = [entry for entry in entries if not entry.interpretation.blank]
    within = recent[-1].interpretation.within if recent else limits
    return recent if limits.over(within) == within else []


def _asks_for_any_news(said: Utterance, last: Entry | None, now: datetime) -> bool:
    if said.subject or said.intent not in (Intent.UPDATE, Intent.SUMMARY):
        return False
    if not (last and _has_topic(last)):
        return True
    return said.general and now - moment(last.asked) > STALE_AFTER


def _has_topic(last: Entry | None) -> bool:
    return bool(last and (last.topic or _is_narrow(last.interpretation.within)))


def _is_narrow(limits: Limits) -> bool:
    return len(limits.stories) == 1 or bool(limits.articles)


def _following(said: Utterance, recent: Sequence[Entry]) -> Context:
    last, before = recent[-1], recent[-1].interpretation
    on_topic = [e for e in recent if e.topic == before.topic]
    answers = (" ".join(fact.text for fact in entry.facts) for entry in reversed(on_topic))
    answer = "\n".join(filter(None, answers))
    if before.intent == BRIEFING:
        stories = tuple(dict.fromkeys(fact.story for fact in last.facts))
        within = replace(before.within, stories=stories)
        return Context(said, "" if stories else None, within, answer)
    if said.intent is Intent.MORE and before.chosen_period and said.period == ANY_TIME:
        said = replace(said, period=Period(before.since, before.until))
    if said.subject and not any(entry.articles for entry in on_topic):
        return Context(said)  # a topic that matched nothing holds no question
    in_hand = before.topic or before.within != NO_LIMITS or last.facts
    return Context(said, before.topic if in_hand else None, before.within, answer)


def _completed(said: Utterance, recent: Sequence[Entry], now: datetime) -> Utterance:
    """After "how many died?", "and in Italy?" asks how many died in Italy."""
    if said.leans and re.match(r"(?:in|at|on|for|among) ", said.subject):
        for entry in reversed(recent):
            if entry.interpretation.intent != Intent.FACT:
                break
            if (earlier := understand(entry.query, now)).asks:
                question = re.sub(r" (?:in|at|on|for|among) .*", "", earlier.subject)
                return replace(earlier, subject=f"{question} {said.subject}")
    return said


async def _picked(user: UserContext, said: Utterance, recent: Sequence[Entry]) -> Context | None:
    """A number chooses from the latest overview or briefing."""
    lists = [e for e in recent if e.interpretation.intent in LISTING_INTENTS and e.facts]
    choices = [c for turn in await user.history.read(*lists[-1:]) for c in _choices(turn)]
    place = len(choices) if said.pick == -1 else said.pick
    if not place or place > len(choices):
        return None
    topic, aspect, stories = choices[place - 1]
    within = lists[-1].interpretation.within
    deeper = replace(said, intent=Intent.MORE, subject=aspect, blank=False)
    return Context(deeper, topic, replace(within, stories=stories or within.stories))


def _choices(turn: Turn) -> list[tuple[str, str, tuple[str, ...]]]:
    """For each item: its topic, the aspect of that topic that it is, and the story it lies in."""
    if turn.is_briefing:
        return [(part.title, "", (part.story,) if part.story else ()) for part in turn.parts]
    if not turn.interpretation.topic:
        return [(line.sources[0].title, "", (line.fact.story,)) for line in turn.lines]
    labels = dict(enumerate(subtopic.label for subtopic in turn.parts[0].summary.subtopics))
    return [(turn.interpretation.topic, labels.get(line.subtopic, ""), ()) for line in turn.lines]
