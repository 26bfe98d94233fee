"""Where a story stands: all that has been said of it, and what a statement does to that.

A record holds a story's articles, or what one user has been shown. It works out only what it is
asked, since each link costs a reading by the pair model, and those are cached for all users.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assistant.answers import Fact
from assistant.facts.coverage import Coverage
from assistant.facts.figures import Figure
from assistant.facts.mentions import Mention, mentions, same_quantity
from assistant.facts.order import chronology, is_later
from assistant.facts.series import Series
from assistant.facts.statements import Statement
from assistant.facts.states import Bearing, bearing
from assistant.models.network import Floats

# The gates before the model, and its thresholds; set by `python -m bench.pair_model`.
NEAR_FROM, STATES_READ = 0.2, 2  # coverage
LIKE_FIGURE_FROM, FIGURES_READ = 0.35, 5  # cosine
LATENESS = 0.25  # what being the latest adds to either
LINKED_FROM = 0.5


@dataclass(frozen=True, slots=True)
class Change:
    bearing: Bearing
    other: Fact
    figure: Figure | None = None  # the statement's own, if it is that which differs


class Record:
    def __init__(self, facts: Iterable[Fact], language: str) -> None:
        self.language = language
        self.statements = [self.read(fact) for fact in sorted(facts, key=chronology)]

    def read(self, fact: Fact) -> Statement:
        return Statement.of(fact, self.language)

    def coverage(self, statement: Statement) -> Floats:
        return self._coverage.of(statement.claim) if self.statements else np.zeros((0, 0))

    def changes(self, statement: Statement, onwards: bool = False) -> Iterator[Change]:
        """Those of its figures first. `onwards` leaves out the states that are older than it."""
        yield from self.figure_changes(statement)
        yield from self.state_changes(statement, onwards)

    def figure_changes(self, statement: Statement) -> Iterator[Change]:
        for mention in mentions(statement):
            like = self._like(mention)[:FIGURES_READ]
            is_unchanged = all(mention.figure.agrees_with(other.figure) for other, _ in like)
            if not is_unchanged and (change := _change(mention, self.series(mention))):
                yield change

    def state_changes(self, statement: Statement, onwards: bool = False) -> Iterator[Change]:
        for other in self._near(statement, onwards)[:STATES_READ]:
            if found := bearing(statement, other):
                yield Change(found, other.fact)

    def series(self, mention: Mention, most: int = FIGURES_READ) -> Series:
        """The model reads the `most` likeliest mentions. A report has one value for a quantity."""
        linked = [
            other
            for other, _ in self._like(mention)[:most]
            if same_quantity(mention, other) >= LINKED_FROM
        ]
        linked.sort(key=lambda other: same_quantity(mention, other))
        by_report = {(other.fact.article or other, other.fact.date): other for other in linked}
        return Series.of([*by_report.values(), mention])

    def closeness(self, statement: Statement) -> float:
        """A quick guess at whether it changes anything: up to 1 for a state, and 2 for a figure."""
        figures = (
            1 + likeness
            for mention in mentions(statement)
            for other, likeness in self._like(mention)[:1]
            if not (mention.figure.agrees_with(other.figure) or is_later(other.fact, mention.fact))
        )
        covered = zip(self.statements, self.coverage(statement).sum(axis=1).tolist(), strict=True)
        states = (
            share
            for other, share in covered
            if share >= NEAR_FROM
            and statement.may_bear_on(other)
            and not is_later(other.fact, statement.fact)
        )
        return max((*figures, *states), default=0.0)

    @cached_property
    def mentions(self) -> list[Mention]:
        return [mention for statement in self.statements for mention in mentions(statement)]

    def _near(self, statement: Statement, onwards: bool) -> list[Statement]:
        ranked = _ranked(self.coverage(statement).sum(axis=1), NEAR_FROM, LATENESS / 2)
        return [
            other
            for other in (self.statements[at] for at in ranked)
            if statement.may_bear_on(other)
            and other.claim is not statement.claim
            and not (onwards and is_later(statement.fact, other.fact))
        ]

    def _like(self, mention: Mention) -> list[tuple[Mention, float]]:
        if not self.mentions:
            return []
        cosines = (self._vectors @ mention.vector).round(3)
        ranked = _ranked(cosines, LIKE_FIGURE_FROM, LATENESS)
        found = ((self.mentions[at], float(cosines[at])) for at in ranked)
        return [(other, cosine) for other, cosine in found if mention.is_comparable(other)]

    @cached_property
    def _coverage(self) -> Coverage:
        return Coverage([statement.claim for statement in self.statements])

    @cached_property
    def _vectors(self) -> Floats:
        return np.stack([mention.vector for mention in self.mentions])


def _change(mention: Mention, series: Series) -> Change | None:
    own = series.value_of(mention)
    if own not in series.standing:
        return Change(Bearing.OUTDATED_BY, series.current.first.fact, mention.figure)
    if len(own.tellings) > 1:
        return None
    before = Series([value for value in series.values if value is not own])
    if rivals := [value for value in series.standing if value is not own]:
        return Change(Bearing.DISPUTES, rivals[-1].first.fact, mention.figure)
    if before.values and own.updates(before.current):
        return Change(Bearing.UPDATES, before.current.tellings[-1].fact, mention.figure)
    return None


def _ranked(scores: Floats, least: float, lateness: float) -> Sequence[int]:
    """The places of those that reach `least`. They are in order of time."""
    order = np.argsort(-scores - lateness * np.linspace(0, 1, len(scores)), kind="stable")
    places: list[int] = order[scores[order] >= least].tolist()
    return places
