"""The values of one quantity over time, and which of them stand."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from assistant.facts.figures import COUNT, Bound, Figure
from assistant.facts.mentions import Mention
from assistant.facts.order import chronology, is_later, is_perhaps_later
from assistant.lang.en.numbers import LOWERED

PASSED_FROM = 1.05  # times a minimum; nearer than that is the same count, told closely
SAME_WORDS_FROM = 0.95  # cosine


@dataclass(frozen=True, eq=False)
class Value:
    tellings: list[Mention]  # oldest first

    @property
    def first(self) -> Mention:
        return self.tellings[0]

    @property
    def figure(self) -> Figure:
        return self.first.figure

    def updates(self, other: "Value") -> bool:
        """Whether it is a later value, rather than a closer or a looser telling of the same."""
        own, theirs = self.figure, other.figure
        has_passed = theirs.bound is Bound.LOWER and own.amount > PASSED_FROM * theirs.amount
        if theirs.stands_for(own) and not has_passed:
            return False
        if any(f.former and f.stands_for(theirs) for f in self.first.statement.claim.figures):
            return True
        if own.unit != COUNT or self.first.fact.revises:
            return is_later(self.first.fact, other.first.fact)
        if own.amount > theirs.amount:
            return is_perhaps_later(self.first.fact, other.first.fact)
        return self._corrects(other)

    def outdates(self, other: "Value") -> bool:
        """As an update does; or a closer telling; or a value that outlasts a stray one."""
        if self.updates(other) or other.updates(self):
            return not other.updates(self)
        own, theirs = self.figure, other.figure
        may_lag = own.allows(theirs) or (own.unit == COUNT and own.amount < theirs.amount)
        outlasts = is_later(self.tellings[-1].fact, other.tellings[-1].fact)
        return theirs.allows(own) or (outlasts and not may_lag)

    def _corrects(self, higher: "Value") -> bool:
        """A count seldom falls, while a report often lags. In doubt, the two are a dispute."""
        if is_perhaps_later(higher.tellings[-1].fact, self.tellings[-1].fact):
            return False
        says_so = bool(LOWERED.search(self.first.fact.text))
        if says_so or len(self.tellings) > len(higher.tellings):
            return is_perhaps_later(self.first.fact, higher.first.fact)
        is_restated = self.first.vector @ higher.first.vector >= SAME_WORDS_FROM
        is_firm = is_restated and not self.figure.allows(higher.figure)
        return bool(is_firm) and is_later(self.first.fact, higher.first.fact)


@dataclass(frozen=True)
class Series:
    values: list[Value]  # in the order of their first tellings

    @classmethod
    def of(cls, mentions: Iterable[Mention]) -> "Series":
        values: list[Value] = []
        for mention in sorted(mentions, key=lambda m: (chronology(m.fact), not _is_exact(m))):
            # A price may come back to a value. A count that does is a report that lags.
            may_lag = mention.figure.unit == COUNT and not mention.fact.revises
            recent = values if may_lag else cls(values).standing
            if same := [value for value in recent if mention.figure.agrees_with(value.figure)]:
                same[-1].tellings.append(mention)
            else:
                values = [*values, Value([mention])]
        return cls(values)

    @cached_property
    def standing(self) -> list[Value]:
        """Two are a dispute. Of more, those are the highest and the last."""
        left = [v for v in self.values if not any(o.outdates(v) for o in self.values if o is not v)]
        highest = max(left, key=lambda value: value.figure.amount, default=None)
        return [v for v in left if v is highest or v is left[-1] or len(left) == 2] or self.values[
            -1:
        ]

    @property
    def current(self) -> Value:
        """Of disputed counts the higher, since reports lag more often than they overstate."""
        is_count = self.standing[-1].figure.unit == COUNT
        return max(self.standing, key=lambda v: v.figure.amount) if is_count else self.standing[-1]

    @property
    def mentions(self) -> list[Mention]:
        return [mention for value in self.values for mention in value.tellings]

    def value_of(self, mention: Mention) -> Value:
        return next(value for value in self.values if mention in value.tellings)


def _is_exact(mention: Mention) -> bool:
    return mention.figure.bound is Bound.EXACT
