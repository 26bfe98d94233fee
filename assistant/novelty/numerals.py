"""The value of a number, in digits or in words."""

import re
from functools import cache

from assistant.lang.languages import ENGLISH
from assistant.lang.words import stem
from assistant.novelty.tokens import Tokens

# From two upwards: elsewhere "one" is also the article.
COUNTING = {
    "en": """two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen""",
    "de": "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "es": "dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince",
    "fr": "deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
    "it": "due tre quattro cinque sei sette otto nove dieci undici dodici",
    "nl": "twee drie vier vijf zes zeven acht negen tien elf twaalf",
    "pt": "dois três quatro cinco seis sete oito nove dez onze doze",
}
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SCALES = {
    "dozen": 12.0,
    "hundred": 1e2,
    "lakh": 1e5,
    "crore": 1e7,
    **dict.fromkeys(("thousand", "k"), 1e3),
    **dict.fromkeys(("million", "mln", "mn"), 1e6),
    **dict.fromkeys(("billion", "bln", "bn"), 1e9),
    **dict.fromkeys(("trillion", "tn"), 1e12),
}
DIGITS = re.compile(r"([-−]?)(\d{1,3}(?:[.,\s]\d{3})+|\d{1,18})(?:([.,/])(\d{1,9}))?")
ENGLISH_DIGITS = re.compile(r"([-−]?)(\d{1,3}(?:[,\s]\d{3})+|\d{1,18})(?:([./])(\d{1,9}))?")


@cache
def number_words(language: str) -> dict[str, float]:
    values = {word: 2.0 + at for at, word in enumerate(COUNTING.get(language, "").split())}
    if language == ENGLISH:
        values |= {word: 20.0 + 10 * at for at, word in enumerate(TENS.split())}
        values |= {"zero": 0, "one": 1, "half": 0.5}
    return values


def is_number(root: str, language: str) -> bool:
    return root[0].isdecimal() or root in _number_stems(language)


@cache
def _number_stems(language: str) -> frozenset[str]:
    return frozenset(stem(word, language) for word in (*number_words(language), *SCALES))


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
