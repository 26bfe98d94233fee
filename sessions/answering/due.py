"""What a briefing owes: all that has arrived since the last one, and all that is still untold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cached_property
from itertools import takewhile

from assistant.dates import moment, stamp
from assistant.library import Scope
from sessions.answering import jobs
from sessions.answering.composing import Watermarks
from sessions.records import Interpretation
from sessions.store import Entry
from sessions.users import UserContext

FIRST_PERIOD = timedelta(hours=48)
STORIES_STAY_DUE = timedelta(days=7)  # a watch's news stays due until it is told


@dataclass(frozen=True, slots=True)
class Due:
    scope: Scope  # the articles that are to be told
    heard: Watermarks


@dataclass(frozen=True)
class DueNews:
    """Nothing of it is stored, so news is due again once its turn or read mark is taken back."""

    user: UserContext
    meaning: Interpretation
    _periods: dict[int, tuple[Scope, dict[str, str]]] = field(default_factory=dict)

    async def of_stories(self) -> Due:
        scope, stories = await self._period(self._recent)
        due = await self._due(scope, stories)
        elsewhere = await heard_in_part(self.user, _start(scope))
        without = (*due.scope.without_articles, *elsewhere)
        return replace(due, scope=replace(due.scope, without_articles=without))

    async def of_watch(self, topic: str) -> Due:
        """Since the watch last had no change, a story told for its other news does not count."""
        open_ = len(list(takewhile(lambda entry: topic in entry.open_watches, self._earlier)))
        scope, stories = await self._period(max(open_, self._recent))
        settled = next((entry.watermark for entry in self._earlier[open_:]), "")
        memory, limits = self.user.history.memory, self.meaning.limits
        heard = {}
        for story, watermark in stories.items():
            told = memory.heard(story, limits, topic)
            heard[story] = max(min(watermark, settled), told.watermark if told else "")
        return await self._due(scope, heard)

    def wait_of(self, topic: str) -> int:
        """How many briefings in a row have had no room for the watch."""
        return len(list(takewhile(lambda entry: topic in entry.crowded_out, self._earlier)))

    def last_served(self, topic: str) -> str:
        """The watermark of the latest briefing that had room for the watch."""
        return next((entry.watermark for entry in self._earlier[self.wait_of(topic) :]), "")

    @cached_property
    def _earlier(self) -> list[Entry]:
        """The latest first. A period of the user's choice stands by itself."""
        memory = self.user.history.memory
        return [] if self.meaning.chosen_period else memory.briefings(self.meaning.limits)

    @cached_property
    def _recent(self) -> int:
        """How many of them still have their leftovers due. The latest always has."""
        start = self.user.now - STORIES_STAY_DUE
        return max(len(list(takewhile(lambda e: moment(e.asked) > start, self._earlier))), 1)

    async def _period(self, briefings: int) -> tuple[Scope, dict[str, str]]:
        """With the stories heard in it. Most watches share one with the other stories."""
        if briefings not in self._periods:
            scope = await self._reaching_back(briefings)
            self._periods[briefings] = scope, self._stories_heard(scope)
        return self._periods[briefings]

    async def _reaching_back(self, briefings: int) -> Scope:
        """To where the earliest of so many of the latest briefings began."""
        meaning, scope = self.meaning, self.user.unmuted(self.meaning.limits)
        after, or_since = "", None
        if not self._earlier:
            scope = replace(scope, since=meaning.since, until=meaning.until)
        elif briefings < len(self._earlier):
            after = self._earlier[briefings].watermark
        elif after := self._earlier[-1].interpretation.arrived_after:  # the first one was undone
            or_since = await first_period(self.user, replace(scope, arrived_by=after))
        else:
            after, or_since = self._earlier[-1].watermark, self._earlier[-1].interpretation.since
        if (read := self.user.history.marks.backlog) >= after:
            after, or_since = read, None
        return replace(scope, arrived_after=after or None, or_since=or_since)

    def _stories_heard(self, scope: Scope) -> dict[str, str]:
        """Each with the arrival up to which it was told, or was found to hold nothing to tell."""
        memory, start = self.user.history.memory, _start(scope)
        briefings = [entry for entry in reversed(self._earlier) if entry.watermark > start]
        watermarks = {story: entry.watermark for entry in briefings for story in entry.passed}
        for story in memory.stories_heard(start):
            if told := memory.heard(story, self.meaning.limits):
                watermarks[story] = max(told.watermark, watermarks.get(story, ""))
        return watermarks

    async def _due(self, scope: Scope, told: Mapping[str, str]) -> Due:
        marks = self.user.history.marks
        stories = (*told, *marks.stories)
        watermarks = {s: max(told.get(s, ""), marks.watermark(s)) for s in stories}
        backlog, ids = marks.watermark(""), []
        if backlog > _start(scope):
            ids = await self.user.runner.on_library(jobs.arrived_by, scope, watermarks, backlog)
        elif watermarks:
            of_those = replace(scope, stories=scope.stories or tuple(watermarks))
            ids = await self.user.runner.on_library(jobs.arrived_by, of_those, watermarks, backlog)
        unheard = replace(scope, without_articles=(*ids, *sorted(marks.articles)))
        return Due(unheard, {"": _start(scope), **watermarks})


async def first_period(
    user: UserContext, scope: Scope, length: timedelta = FIRST_PERIOD
) -> str | None:
    """Where a first briefing begins, so long before the latest article."""
    latest = await user.runner.on_library(jobs.latest_date, scope)
    return latest and stamp(moment(latest) - length)


async def heard_in_part(
    user: UserContext, after: str = "", among: Sequence[str] | None = None
) -> list[str]:
    """The articles of the stories that were told only within a collection, or other limits."""
    ids = []
    for limits, watermarks in user.history.memory.heard_in_part(after, among).items():
        scope = replace(user.scope(limits), stories=tuple(watermarks))
        ids += await user.runner.on_library(jobs.arrived_by, scope, watermarks, "")
    return ids


def _start(scope: Scope) -> str:
    """No article of the scope arrived by then."""
    return "" if scope.or_since else scope.arrived_after or ""
