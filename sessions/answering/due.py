"""What a briefing owes: all that has arrived since the last one, and all that is still untold."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cached_property
from itertools import takewhile

from assistant.dates import moment, stamp
from assistant.library import catalog
from assistant.library.database import Library
from assistant.library.scope import Scope
from sessions.answering.composing import Heard
from sessions.controls.read_marks import heard_in_part
from sessions.records import Taken
from sessions.store.entries import Entry
from sessions.users import Reader

FIRST_PERIOD = timedelta(hours=48)
STORIES_STAY_DUE = timedelta(days=7)  # a watch's news stays due until it is told
DATES_LOOKED_AT = 200


@dataclass(frozen=True, slots=True)
class Due:
    scope: Scope  # the articles that are to be told
    heard: Heard


@dataclass(frozen=True)
class Backlog:
    """Nothing of it is stored, so news is due again once its turn or read mark is taken back."""

    reader: Reader
    taken: Taken
    _periods: dict[int, tuple[Scope, dict[str, str]]] = field(default_factory=dict)

    async def of_stories(self) -> Due:
        scope, stories = await self._period(self._recent)
        due = await self._due(scope, stories)
        elsewhere = await heard_in_part(self.reader, _start(scope))
        without = (*due.scope.without_articles, *elsewhere)
        return replace(due, scope=replace(due.scope, without_articles=without))

    async def of_watch(self, topic: str) -> Due:
        """Since the watch last had no change, a story told for its other news does not count."""
        open_ = len(list(takewhile(lambda entry: topic in entry.open_watches, self._earlier)))
        scope, stories = await self._period(max(open_, self._recent))
        settled = next((entry.horizon for entry in self._earlier[open_:]), "")
        memory, limits = self.reader.history.memory, self.taken.limits
        heard = {}
        for story, horizon in stories.items():
            told = memory.heard(story, limits, topic)
            heard[story] = max(min(horizon, settled), told.horizon if told else "")
        return await self._due(scope, heard)

    def wait_of(self, topic: str) -> int:
        """How many briefings in a row have had no room for the watch."""
        return len(list(takewhile(lambda entry: topic in entry.crowded_out, self._earlier)))

    @cached_property
    def _earlier(self) -> list[Entry]:
        """The latest first. A period of the user's choice stands by itself."""
        memory = self.reader.history.memory
        return [] if self.taken.chosen_period else memory.briefings(self.taken.limits)

    @cached_property
    def _recent(self) -> int:
        """How many of them still have their leftovers due. The latest always has."""
        start = self.reader.now - STORIES_STAY_DUE
        return max(len(list(takewhile(lambda e: moment(e.asked) > start, self._earlier))), 1)

    async def _period(self, briefings: int) -> tuple[Scope, dict[str, str]]:
        """With the stories heard in it. Most watches share one with the other stories."""
        if briefings not in self._periods:
            scope = await self._reaching_back(briefings)
            self._periods[briefings] = scope, self._stories_heard(scope)
        return self._periods[briefings]

    async def _reaching_back(self, briefings: int) -> Scope:
        """To where the earliest of so many of the latest briefings began."""
        taken, scope = self.taken, self.reader.unmuted(self.taken.limits)
        after, or_since = "", None
        if not self._earlier:
            scope = replace(scope, since=taken.since, until=taken.until)
        elif briefings < len(self._earlier):
            after = self._earlier[briefings].horizon
        elif after := self._earlier[-1].taken.arrived_after:  # the first of all was taken back
            or_since = await first_period(self.reader, replace(scope, arrived_by=after))
        else:
            after, or_since = self._earlier[-1].horizon, self._earlier[-1].taken.since
        if (read := self.reader.marks.backlog) >= after:
            after, or_since = read, None
        return replace(scope, arrived_after=after or None, or_since=or_since)

    def _stories_heard(self, scope: Scope) -> dict[str, str]:
        """Each with the arrival up to which it was told, or was found to hold nothing to tell."""
        memory, start = self.reader.history.memory, _start(scope)
        briefings = [entry for entry in reversed(self._earlier) if entry.horizon > start]
        horizons = {story: entry.horizon for entry in briefings for story in entry.passed}
        for story in memory.stories_heard(start):
            if told := memory.heard(story, self.taken.limits):
                horizons[story] = max(told.horizon, horizons.get(story, ""))
        return horizons

    async def _due(self, scope: Scope, told: Mapping[str, str]) -> Due:
        marks = self.reader.marks
        horizons = {s: max(told.get(s, ""), marks.horizon(s)) for s in (*told, *marks.stories)}
        ids = await self.reader.runner.on_library(_heard, scope, horizons, marks.horizon(""))
        unheard = replace(scope, without_articles=(*ids, *sorted(marks.articles)))
        return Due(unheard, Heard(_start(scope), horizons))


async def first_period(reader: Reader, scope: Scope) -> str | None:
    """Where a first briefing begins."""
    latest = await reader.runner.on_library(_latest_date, scope)
    return latest and stamp(moment(latest) - FIRST_PERIOD)


def _latest_date(library: Library, scope: Scope) -> str | None:
    """An undated note goes by its arrival, and must not put a whole archive out of the period."""
    newest = catalog.list_articles(library, scope, None, DATES_LOOKED_AT).items
    dates = (min(stamp(moment(e.date)), e.filing.time_added) for e in newest if e.date)
    return next(dates, newest[0].filing.time_added if newest else None)


def _start(scope: Scope) -> str:
    """No article of the scope arrived by then."""
    return "" if scope.or_since else scope.arrived_after or ""


def _heard(library: Library, scope: Scope, horizons: Mapping[str, str], backlog: str) -> list[str]:
    if backlog <= _start(scope):
        if not horizons:
            return []
        scope = replace(scope, stories=scope.stories or tuple(horizons))
    arrivals = catalog.arrivals(library, scope)
    return [id for id, story, arrived in arrivals if arrived <= horizons.get(story, backlog)]
