"""The short noun phrases of a sentence, by a tagger's word classes or by a guess at them."""

import re
from collections.abc import Iterator, Sequence, Set
from enum import Enum, auto
from typing import NamedTuple

from assistant.lang.en.calendar import DAYS_AHEAD, MONTHS, TIME_UNITS, WEEKDAYS
from assistant.lang.en.numbers import CARDINALS, SCALES
from assistant.lang.en.speech import AMBIGUOUS, ATTRIBUTIONS, SPEECH_VERBS
from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from assistant.lang.lists import word_set

LONGEST, LONGEST_WITH_OF, MOST_CHARACTERS = 4, 5, 45  # words, words and characters
TOKEN = re.compile(r"(?:[A-Z]\.){2,}|\w+(?:[-&.,]\w+)*|['’]s\b|\S")
DETERMINERS = word_set("a an the its their his her this these those 's ’s")
PREPOSITIONS = word_set("of in on for with by from at over against about into after during")
IRREGULAR_PAST = word_set("""became began broke brought built came chose drew drove fell flew fought
    gave grew held hit kept knew led left lost made met paid ran rose sank saw sent shook sold
    spent spoke stood struck swept threw took went won""")
MEASURES = frozenset(
    [*WEEKDAYS, *DAYS_AHEAD, *CARDINALS, *SCALES, "percent", "pct", "last", "next", "dlrs"]
    + [unit + ending for unit in TIME_UNITS for ending in ("", "s")]
)


class Kind(Enum):
    NAME = auto()
    NOUN = auto()
    MODIFIER = auto()
    LINK = auto()  # a hyphen, or the mark of a possessive
    OF = auto()
    OTHER = auto()


class Token(NamedTuple):
    start: int
    end: int
    kind: Kind


HEADS = (Kind.NAME, Kind.NOUN)


def phrases_in(text: str, tokens: Sequence[Token]) -> Iterator[str]:
    """Each ends with its head, and none begins in the middle of a name, a compound or an amount."""
    kinds = [*(token.kind for token in tokens), Kind.OTHER]
    for last, token in enumerate(tokens):
        is_open = kinds[last + 1] in HEADS or text[token.end : token.end + 1] == "-"
        if token.kind not in HEADS or is_open:
            continue
        longest = LONGEST
        for first in range(last, max(-1, last - 2 * LONGEST_WITH_OF), -1):
            kind, before = kinds[first], kinds[first - 1]
            if kind is Kind.OF and longest == LONGEST and before in HEADS:
                longest = LONGEST_WITH_OF
            elif kind in (Kind.OTHER, Kind.OF):
                break
            phrase = text[tokens[first].start : token.end]
            if phrase.count(" ") >= longest or len(phrase) > MOST_CHARACTERS:
                break
            if kind not in (Kind.LINK, Kind.OF) and not _is_within(text, tokens, first):
                yield phrase


def is_a_source(phrase: str, text: str) -> bool:
    """It says who spoke, and so not what about."""
    before, _, after = text.partition(phrase)
    near = [*after.strip(", ").split()[:1], *before.split()[-1:] * (before.count(",") > 0)]
    return any(word.strip(".,") in ATTRIBUTIONS for word in near)


def _is_within(text: str, tokens: Sequence[Token], at: int) -> bool:
    if not at:
        return False
    before, own = tokens[at - 1], tokens[at]
    are_names = text[before.start].isupper() and text[own.start].isupper()
    counts = text[before.end - 1].isdigit() or text[before.start : before.end] in SCALES
    is_unit = counts and text[own.start].islower()
    return is_unit or text[own.start - 1] == "-" or (are_names and before.kind is not Kind.OTHER)


def kind_of(word: str, tag: str, relation: str) -> Kind:
    """From its tag and its relation in Universal Dependencies."""
    lower = word.lower()
    if lower in ("-", "'s", "’s", "'"):
        return Kind.LINK if lower == "-" or relation == "case" else Kind.OTHER
    if lower == "of":
        return Kind.OF
    if _is_no_part(word, ENGLISH_STOP_WORDS):
        return Kind.OTHER
    if tag in ("NOUN", "PROPN"):
        return Kind.NAME if tag == "PROPN" else Kind.NOUN
    return Kind.MODIFIER if relation in ("amod", "compound") else Kind.OTHER


def guessed(text: str) -> list[Token]:
    """Names, and the words after an article or a preposition, up to what looks like a verb."""
    found = list(TOKEN.finditer(text))
    said = [word[0].lower() for word in found]
    tokens, is_open = [], True
    for at, (word, lower, after) in enumerate(zip(found, said, [*said[1:], ""], strict=False)):
        is_first = not at or said[at - 1] in DETERMINERS or said[at - 1] in PREPOSITIONS
        if lower in ("'s", "’s", "of"):
            kind = Kind.OF if lower == "of" else Kind.LINK
        elif _is_no_part(word[0], ENGLISH_STOP_WORDS):
            kind = Kind.OTHER
        elif at and word[0][0].isupper():
            kind = Kind.NAME
        elif not is_open or _may_be_verb(lower, after, is_first):
            kind = Kind.OTHER
        else:
            kind = Kind.MODIFIER if lower.endswith("ed") else Kind.NOUN
        is_plural = kind is Kind.NOUN and lower.endswith("s") and not lower.endswith("ss")
        is_open = lower in DETERMINERS or lower in PREPOSITIONS
        is_open = is_open or (kind is not Kind.OTHER and not is_plural)
        tokens.append(Token(*word.span(), kind))
    return tokens


def content_words(text: str, stop_words: Set[str]) -> list[Token]:
    """For another language, in which any word with content passes for a noun."""
    return [
        Token(*word.span(), Kind.OTHER if _is_no_part(word[0], stop_words) else Kind.NOUN)
        for word in TOKEN.finditer(text)
    ]


def _is_no_part(word: str, stop_words: Set[str]) -> bool:
    lower = word.lower()
    is_month = lower in MONTHS and word[0].isupper()
    is_idle = lower in stop_words and not (word.isupper() and len(word) > 1)
    return not word[0].isalpha() or is_idle or is_month or lower in MEASURES


def _may_be_verb(word: str, after: str, is_first: bool) -> bool:
    if word.endswith("ly") or (word in SPEECH_VERBS and word not in AMBIGUOUS):
        return True
    takes_object = after in DETERMINERS and after[0].isalpha()
    return takes_object or (
        not is_first and (word.endswith(("ed", "ing")) or word in IRREGULAR_PAST)
    )
