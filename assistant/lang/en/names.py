"""Names, which are known by their capitals."""

import re

from assistant.lang.en.calendar import WEEKDAYS
from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS

CAPITAL = "[A-ZÀ-Þ]"
WORD = rf"{CAPITAL}[\w'’-]*\.?"
NAME = re.compile(rf"{WORD}(?: (?:al-|bin |de |van |von )?{WORD})*")
# The name of a place has other small words in it, and stops: "Isle of Man", "W.Va."
PLACE = rf"{CAPITAL}[\w.'’-]*(?: (?:{CAPITAL}[\w.'’-]*|of|de|and|the)){{0,3}}"
# The last two words of a name, without the titles before them.
PERSON_NAME = re.compile(
    r"\b(?:[A-Z][\w'’-]{1,30} ){0,8}?((?:[A-Z][a-z][\w-]{1,30} )?[A-Z][a-z][\w-]{1,30})\b(?! [A-Z])"
)
# Inside a sentence, where a capital marks a name.
CAPITALISED = re.compile(rf'(?<=[^\s.!?"“] ){CAPITAL}\w+')
WELL_KNOWN = frozenset({"Reuters", "Xinhua", "Interfax", "Bloomberg", "Wikinews"})
NOT_GIVEN_NAMES = ENGLISH_STOP_WORDS.union(WEEKDAYS, ("dr", "meanwhile"))


def names_in(text: str) -> list[list[str]]:
    """The words of each."""
    found = []
    for name in NAME.findall(text):
        parts = [re.sub(r"['’]s?$", "", part.rstrip(".")) for part in name.split()]
        found.append([part for part in parts if part.lower() not in NOT_GIVEN_NAMES])
    return found


def full_names(text: str) -> set[str]:
    """Each word of the names that are given in more than one word."""
    return {word for name in names_in(text) if len(name) > 1 for word in name}
