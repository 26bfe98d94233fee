"""The state of a story or topic, as the engine gives it. Every line is a cited sentence."""

from dataclasses import dataclass

from assistant.answers import Line, Status


@dataclass(frozen=True, slots=True)
class Value:
    """Its date and outlet are those of the line's first source, which had it first."""

    value: float
    line: Line
    disputed: bool = False  # another source gave another value, and neither is clearly later


@dataclass(frozen=True, slots=True)
class KeyFigure:
    label: str  # a source's words, such as "killed"
    current: float
    values: tuple[Value, ...]  # oldest first


@dataclass(frozen=True, slots=True)
class Dispute:
    sides: tuple[Line, Line]


@dataclass(frozen=True, slots=True)
class Upcoming:
    when: str  # ISO 8601: a day, or a month
    line: Line


@dataclass(frozen=True, slots=True)
class Coverage:
    name: str  # of the outlet
    articles: int
    first: int  # the facts that it had before any other
    only: tuple[Line, ...]  # the weightiest of those that no other has


@dataclass(frozen=True, slots=True)
class Dossier:
    status: Status
    title: str = ""
    now: tuple[Line, ...] = ()
    figures: tuple[KeyFigure, ...] = ()
    disputes: tuple[Dispute, ...] = ()
    timeline: tuple[Line, ...] = ()
    ahead: tuple[Upcoming, ...] = ()
    outlets: tuple[Coverage, ...] = ()
