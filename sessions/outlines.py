"""A dossier as history keeps it: each line once, as any answer's are, and where each belongs."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from assistant.answers import Line
from assistant.dossiers import Dossier

Places = tuple[int, ...]  # in the lines


class View(StrEnum):
    """How much of a dossier is asked for."""

    DOSSIER = "dossier"
    NOW = "now"
    FIGURES = "figures"
    DISPUTES = "disputes"
    AHEAD = "ahead"
    OUTLETS = "outlets"


@dataclass(frozen=True, slots=True)
class Series:
    label: str
    current: float
    values: tuple[tuple[float, bool, int], ...]  # each with whether it is disputed, and its place


@dataclass(frozen=True, slots=True)
class Outline:
    """The fields of a `Dossier`, with a place for each line."""

    now: Places = ()
    figures: tuple[Series, ...] = ()
    disputes: tuple[tuple[int, int], ...] = ()
    timeline: Places = ()
    ahead: tuple[tuple[str, int], ...] = ()
    outlets: tuple[tuple[str, int, int, Places], ...] = ()

    @property
    def places(self) -> set[int]:
        return {
            *self.now,
            *(at for series in self.figures for _, _, at in series.values),
            *(at for sides in self.disputes for at in sides),
            *self.timeline,
            *(at for _, at in self.ahead),
            *(at for *_, only in self.outlets for at in only),
        }


def outlined(dossier: Dossier) -> tuple[tuple[Line, ...], Outline]:
    places: dict[Line, int] = {}

    def at(line: Line) -> int:
        return places.setdefault(line, len(places))

    def each(lines: Iterable[Line]) -> Places:
        return tuple(map(at, lines))

    outline = Outline(
        each(dossier.now),
        tuple(
            Series(f.label, f.current, tuple((v.value, v.disputed, at(v.line)) for v in f.values))
            for f in dossier.figures
        ),
        tuple((at(dispute.sides[0]), at(dispute.sides[1])) for dispute in dossier.disputes),
        each(dossier.timeline),
        tuple((upcoming.when, at(upcoming.line)) for upcoming in dossier.ahead),
        tuple((c.name, c.articles, c.first, each(c.only)) for c in dossier.outlets),
    )
    return tuple(places), outline
