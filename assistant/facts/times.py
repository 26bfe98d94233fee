"""The dates that a sentence names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto

from assistant.dates import moment
from assistant.facts.tokens import Tokens, phrase
from assistant.lang.en.calendar import DAYS_AHEAD, MONTHS, WEEKDAYS
from assistant.lang.en.speech import ATTRIBUTIONS
from assistant.lang.lists import word_set

SPANS = word_set("week weekend month quarter half year spring summer autumn winter")
WHICH_SPAN = word_set("last this next first second third fourth")
BEFORE_YEARS = word_set(
    "in since by until of from to for the a its and early late mid fiscal before after ,"
)
DAY_OF_MONTH = re.compile(r"([0-2]?\d|3[01])(?:st|nd|rd|th)?")
YEAR = re.compile(r"(?:1[6-9]|20)\d\d")
CLOCK = re.compile(r"(\d\d?)(?:[:.]?(\d\d))? (a\.?m|p\.?m|gmt)\.?|(\d\d?):(\d\d) .*")


class Grain(Enum):
    CLOCK = auto()
    DAY = auto()
    MONTH = auto()
    SPAN = auto()  # "last week", "first quarter"
    YEAR = auto()


@dataclass(frozen=True, slots=True)
class Time:
    grain: Grain
    name: str
    of_speech: bool = False  # "said on Monday" dates the saying, not what is said

    def day(self, written: str | None, ahead: bool) -> date | None:
        """The day meant by an article of that date, in a sentence that looks `ahead` or back."""
        if self.grain is not Grain.DAY or not written:
            return None
        today = moment(written).date()
        if self.name in DAYS_AHEAD:
            return today + timedelta(DAYS_AHEAD[self.name])
        if self.name in WEEKDAYS:
            # A day's grace: where the news happened, it may already be tomorrow.
            days = (WEEKDAYS.index(self.name) - today.weekday()) % 7
            return today + timedelta(days if ahead or days <= 1 else days - 7)
        month, day = map(int, self.name.split("-"))
        year = today.year + round((today.month - month) / 12)
        return date(year, month, 1) + timedelta(day - 1)


def read_times(tokens: Tokens) -> Iterator[tuple[Time, range]]:
    """Each date in an English sentence, with the places of its words."""
    for at, token in enumerate(tokens):
        word = token.word
        if word in WEEKDAYS or word in DAYS_AHEAD:
            yield Time(Grain.DAY, word, _is_of_speech(tokens, at)), range(at, at + 1)
        elif word in MONTHS and token.capital and not _may_be_verb(tokens, at):
            yield _month_or_day(tokens, at)
        elif word in SPANS and tokens[at - 1].word in WHICH_SPAN:
            yield Time(Grain.SPAN, phrase(tokens, at - 1, at + 1)), range(at - 1, at + 1)
        elif word[0].isdecimal():
            yield from _year_or_clock(tokens, at)


def _may_be_verb(tokens: Tokens, at: int) -> bool:
    return at == 1 and tokens[1].word in ("may", "march", "mar") and tokens[2].word.isalpha()


def _is_of_speech(tokens: Tokens, at: int) -> bool:
    before = [t.word for t in tokens[max(at - 4, 0) : at] if t.word not in ("on", "late", "early")]
    after_speech = before[-1:] and before[-1] in ATTRIBUTIONS and "be" not in before
    return bool(after_speech) or "told" in before or tokens[at + 1].word in ATTRIBUTIONS


def _month_or_day(tokens: Tokens, at: int) -> tuple[Time, range]:
    month = MONTHS[tokens[at].word]
    for beside in (at + 1, at - 1):
        if day := DAY_OF_MONTH.fullmatch(tokens[beside].word):
            places = range(min(at, beside), max(at, beside) + 1)
            return Time(Grain.DAY, f"{month}-{int(day[1])}"), places
    return Time(Grain.MONTH, str(month)), range(at, at + 1)


def _year_or_clock(tokens: Tokens, at: int) -> Iterator[tuple[Time, range]]:
    word, before = tokens[at].word, tokens[at - 1]
    if YEAR.fullmatch(word) and (before.word in BEFORE_YEARS or before.word in MONTHS):
        is_decade = tokens[at + 1].word == "s"
        yield Time(Grain.SPAN if is_decade else Grain.YEAR, word), range(at, at + 1)
    elif clock := CLOCK.fullmatch(phrase(tokens, at, at + 2)):
        hour, minute, half = int(clock[1] or clock[4]), clock[2] or clock[5] or "00", clock[3] or ""
        if half.startswith(("a", "p")):
            hour = hour % 12 + 12 * half.startswith("p")
        yield Time(Grain.CLOCK, f"{hour}:{minute}"), range(at, at + 1 + bool(half))
