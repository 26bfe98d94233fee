"""How a question points at a section, whatever the report."""

import re
from dataclasses import dataclass

from assistant.lang.en.numbers import ORDINALS
from assistant.lang.en.reports import BY_NAME, BY_NUMBER, LAST
from assistant.lang.words import terms
from assistant.sections.tree import plain_number

LONGEST_QUESTION = 300  # characters


@dataclass(frozen=True, slots=True)
class Reference:
    rest: str  # the question without it
    name: str = ""
    kind: str = ""
    number: str = ""  # as printed, in the form that `plain_number` gives
    place: int = 0  # among the chapters; -1 is the last


def reference_in(question: str) -> Reference | None:
    """One that says so, as "section 3" and "the chapter on Peru" do."""
    if len(question) > LONGEST_QUESTION:
        return None
    if found := BY_NUMBER.search(question):
        if number := found["number"]:
            return Reference(_without(found), "", found["kind"].lower(), plain_number(number))
        place = found["place"].lower()
        counted = -1 if place in LAST else ORDINALS.get(place) or int(place[:-2])
        return Reference(_without(found), place=counted)
    for pattern in BY_NAME:
        if (found := pattern.search(question)) and terms(found["name"]):
            return Reference(_without(found), found["name"].strip(" \"'“”.,"))
    return None


def _without(found: re.Match[str]) -> str:
    before = re.sub(r"(?i)\b(?:in|from|under|according to) $", "", found.string[: found.start()])
    return " ".join(f"{before} {found.string[found.end() :]}".split()).strip(",: ")
