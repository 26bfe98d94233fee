"""Stories laid out along one axis of days."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from assistant.dates import moment
from assistant.library import Story


@dataclass(frozen=True)
class Row:
    story: Story
    unseen: int
    start: float  # in percent of the axis
    length: float  # none if it is undated


@dataclass(frozen=True)
class Timeline:
    first: str | None
    last: str | None
    rows: list[Row]


def lay_out(stories: Sequence[Story], unseen: Mapping[str, int]) -> Timeline:
    dates = sorted((date for s in stories for date in (s.first, s.last) if date), key=_day)
    rows = []
    for story in stories:
        span = 0.0, 0.0
        if story.first and story.last:
            percent = 100 / (_day(dates[-1]) - _day(dates[0]) + 1)
            first, last = sorted((_day(story.first), _day(story.last)))
            span = (first - _day(dates[0])) * percent, (last - first + 1) * percent
        rows.append(Row(story, unseen[story.id], *span))
    return Timeline(dates[0], dates[-1], rows) if dates else Timeline(None, None, rows)


def _day(date: str) -> int:
    return moment(date).toordinal()
