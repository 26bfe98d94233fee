"""A long series takes in some figures that only read alike. Their values give them away."""

from statistics import median

from assistant.facts.figures import COUNT, Bound
from assistant.facts.mentions import Mention
from assistant.facts.order import chronology
from assistant.facts.series import Series
from assistant.lang.en.numbers import LOWERED

FEWEST, NEIGHBOURS = 4, 3
STRAY_FROM, LEAP_FROM = 2.5, 30  # times


def without_outliers(series: Series) -> Series:
    """Nor has "thousands" a place on a chart."""
    numbers = (mention for mention in series.mentions if mention.figure.bound is not Bound.VAGUE)
    told = sorted(numbers, key=lambda mention: chronology(mention.fact))
    kept: list[Mention] = []
    for at, mention in enumerate(told):
        is_judged = len(told) >= FEWEST and mention.figure.unit == COUNT
        if not (is_judged and _is_stray(mention, kept[-NEIGHBOURS:], told[at + 1 :])):
            kept.append(mention)
    return Series.of(kept)


def _is_stray(mention: Mention, before: list[Mention], after: list[Mention]) -> bool:
    """A count far below the ones before it, or far above the ones after it."""
    amount = mention.figure.amount
    earlier, later = (
        median([m.figure.amount for m in side] or [amount]) for side in (before, after)
    )
    has_dropped = amount * STRAY_FROM < earlier and not LOWERED.search(mention.fact.text)
    has_leapt = (
        not after and all(amount > LEAP_FROM * m.figure.amount for m in before) and bool(before)
    )
    return has_dropped or has_leapt or (len(after) > 1 and amount > STRAY_FROM * later)
