"""The values of one quantity over time, and which of them stand."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from assistant.facts.figures import COUNT, Bound, Figure
from assistant.facts.mentions import Mention
from assistant.facts.order import chronology, is_later, is_perhaps_later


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
        if theirs.bound is not Bound.LOWER and theirs.stands_for(own):
            return False
        if any(f.former and f.stands_for(theirs) for f in self.first.statement.claim.figures):
            return True
        if own.unit != COUNT:
            return is_later(self.first.fact, other.first.fact)
        if own.amount > theirs.amount:
            return is_perhaps_later(self.first.fact, other.first.fact)
        # A count seldom falls, while a report often lags, or gives a safe minimum.
        if is_perhaps_later(other.tellings[-1].fact, self.tellings[-1].fact):
            return False
        if len(self.tellings) > len(other.tellings):
            return is_perhaps_later(self.first.fact, other.first.fact)
        return not own.allows(theirs) and is_later(self.first.fact, other.first.fact)

    def outdates(self, other: "Value") -> bool:
        """As an update does; or a closer telling; or a value that outlasts a stray one."""
        if self.updates(other) or other.updates(self):
            return not other.updates(self)
        outlasts = is_later(self.tellings[-1].fact, other.tellings[-1].fact)
        return other.figure.allows(self.figure) or (
            outlasts and not self.figure.allows(other.figure)
        )


@dataclass(frozen=True)
class Series:
    values: list[Value]  # in the order of their first tellings

    @classmethod
    def of(cls, mentions: Iterable[Mention]) -> "Series":
        values: list[Value] = []
        for mention in sorted(mentions, key=lambda m: (chronology(m.fact), not _is_exact(m))):
            # A price may come back to a value. A count that does is a report that lags.
            recent = values if mention.figure.unit == COUNT else cls(values).standing
            if same := [value for value in recent if mention.figure.agrees_with(value.figure)]:
                same[-1].tellings.append(mention)
            else:
                values = [*values, Value([mention])]
        return cls(values)

    @cached_property
    def standing(self) -> list[Value]:
        """More than one are a dispute."""
        left = [v for v in self.values if not any(o.outdates(v) for o in self.values if o is not v)]
        return left or self.values[-1:]

    @property
    def current(self) -> Value:
        return self.standing[-1]

    @property
    def mentions(self) -> list[Mention]:
        return [mention for value in self.values for mention in value.tellings]

    def value_of(self, mention: Mention) -> Value:
        return next(value for value in self.values if mention in value.tellings)


def _is_exact(mention: Mention) -> bool:
    return mention.figure.bound is Bound.EXACT
