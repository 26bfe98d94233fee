"""A series laid out for an SVG, in percent of its width and height."""

from dataclasses import dataclass
from itertools import pairwise

from assistant.dates import moment
from server.wire.answers import KeyFigure, Value

LABEL_WIDTH = 12  # of the chart's width


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    value: Value
    labelled: bool


def plot(figure: KeyFigure) -> list[Point]:
    """From zero up. The ends are labelled, and as many others as have room."""
    numbers = [value.value for value in figure.values]
    floor, top = min(0, *numbers), max(0, *numbers)
    points, last_label = [], -100.0
    xs = _across(figure.values)
    for at, (x, value) in enumerate(zip(xs, figure.values, strict=True)):
        has_room = min(x - last_label, 100 - x) >= LABEL_WIDTH
        if labelled := has_room or at == len(xs) - 1:
            last_label = x
        y = 100 * (top - value.value) / (top - floor or 1)
        points.append(Point(round(x, 1), round(y, 1), value, labelled))
    return points


def _across(values: list[Value]) -> list[float]:
    """By time; at even steps where dates are missing or would put points on top of each other."""
    times = [moment(value.date).timestamp() for value in values if value.date]
    if len(times) < len(values) or any(later <= earlier for earlier, later in pairwise(times)):
        times = list(range(len(values)))
    return [100 * (time - times[0]) / (times[-1] - times[0] or 1) for time in times]
