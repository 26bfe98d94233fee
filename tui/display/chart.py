"""A series as a bar for each value, oldest first."""

from dataclasses import dataclass

from server.wire.answers import KeyFigure
from server.wire.dossiers import spelt_number
from tui.display.wording import day

LONGEST_BAR = 30
EIGHTHS = " ▏▎▍▌▋▊▉"


@dataclass(frozen=True, slots=True)
class Bar:
    date: str
    bar: str  # hatched if its value is disputed
    value: str
    disputed: bool


def bars(figure: KeyFigure) -> list[Bar]:
    numbers = [value.value for value in figure.values]
    floor = min(0, *numbers)
    unit = (max(0, *numbers) - floor) / LONGEST_BAR or 1
    width = max(len(day(value.date)) for value in figure.values)
    return [
        Bar(
            day(value.date).rjust(width),
            _bar((value.value - floor) / unit, value.disputed),
            spelt_number(value.value) + " disputed" * value.disputed,
            value.disputed,
        )
        for value in figure.values
    ]


def _bar(length: float, hatched: bool) -> str:
    if hatched:
        return "░" * max(round(length), 1)
    whole, eighths = divmod(max(round(8 * length), 1), 8)
    return ("█" * whole + EIGHTHS[eighths]).rstrip()
