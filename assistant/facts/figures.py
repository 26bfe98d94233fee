"""The figures in a sentence: how much, how exactly, and in what unit."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import isclose

from assistant.facts.numerals import read_number
from assistant.facts.tokens import Tokens, phrase
from assistant.lang.en.calendar import YEAR
from assistant.lang.en.numbers import ORDINALS, SCALES
from assistant.lang.languages import ENGLISH
from assistant.lang.numbers import number_words


class Bound(Enum):
    EXACT = auto()
    ROUGH = auto()
    LOWER = auto()
    UPPER = auto()
    VAGUE = auto()  # "hundreds"


BOUNDS = {
    hedge: bound
    for bound, hedges in {
        Bound.ROUGH: "about,around,some,roughly,approximately,estimated,nearly,almost,close to",
        Bound.LOWER: "at least,more than,over,above,exceeded,exceeds,passed,topped,upwards of",
        Bound.UPPER: "up to,at most,less than,fewer than,under,below,many as,much as",
    }.items()
    for hedge in hedges.split(",")
}
# The values, as multiples of a round figure, that it may stand for.
SLACK = {
    Bound.EXACT: (1, 1),
    Bound.ROUGH: (0.95, 1.05),
    Bound.LOWER: (1, 1.1),
    Bound.UPPER: (0.9, 1),
    Bound.VAGUE: (1.5, 9.9),
}
VAGUE = {
    f"{word}s": SCALES[word] for word in ("dozen", "hundred", "thousand", "million", "billion")
}
SIZES: dict[str, dict[float, str]] = {
    "%": {1: "%,percent,per cent,pct"},
    "dollar": {1: "$,dollar,dollars,dlr,dlrs,usd", 0.01: "cent,cents,cts"},
    "euro": {1: "€,euro,euros,eur"},
    "pound": {1: "£,pound,pounds,stg,gbp"},
    "yen": {1: "¥,yen"},
    "rupee": {1: "₹,rupee,rupees"},
    "metre": {
        1: "metre,metres,meter,meters",
        1000: "km,kph,kilometre,kilometres,kilometer,kilometers",
        1609: "mile,miles,mph",
        0.3048: "foot,feet,ft",
        0.0254: "inch,inches",
        0.01: "cm,centimetres,centimeters",
        0.001: "mm,millimetres,millimeters",
    },
    "hectare": {1: "hectare,hectares", 0.4047: "acre,acres"},
    "kilogram": {1: "kg,kilogram,kilograms,kilos", 1000: "ton,tons,tonne,tonnes"},
    "hour": {
        1 / 60: "minute,minutes",
        1: "hour,hours",
        24: "day,days",
        168: "week,weeks",
        730: "month,months",
        8760: "year,years",
    },
    "age": {1: "year old,years old"},
}
UNITS = {
    name: (unit, size)
    for unit, sizes in SIZES.items()
    for size, names in sizes.items()
    for name in names.split(",")
}
RANKS = {word: float(place) for word, place in ORDINALS.items() if word != "first"}
COUNT, AGE, DURATION = "", "age", "hour"
LABEL = "label"  # a label tells which one, not how many: "Flight 93", "the third"
ROUGHLY_EQUAL, ROUNDED = 0.11, 0.06


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    unit: str = COUNT
    size: float = 1  # of the unit as written: 1000 for kilometres
    bound: Bound = Bound.EXACT
    former: bool = False  # "up from nine"
    converts: bool = False  # it stands in brackets after another: "90 feet (27 metres)"
    span: tuple[int, int] = (0, 0)  # of its number, in the sentence

    @property
    def is_quantity(self) -> bool:
        """Whether it tells how much there is now."""
        return self.unit not in (LABEL, AGE) and not (self.former or self.converts)

    @property
    def amount(self) -> float:
        return self.value * self.size

    def stands_for(self, other: "Figure") -> bool:
        """Whether it is the other's value, perhaps rounded or in another unit."""
        own, theirs = self.amount, other.amount
        if self.size != other.size and COUNT in (self.unit, other.unit):
            return self.value == other.value
        if self.size != other.size:
            return abs(own - theirs) <= 0.03 * abs(theirs)
        if own == theirs:
            return {self.bound, other.bound} != {Bound.LOWER, Bound.UPPER}
        low, high = SLACK[self.bound]
        is_round = self.value % 10 == 0 or self.bound is Bound.VAGUE or other.value % 1 > 0
        return is_round and self.bound != other.bound and low * own <= theirs <= high * own

    def agrees_with(self, other: "Figure") -> bool:
        """Whether it gives the other's value, or is as near as two honest estimates are."""
        are_rough = self.bound is other.bound is Bound.ROUGH
        is_near = are_rough and isclose(self.amount, other.amount, rel_tol=ROUGHLY_EQUAL)
        is_loose = self.bound is not Bound.EXACT and self.value % 10 == 0
        is_rounded = is_loose and 0 < other.amount - self.amount <= ROUNDED * self.amount
        return is_near or is_rounded or self.stands_for(other)

    def allows(self, other: "Figure") -> bool:
        """Whether it stays true if the other is, as "at least six" does if there are eight."""
        if self.bound is Bound.LOWER:
            return other.amount > self.amount
        return other.amount < self.amount if self.bound is Bound.UPPER else self.stands_for(other)

    def repeats(self, other: "Figure") -> bool:
        units = {self.unit, other.unit}
        comparable = len(units) == 1 or LABEL in units or (COUNT in units) != (AGE in units)
        return comparable and self.stands_for(other)


def read_figures(tokens: Tokens, dates: Set[int], language: str) -> Iterator[tuple[Figure, range]]:
    """Each figure, with the places of its words. Numbers at `dates` are none."""
    end, values = 0, number_words(language)
    for at, token in enumerate(tokens):
        word = token.word
        if at < end or at in dates:
            continue
        if word[-1].isdecimal() or word in values or word in SCALES or word in VAGUE:
            before = [token.word for token in tokens[end:at]] if end else []
            figure, end = _figure(tokens, at, language)
            if figure:
                yield replace(figure, converts=_is_conversion(figure, before)), range(at, end)
        elif language == ENGLISH and word in RANKS:
            yield Figure(RANKS[word], LABEL), range(at, at + 1)
        elif word[0].isdecimal() and word[:-2].isdecimal():
            yield Figure(float(word[:-2]), LABEL), range(at, at + 1)


def _is_conversion(figure: Figure, between: list[str]) -> bool:
    """`between` are the words since the figure before it."""
    return figure.unit not in (COUNT, LABEL, AGE, "%") and "(" in between and len(between) <= 2


def _figure(tokens: Tokens, at: int, language: str) -> tuple[Figure | None, int]:
    word, before, after = tokens[at].word, tokens[at - 1], tokens[at + 1]
    if word in ("one", "half") and _is_no_count(before.word, after.word):
        return None, at
    if language == ENGLISH and word in VAGUE:
        scale = {"tens": 10, **VAGUE}.get(tokens[at - 2].word, 1) if before.word == "of" else 1
        span = tokens[at - 2 * (scale > 1)].start, tokens[at].end
        if after.word == "of" and tokens[at + 2].word in VAGUE:
            return None, at
        return Figure(scale * VAGUE[word], bound=Bound.VAGUE, span=span), at + 1
    number = read_number(tokens, at, language)
    if not number:  # a telephone number, a version, a date in digits
        return Figure(float("".join(filter(str.isdecimal, word))[:15] or 0), LABEL), at + 1
    value, end = number
    span = tokens[at].start, tokens[end - 1].end
    if language != ENGLISH:
        return Figure(value, "%" if after.word == "%" else COUNT, span=span), end
    start, end, unit, size = _unit(tokens, at, end)
    start -= tokens[start - 1].word == "a"
    hedges = (phrase(tokens, start - 2, start), tokens[start - 1].word)
    bound = next((BOUNDS[hedge] for hedge in hedges if hedge in BOUNDS), Bound.EXACT)
    former = "from" in (tokens[start - 1].word, bound is not Bound.EXACT and tokens[start - 2].word)
    return Figure(value, unit, size, bound, former, span=span), end


def _is_no_count(before: str, after: str) -> bool:
    return after in ("of", "another") or before in ("no", "the", "this", "any", "first", "second")


def _unit(tokens: Tokens, start: int, end: int) -> tuple[int, int, str, float]:
    before = tokens[start - 1]
    if before.word in "$€£¥₹" or (before.word in UNITS and before.end == tokens[start].start):
        return start - 1, end, *UNITS[before.word]
    for length in (2, 1):
        if (name := phrase(tokens, end, end + length)) in UNITS:
            return start, end + length, *UNITS[name]
    if before.word in ("aged", "age") or (before.word == "," and tokens[end].word in ",;"):
        return start, end, AGE, 1
    if (
        len(before.word) == 1
        and before.capital
        and before.end + 1 >= tokens[start].start
        and before.word != "a"
    ):
        return start, end, LABEL, 1  # "F-16"
    is_year = end == start + 1 and re.fullmatch(YEAR, tokens[start].word)
    is_label = (is_year or before.capital) and before.term and not tokens[end].term
    return start, end, LABEL if is_label else COUNT, 1
