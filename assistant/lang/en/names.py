"""Names, which are known by their capitals."""

import re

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
