"""A question, with what it takes over from the turns before it."""

from dataclasses import dataclass

from sessions.conversation.phrasing import Utterance
from sessions.records import NO_LIMITS, Interpretation, Limits


@dataclass(frozen=True, slots=True)
class Context:
    said: Utterance
    topic: str | None = None  # None if there is none in hand; "" if it is all that lies `within`
    within: Limits = NO_LIMITS
    answers: str = ""  # the recent ones on that topic, a line each, the latest first
    continues: Interpretation | None = None  # the briefing of which it asks for more
