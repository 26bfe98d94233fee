"""Where a story stands: all that has been said of it, and what a statement does to that.

A record holds a story's articles, or what one user has been shown. It works out only what it is
asked, since each link costs a reading by the pair model, and those are cached for all users.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

import numpy as np

from assistant.answers import Fact
from assistant.facts import states
from assistant.facts.coverage import Coverage
from assistant.facts.figures import Figure
from assistant.facts.mentions import Mention, mentions, same_quantity
from assistant.facts.order import chronology, is_later, is_perhaps_later
from assistant.facts.series import Series
from assistant.facts.statements import Statement
from assistant.facts.states import Bearing, bearing
from assistant.models.network import Floats

# The gates before the model, and its thresholds; set by `python -m bench.pair_model`.
NEAR_FROM = (0.4, 0.45)  # the coverage at which the nearest statement is read, and the next
LIKE_FROM, LIKELY_FROM = 0.35, -0.8  # of two figures: the cosine, and then the log odds
FIGURES_READ = 4
LATENESS = 0.25  # what being the latest adds to either
LINKED_FROM, SURELY_LINKED_FROM = 0.55, 0.75


@dataclass(frozen=True, slots=True)
class Change:
    bearing: Bearing
    other: Fact
    figure: Figure | None = None  # the statement's own, if it is that which differs


class Record:
    def __init__(self, facts: Iterable[Fact], language: str, least: float = 0) -> None:
        """`least` is the chance from which a state counts as changed, if not the usual one."""
        self.language, self._least = language, least or states.CHANGES_FROM
        self.statements = [self.read(fact) for fact in sorted(facts, key=chronology)]

    def read(self, fact: Fact) -> Statement:
        return Statement.of(fact, self.language)

    def coverage(self, statement: Statement) -> Floats:
        return self._coverage.of(statement.claim) if self.statements else np.zeros((0, 0))

    def changes(self, statement: Statement) -> Iterator[Change]:
        """Those of its figures first."""
        yield from self.figure_changes(statement)
        yield from self.state_changes(statement)

    def figure_changes(self, statement: Statement, onwards: bool = False) -> Iterator[Change]:
        """`onwards` leaves out whatever is older than it."""
        for mention in mentions(statement):
            like = self._like(mention, FIGURES_READ, onwards)
            if not all(mention.figure.agrees_with(other.figure) for other in like):
                links = {other: same_quantity(mention, other) for other in like}
                yield from filter(None, [_change(mention, _series(mention, links))])

    def state_changes(self, statement: Statement, onwards: bool = False) -> Iterator[Change]:
        for other in self._near(statement, onwards):
            if (found := bearing(statement, other, self._least)) and not _differ_in_value(
                statement, other
            ):
                yield Change(found, other.fact)

    def series(self, seed: Mention, most: int) -> Series:
        """Of the `most` likeliest mentions. Wording drifts, so each meets its nearest too."""
        members, links = [seed], {}
        for other in sorted(self._like(seed, most), key=seed.likeness, reverse=True):
            links[other] = same_quantity(seed, other)
            nearest = max(filter(other.is_comparable, members), key=other.likeness)
            if links[other] < SURELY_LINKED_FROM:
                links[other] = (links[other] + same_quantity(nearest, other)) / 2
            members += [other] * (links[other] >= LINKED_FROM)
        return _series(seed, links)

    def closeness(self, statement: Statement) -> float:
        """A quick guess at whether it changes anything: up to 1 for a state, and 2 for a figure."""
        figures = (
            1 + float(mention.vector @ other.vector)
            for mention in mentions(statement)
            for other in self._like(mention, 1)
            if not (mention.figure.agrees_with(other.figure) or is_later(other.fact, mention.fact))
        )
        near = self._near(statement, onwards=False).items()
        shares = (share for other, share in near if is_perhaps_later(statement.fact, other.fact))
        return max((*figures, *shares), default=0.0)

    @cached_property
    def mentions(self) -> list[Mention]:
        return [mention for statement in self.statements for mention in mentions(statement)]

    def _near(self, statement: Statement, onwards: bool) -> dict[Statement, float]:
        shares = self.coverage(statement).sum(axis=1)
        near = (
            (other, float(shares[at]))
            for at in _ranked(shares, NEAR_FROM[0], LATENESS / 2)
            if statement.shares_story(other := self.statements[at])
            and statement.may_bear_on(other)
            and other.claim is not statement.claim
            and not (onwards and is_later(statement.fact, other.fact))
        )
        return dict(one for least, one in zip(NEAR_FROM, near, strict=False) if one[1] >= least)

    def _like(self, mention: Mention, most: int, onwards: bool = False) -> list[Mention]:
        if not self.mentions:
            return []
        ranked = _ranked((self._vectors @ mention.vector).round(3), LIKE_FROM, LATENESS)
        like = (
            other
            for other in map(self.mentions.__getitem__, ranked)
            if mention.is_comparable(other)
            and not (onwards and is_later(mention.fact, other.fact))
            and mention.likeness(other) >= LIKELY_FROM
        )
        return list(islice(like, most))

    @cached_property
    def _coverage(self) -> Coverage:
        return Coverage([statement.claim for statement in self.statements])

    @cached_property
    def _vectors(self) -> Floats:
        return np.stack([mention.vector for mention in self.mentions])


def _differ_in_value(statement: Statement, other: Statement) -> bool:
    """Then their series knows better which of them stands."""
    return any(
        own.is_comparable(theirs)
        and own.figure.amount != theirs.figure.amount
        and same_quantity(own, theirs) >= LINKED_FROM
        for own, theirs in product(mentions(statement), mentions(other))
    )


def _series(seed: Mention, links: dict[Mention, float]) -> Series:
    """A report has one value for a quantity, so of several the surest is taken."""
    linked = sorted((m for m in links if links[m] >= LINKED_FROM), key=links.__getitem__)
    by_report = {(other.fact.article or other, other.fact.date): other for other in linked}
    return Series.of([*by_report.values(), seed])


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
