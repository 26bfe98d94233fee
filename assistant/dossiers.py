"""The state of a story or topic, as the engine gives it. Every line is a cited sentence."""

from collections.abc import Callable
from dataclasses import dataclass, replace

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

    def with_lines(self, change: Callable[[Line], Line]) -> "Dossier":
        return replace(
            self,
            now=tuple(map(change, self.now)),
            figures=tuple(
                replace(f, values=tuple(replace(v, line=change(v.line)) for v in f.values))
                for f in self.figures
            ),
            disputes=tuple(
                Dispute((change(d.sides[0]), change(d.sides[1]))) for d in self.disputes
            ),
            timeline=tuple(map(change, self.timeline)),
            ahead=tuple(replace(one, line=change(one.line)) for one in self.ahead),
            outlets=tuple(replace(o, only=tuple(map(change, o.only))) for o in self.outlets),
        )
