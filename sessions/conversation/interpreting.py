"""What a question means, given the turns before it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby

from assistant.answers import Intent
from assistant.dates import moment
from assistant.library import Library
from sessions.conversation.acts import Act
from sessions.conversation.attributions import attributed, continued
from sessions.conversation.context import Context
from sessions.conversation.periods import ANY_TIME, Period
from sessions.conversation.phrasing import Utterance, understand
from sessions.records import BRIEFING, NO_LIMITS, Interpretation, Limits, Session, Turn
from sessions.requests import Question
from sessions.store import Entry
from sessions.users import UserContext

STALE_AFTER = timedelta(hours=6)  # then a bare "what's new?" is no longer about the last topic
JUST_BRIEFED = timedelta(hours=1)
RECENT_TURNS = 8
LISTING_INTENTS = (Intent.OVERVIEW, BRIEFING)
PLACED = r"(?:in|at|on|for|among) "


async def interpret(
    user: UserContext, session: Session, question: Question, aside: Session | None = None
) -> Context:
    """Naming an outlet, unlike other limits, does not leave the topic in hand.

    "More" or a number may also refer to a briefing just given in the session `aside`.
    """
    said = await user.runner.on_library(_understand, question.query, user.now)
    named = await attributed(user, said, question.limits)
    said, limits = named.said, replace(question.limits, outlets=())
    entries = [*user.history.entries_of(session.id)[-RECENT_TURNS:], *_briefed(user, aside, said)]
    recent = [] if question.details else _recent(entries, limits)
    if recent:
        named = continued(named, recent[-1].interpretation, session)
    is_limited = named.limits(limits, session) != NO_LIMITS
    context = await _in_context(user, said, limits, recent, is_limited)
    if named.besides and context.said.briefing:  # a comparison needs a topic
        context = Context(said)
    return replace(context, only=named.only, aside=named.aside, besides=named.besides)


def _understand(library: Library, query: str, now: datetime) -> Utterance:
    return understand(library.encoder, query, now)


async def _in_context(
    user: UserContext, said: Utterance, limits: Limits, recent: Sequence[Entry], is_limited: bool
) -> Context:
    last = recent[-1] if recent else None
    if said.control is Act.DISMISS:
        return Context(said, briefing=next((e.id for e in reversed(recent) if e.is_briefing), ""))
    if said.pick and (picked := await _picked(user, said, recent)):
        return picked
    if said.blank:
        return Context(said)
    if said.control:
        return Context(said, last.topic if last and said.control is not Act.INTERESTS else None)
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
        return _following(_completed(said, last.interpretation), recent)
    return Context(said, "" if is_limited and not said.subject else None, limits)


def _briefed(user: UserContext, aside: Session | None, said: Utterance) -> Sequence[Entry]:
    refers = said.pick or said.control is Act.DISMISS
    if not (aside and (refers or (said.intent is Intent.MORE and not said.subject))):
        return ()
    latest = user.history.entries_of(aside.id)[-1:]
    return [entry for entry in latest if user.now - moment(entry.asked) <= JUST_BRIEFED]


def _recent(entries: Sequence[Entry], limits: Limits) -> list[Entry]:
    """Empty if the question brings other limits, since the user has then turned elsewhere."""
    recent: list[Entry] = []
    for entry in sorted(entries, key=lambda entry: entry.number):
        keeps_topic = recent and _missed(entry) and not _missed(recent[-1])
        if not (entry.interpretation.blank or (keeps_topic and entry.topic != recent[-1].topic)):
            recent.append(entry)
    within = recent[-1].interpretation.within if recent else limits
    return recent if limits.over(within) == within else []


def _missed(entry: Entry) -> bool:
    return not (entry.articles or entry.is_briefing or entry.interpretation.arrived_after)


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
    if said.subject and all(map(_missed, on_topic)):
        return Context(said)  # a topic that matched nothing holds no question
    in_hand = before.topic or before.within != NO_LIMITS or last.facts
    told = frozenset(fact.story for entry in on_topic for fact in entry.facts)
    topic = before.topic if in_hand else None
    return Context(said, topic, before.within, answer, before.aspect if last.facts else "", told)


def _completed(said: Utterance, before: Interpretation) -> Utterance:
    """After "how many died?", "and in Italy?" asks how many died in Italy."""
    if not (said.leans and before.intent == Intent.FACT and re.match(PLACED, said.subject)):
        return said
    question = re.sub(rf" {PLACED}.*", "", before.aspect)
    whole = replace(said, intent=Intent.FACT, asks=True, subject=f"{question} {said.subject}")
    return said if said.asks else whole


async def _picked(user: UserContext, said: Utterance, recent: Sequence[Entry]) -> Context | None:
    """A number chooses from the latest overview or briefing."""
    lists = [e for e in recent if e.interpretation.intent in LISTING_INTENTS and e.facts]
    choices = [c for turn in await user.history.read(*lists[-1:]) for c in _choices(turn)]
    place = len(choices) if said.pick == -1 else said.pick
    if not place or place > len(choices):
        return None
    topic, aspect, stories = choices[place - 1]
    within = lists[-1].interpretation.within
    intent = Intent.MORE if said.intent is Intent.SUMMARY else said.intent
    deeper = replace(said, intent=intent, subject=aspect, blank=False)
    return Context(deeper, topic, replace(within, stories=stories or within.stories))


def _choices(turn: Turn) -> list[tuple[str, str, tuple[str, ...]]]:
    """For each item: its topic, the aspect of that topic that it is, and the story it lies in."""
    if turn.is_briefing:
        return [(part.title, "", (part.story,) if part.story else ()) for part, *_ in turn.items]
    subtopics, topic = dict(enumerate(turn.parts[0].summary.subtopics)), turn.interpretation.topic
    choices: list[tuple[str, str, tuple[str, ...]]] = []
    for at, (line, *_) in groupby(turn.lines, lambda line: line.subtopic):
        label, source = subtopics[at].label if at in subtopics else "", line.sources[0]
        if at in subtopics and subtopics[at].is_section:
            choices.append((source.title or source.outlet, label, ()))
        else:
            choices.append((topic, label, ()) if topic else (source.title, "", (line.fact.story,)))
    return choices
