"""A question, with what it takes over from the turns before it."""

from dataclasses import dataclass

from sessions.conversation.phrasing import Utterance
from sessions.records import NO_LIMITS, Interpretation, Limits, Session


@dataclass(frozen=True, slots=True)
class Context:
    said: Utterance
    topic: str | None = None  # None if there is none in hand; "" if it is all that lies `within`
    within: Limits = NO_LIMITS
    answers: str = ""  # the recent ones on that topic, a line each, the latest first
    asked: str = ""  # the last question on it, if it was answered
    stories: frozenset[str] = frozenset()  # those that the recent answers on it told of
    continues: Interpretation | None = None  # the briefing of which it asks for more
    briefing: str = ""  # the id of the one whose item it dismisses
    only: Limits = NO_LIMITS  # the outlets that it names, for its follow-ups too
    aside: Limits = NO_LIMITS  # those that it names for itself, and for "more"
    besides: tuple[str, ...] = ()  # the outlets that it compares those with

    def limits(self, within: Limits, session: Session) -> Limits:
        return self.aside.over(self.only).over(within).over(session.limits)
