"""Words, their stems, and the terms that carry content."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from assistant.lang.en.aspects import FRAMING
from assistant.lang.languages import ENGLISH, stemmer, stop_words

IDEOGRAPHS = "\u3040-\u30ff\u4e00-\u9fff"
WORD = re.compile(
    rf"""\d+(?:[.,]\d+)+
    | (?:[a-z]\.){{2,}}
    | [a-z]+&[a-z]+
    | [{IDEOGRAPHS}]
    | (?:[^\W_{IDEOGRAPHS}]|[\u0900-\u0963])+  # \w leaves out Devanagari's vowel signs
    """,
    re.VERBOSE,
)
ASCII_WORD = re.compile(r"\d+(?:[.,]\d+)+|(?:[a-z]\.){2,}|[a-z0-9]+(?:&[a-z]+)?")
NEGATED = re.compile(r"\b(?:(w)o|(c)a|(\w+))n['’]t\b")
NAMES_LIKE_STOP_WORDS = re.compile(r"\b(?:US\b|U\.S\b\.?(?!A)|WHO\b)")
# NFKC would make "106" of "10⁶", and "41⁄2" of "4½".
RAISED = re.compile(r"(?<=\d)(?=[²³¹⁰-₉¼-¾⅐-⅞])|(?<=[^\W\d_²³¹⁰-₉]{3})(?=[²³¹⁰-⁹])")
LONGEST_WORD = 40


def words(text: str) -> list[str]:
    """In lower case. "didn't" is two words; "U.S." and "US" are "usa", apart from "us"."""
    if not text.isupper() or " " not in text:
        text = NAMES_LIKE_STOP_WORDS.sub(
            lambda name: "usa " if name[0][0] == "U" else "w.h.o.", text
        )
    if not unicodedata.is_normalized("NFKC", text):
        text = unicodedata.normalize("NFKC", RAISED.sub(" ", text))
    text = text.lower()
    if "n't" in text or "n’t" in text:
        text = NEGATED.sub(_spell_out, text)
    return (ASCII_WORD if text.isascii() else WORD).findall(text)


def stems(text: str, language: str = ENGLISH) -> list[str]:
    return [stem(word, language) for word in words(text)]


def terms(text: str, language: str = ENGLISH) -> list[str]:
    """The stems of the words that are not stop words, in order."""
    stop = stop_words(language)
    return [stem(word, language) for word in words(text) if word not in stop]


def subject_terms(question: str, languages: Sequence[str] = (ENGLISH,)) -> tuple[str, ...]:
    """The distinct terms that say what a question is about, in any of the languages."""
    framing = _framing() if ENGLISH in languages else ()
    found = [term for language in languages for term in terms(question, language)]
    return tuple(term for term in dict.fromkeys(found) if term not in framing)


@lru_cache(200_000)
def stem(word: str, language: str = ENGLISH) -> str:
    """Without accents, which people leave out when they type."""
    if word[0].isdigit():
        return word.replace(",", "") if language == ENGLISH else word
    root = stemmer(language)(word.replace(".", "")[:LONGEST_WORD])
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", root)) or word


@cache
def _framing() -> frozenset[str]:
    return frozenset(terms(FRAMING))


def _spell_out(negated: re.Match[str]) -> str:
    return ("will" if negated[1] else "can" if negated[2] else negated[3]) + " not"


def in_topic(question: str, topic: str) -> str:
    return question if set(terms(topic)) <= set(terms(question)) else f"{topic}: {question}"
