"""The value of a number, in digits or in words."""

import re

from assistant.facts.tokens import Tokens
from assistant.lang.en.numbers import SCALES
from assistant.lang.languages import ENGLISH
from assistant.lang.numbers import number_words

DIGITS = re.compile(r"([-−]?)(\d{1,3}(?:[.,\s]\d{3})+|\d{1,18})(?:([.,/])(\d{1,9}))?")
ENGLISH_DIGITS = re.compile(r"([-−]?)(\d{1,3}(?:[,\s]\d{3})+|\d{1,18})(?:([./])(\d{1,9}))?")


def read_number(tokens: Tokens, start: int, language: str) -> tuple[float, int] | None:
    """The number that begins at `start`, and the place after its last word."""
    first, values = tokens[start].word, number_words(language)
    value = values.get(first, _in_digits(first, language))
    if language != ENGLISH:
        return None if value is None else (value, start + 1)
    at = start + 1
    if value is None:
        if first not in SCALES or len(first) < 3:
            return None
        value, at = 1, start
    total = 0.0
    while True:
        word, before = tokens[at].word, tokens[at - 1].word
        if word in SCALES or (word == "m" and tokens[start - 1].word in "$€£¥"):
            value *= SCALES.get(word, 1e6)
        elif word in values and first.isalpha() and before in SCALES and value >= 1000:
            total, value = total + value, values[word]
        elif word in values and first.isalpha() and _has_room(value, values[word]):
            value += values[word]
        elif "/" in word and before.isdecimal():
            value += _in_digits(word, language) or 0
        elif not _joins(tokens, at):
            return round(total + value, 9), at
        at += 1


def _has_room(value: float, addition: float) -> bool:
    """As in "twenty-one" and "a hundred and twelve", but not "two five-year terms"."""
    return value >= 20 and value % (10 if addition < 10 else 100) == 0


def _joins(tokens: Tokens, at: int) -> bool:
    before, word = tokens[at - 1].word, tokens[at].word
    if word == "and":
        return before == "hundred" and tokens[at + 1].word in number_words(ENGLISH)
    return word == "a" and before == "half" and tokens[at + 1].word in SCALES


def _in_digits(word: str, language: str) -> float | None:
    found = (ENGLISH_DIGITS if language == ENGLISH else DIGITS).fullmatch(word)
    if not found:
        return None
    minus, whole, mark, part = found.groups("0")
    whole = re.sub(r"\D", "", whole)
    value = int(whole) / (int(part) or 1) if mark == "/" else float(f"{whole}.{part}")
    return -value if minus else value
