"""A sentence's words with what plain stems lose: capitals, signs and the breaks between clauses."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from assistant.lang.en.speech import ATTRIBUTIONS
from assistant.lang.languages import ENGLISH, stop_words
from assistant.lang.words import WORD, stem, words
from assistant.novelty.vocabulary import CLAUSE_BREAKS, PHRASES, sense

TOKEN = re.compile(
    rf"""\w{{1,12}}n['’]t\b
    | (?:(?<![\w)])[-−])? \d+ (?:[.,:/]\d+ | [\u00a0\u202f]\d{{3}})* (?:st|nd|rd|th)?
    | [$€£¥₹%,;:()—]
    | {WORD.pattern}""",
    re.VERBOSE | re.IGNORECASE,
)
PHRASE = re.compile(rf"\b(?:{'|'.join(f'(?P<{word}>{of})' for word, of in PHRASES.items())})\b")
LONGEST_SENTENCE = 2_000  # characters


@dataclass(frozen=True, slots=True)
class Token:
    word: str  # in lower case
    term: str = ""  # its sense; empty for stop words, digits and signs
    capital: bool = False
    acronym: bool = False


Tokens = Sequence[Token]
EDGE = Token(";")


def tokenize(text: str, language: str) -> tuple[Token, ...]:
    """Between two edges, so that every word has neighbours."""
    text = text[:LONGEST_SENTENCE].replace(" -- ", "—").replace(" - ", "—")
    if language == ENGLISH:
        text = PHRASE.sub(lambda phrase: str(phrase.lastgroup), text)
    found = TOKEN.findall(text)
    return (EDGE, *[token for written in found for token in _read(written, language)], EDGE)


def phrase(tokens: Tokens, start: int, stop: int) -> str:
    return " ".join([token.word for token in tokens[max(start, 0) : stop]])


def clause_after(tokens: Tokens, at: int) -> list[Token]:
    return _until_break(tokens[at + 1 :])


def clause_before(tokens: Tokens, at: int) -> list[Token]:
    """The nearest word first."""
    return _until_break(tokens[at - 1 :: -1])


def terms_of(tokens: Tokens) -> list[str]:
    return [token.term for token in tokens if token.term]


def _until_break(tokens: Tokens) -> list[Token]:
    clause = []
    for token in tokens:
        if token.word in CLAUSE_BREAKS:
            break
        clause.append(token)
    return clause


@lru_cache(100_000)
def _read(written: str, language: str) -> tuple[Token, ...]:
    if not written[0].isalpha():
        return (Token(written.lower()),)
    stop, capital = stop_words(language), written[0].isupper()
    acronym = len(written) > 1 and written.isupper()
    return tuple(
        Token(
            word,
            "" if word in stop or word in ATTRIBUTIONS else sense(stem(word, language), language),
            capital,
            acronym,
        )
        for word in words(written)
    )
