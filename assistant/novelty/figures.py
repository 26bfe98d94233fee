"""The figures in a sentence: how much, how exactly, in what unit, and of what."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import dropwhile, takewhile
from math import isclose

from assistant.lang.en.numbers import ORDINALS, SCALES
from assistant.lang.languages import ENGLISH
from assistant.lang.numbers import number_words
from assistant.novelty.numerals import read_number
from assistant.novelty.tokens import Tokens, clause_after, clause_before, phrase, terms_of
from assistant.novelty.vocabulary import OUTCOMES, PARTS, PLACING, REVISIONS, senses_of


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
COUNT, AGE = "", "age"
LABEL = "label"  # a label tells which one, not how many: "Flight 93", "the third"
NEARBY_TERMS = 3
ROUGHLY_EQUAL = 0.11


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    unit: str = COUNT
    size: float = 1  # of the unit as written: 1000 for kilometres
    bound: Bound = Bound.EXACT
    counted: frozenset[str] = frozenset()  # the terms that follow it at once
    nearby: frozenset[str] = frozenset()
    outcome: str = ""  # what befell the people that it counts
    former: bool = False  # "up from nine"
    revised: bool = False  # "rose to twelve"
    partial: bool = False  # "two more", "thirty of the dead", "six seriously hurt"
    converts: bool = False  # it stands in brackets after another: "90 feet (27 metres)"
    where: frozenset[str] = frozenset()  # the terms of a following "in …"

    def stands_for(self, other: "Figure") -> bool:
        """Whether it is the other's value, perhaps rounded or in another unit."""
        own, theirs = self.value * self.size, other.value * other.size
        if self.size != other.size and COUNT in (self.unit, other.unit):
            return self.value == other.value
        if self.size != other.size:
            return abs(own - theirs) <= 0.03 * abs(theirs)
        if own == theirs:
            return {self.bound, other.bound} != {Bound.LOWER, Bound.UPPER}
        low, high = SLACK[self.bound]
        is_round = self.value % 10 == 0 or self.bound is Bound.VAGUE or other.value % 1 > 0
        return is_round and self.bound != other.bound and low * own <= theirs <= high * own

    def differs_from(self, other: "Figure") -> bool:
        """By more than two honest estimates of one amount might."""
        are_rough = self.bound is other.bound is Bound.ROUGH and self.size == other.size
        is_near = are_rough and isclose(self.value, other.value, rel_tol=ROUGHLY_EQUAL)
        return not (is_near or self.stands_for(other) or other.stands_for(self))

    def repeats(self, other: "Figure") -> bool:
        units = {self.unit, other.unit}
        comparable = len(units) == 1 or LABEL in units or (COUNT in units) != (AGE in units)
        swapped = self.outcome and other.outcome and self.outcome != other.outcome
        return comparable and not swapped and self.stands_for(other)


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
        figure = Figure(VAGUE[word], bound=Bound.VAGUE)
        return _described(figure, tokens, at, at + 1 + (after.word == "of")), at + 1
    number = read_number(tokens, at, language)
    if not number:  # a telephone number, a version, a date in digits
        return Figure(float("".join(filter(str.isdecimal, word))[:15] or 0), LABEL), at + 1
    value, end = number
    if language != ENGLISH:
        unit = "%" if after.word == "%" else COUNT
        return _described(Figure(value, unit), tokens, at, end), end
    start, end, unit, size = _unit(tokens, at, end)
    start -= tokens[start - 1].word == "a"
    hedges = (phrase(tokens, start - 2, start), tokens[start - 1].word)
    bound = next((BOUNDS[hedge] for hedge in hedges if hedge in BOUNDS), Bound.EXACT)
    figure = Figure(value, unit, size, bound, former=tokens[start - 1].word == "from")
    return _described(figure, tokens, start, end), end


def _is_no_count(before: str, after: str) -> bool:
    return after in ("of", "another") or before in ("no", "the", "this", "any", "first", "second")


def _unit(tokens: Tokens, start: int, end: int) -> tuple[int, int, str, float]:
    before = tokens[start - 1]
    if before.word in "$€£¥₹":
        return start - 1, end, *UNITS[before.word]
    for length in (2, 1):
        if (name := phrase(tokens, end, end + length)) in UNITS:
            return start, end + length, *UNITS[name]
    if before.word in ("aged", "age") or (before.word == "," and tokens[end].word in ",;"):
        return start, end, AGE, 1
    is_label = before.capital and before.term and not tokens[end].term
    return start, end, LABEL if is_label else COUNT, 1


def _described(figure: Figure, tokens: Tokens, start: int, end: int) -> Figure:
    after, before = _own_words(clause_after(tokens, end - 1)), clause_before(tokens, start)
    before = list(takewhile(lambda token: token.word != "and", before))
    outcomes = senses_of(OUTCOMES)
    near = terms_of(after)[:NEARBY_TERMS], terms_of(before)[:NEARBY_TERMS]
    counted = terms_of(list(takewhile(lambda token: token.term, after)))[:NEARBY_TERMS]
    # "The number of workers hurt in the blast at the mill rose to 22" names its outcome far back.
    is_total = any(token.word in ("number", "toll") for token in before)
    befell = [t for t in (*near[0], *(terms_of(before) if is_total else near[1])) if t in outcomes]
    return replace(
        figure,
        counted=frozenset(takewhile(lambda term: term not in outcomes, counted)),
        nearby=frozenset(near[0] + near[1]),
        outcome=befell[0] if befell and figure.unit == COUNT else "",
        revised="to" in (token.word for token in before[:3])
        and not senses_of(REVISIONS).isdisjoint(near[1]),
        partial=_is_partial(before, after),
        where=frozenset(terms_of(list(dropwhile(lambda t: t.word not in PLACING, after)))),
    )


def _is_partial(before: Tokens, after: Tokens) -> bool:
    """The words `before` run backwards."""
    following = [token.word for token in after]
    return (
        following[:1] in (["more"], ["new"])
        or following[:2] in (["of", "the"], ["of", "them"], ["of", "those"])
        or not PARTS.isdisjoint(following + [token.word for token in before[:4]])
    )


def _own_words(clause: Tokens) -> Tokens:
    return list(takewhile(lambda token: token.word != "and" and token.word.isalpha(), clause))
