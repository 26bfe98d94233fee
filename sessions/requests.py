"""What a caller can ask for, and how the turn is to be recorded."""

from dataclasses import dataclass

from assistant.answers import Method
from sessions.records import NO_LIMITS, Limits

MIN_WORDS = 20
MAX_WORDS = 2_000
ANSWER_WORDS = 100
PART_WORDS = 250  # of a dossier
BRIEFING_WORDS = 400


@dataclass(frozen=True, slots=True)
class Question:
    query: str
    details: str = ""
    words: int | None = None  # the query may name a length too; the shorter holds
    limits: Limits = NO_LIMITS  # in place of the session's
    include_seen: bool = False
    method: Method = Method.DEFAULT


@dataclass(frozen=True, slots=True)
class BriefingRequest:
    since: str | None = None  # a date, or a period such as "yesterday"; else the last briefing
    words: int = BRIEFING_WORDS
    limits: Limits = NO_LIMITS


@dataclass(frozen=True, slots=True)
class DossierRequest:
    query: str = ""  # the topic
    since: str | None = None  # as for a briefing
    limits: Limits = NO_LIMITS


@dataclass(frozen=True, slots=True)
class TurnOptions:
    """With neither `session` nor `conversation`, a question goes to the latest session."""

    session: str = ""
    conversation: str = ""
    key: str = ""  # a request that is sent again under the same key gets the same answer
    peek: bool = False
