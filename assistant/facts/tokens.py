"""A sentence's words with what plain stems lose: capitals, signs and places."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from assistant.lang.en.speech import ATTRIBUTIONS
from assistant.lang.languages import stop_words
from assistant.lang.words import WORD, stem, words

TOKEN = re.compile(
    rf"""\w{{1,12}}n['’]t\b
    | (?:(?<![\w)])[-−])? \d+ (?:[.,:/]\d+ | [\u00a0\u202f]\d{{3}})* (?:st|nd|rd|th)?
    | [$€£¥₹%,;:()—] | \b(?:euro?|usd|gbp)(?=\d)
    | {WORD.pattern}""",
    re.VERBOSE | re.IGNORECASE,
)
LONGEST_SENTENCE = 2_000  # characters


class Token(NamedTuple):
    word: str  # in lower case
    term: str = ""  # its stem; empty for stop words, digits and signs
    capital: bool = False
    start: int = 0
    end: int = 0


Tokens = Sequence[Token]
EDGE = Token(";")


def tokenize(text: str, language: str) -> tuple[Token, ...]:
    """Between two edges, so that every word has neighbours."""
    found = TOKEN.finditer(text, endpos=LONGEST_SENTENCE)
    return (
        EDGE,
        *[Token(*word, *at.span()) for at in found for word in _read(at[0], language)],
        EDGE,
    )


def phrase(tokens: Tokens, start: int, stop: int) -> str:
    return " ".join([token.word for token in tokens[max(start, 0) : stop]])


def terms_of(tokens: Tokens) -> list[str]:
    return [token.term for token in tokens if token.term]


@lru_cache(100_000)
def _read(written: str, language: str) -> list[tuple[str, str, bool]]:
    if not written[0].isalpha():
        return [(written.lower(), "", False)]
    empty = stop_words(language), ATTRIBUTIONS
    return [
        (word, "" if any(word in e for e in empty) else stem(word, language), written[0].isupper())
        for word in words(written)
    ]
