"""Where an agency's article was filed, and where its prose begins."""

import re
from dataclasses import dataclass

from assistant.lang.en.boilerplate import NOT_PLACES
from assistant.lang.en.calendar import SHORT_MONTHS
from assistant.lang.en.names import PLACE
from assistant.lang.lists import any_of

# Loosely, so that it holds for the kindred names of other languages: "Januar", "novembre".
MONTH = rf"(?i:{any_of(SHORT_MONTHS)})[a-zA-Z]{{0,6}}\.?"
DAY = rf"(?:{MONTH} +\d{{1,2}}|\d{{1,2}} +{MONTH})(?:,? +\d{{4}})?"
CAPITALS = r"[A-ZÀ-Þ][A-ZÀ-Þ.'’/-]+(?: [A-ZÀ-Þ][A-ZÀ-Þ.'’/-]*){0,4}"
AGENCY = r"(?:\([A-Z][^()\n]{0,30}\)|/\w[\w -]{0,30}/)"
DASH = r"(?:\s*(?:--+|[—–―_|])|\s+-|(?<=\))[-:]|-(?=\s))\s*"
DATELINE = re.compile(
    rf"(?P<place>(?P<capitals>{CAPITALS})|{PLACE})(?P<region>(?:, *(?!{DAY}){PLACE}){{0,2}})"
    rf"(?P<day>,? +{DAY})?(?P<agency>,? *{AGENCY})?(?P<end>{DASH}|: +)"
)
# A byline, a credit or a time may be run together with it.
AFTER_FURNITURE = re.compile(
    rf"(?:(?![a-z]{{3}}[.!?]\s)[^\n]){{1,200}}?\s"
    rf"(?={CAPITALS}(?:, [^()\n]{{3,40}})? {AGENCY}{DASH})"
)
AGENCY_ALONE = re.compile(rf"{AGENCY}{DASH}|\((?:CNN|AP|AFP|UPI|Reuters)\)\s*|[—–―]\s+")


@dataclass(frozen=True, slots=True)
class Dateline:
    place: str
    end: int


def read_dateline(text: str, start: int = 0, surely: bool = False) -> Dateline | None:
    """The dateline at `start`: "BERLIN, Jan 9 (Reuter) - ", "PHOENIX _ ", "Paris (AFP) - ".

    `surely` asks for a dash, since further down "SMITH: " names who speaks.
    """
    found = DATELINE.match(text, start, start + 160)
    if not (surely or (found and found["agency"] and found["capitals"])) and (
        furniture := AFTER_FURNITURE.match(text, start)
    ):
        found = DATELINE.match(text, furniture.end(), furniture.end() + 160) or found
    if found:
        if surely and ":" in found["end"]:
            return None
        marked = found["agency"] or (found["day"] and ":" not in found["end"])
        capitals = found["capitals"] and len(found["place"]) > 3
        opens_sentence = not text[found.end() : found.end() + 1].islower()
        if marked or (opens_sentence and (capitals or _is_town_and_state(found))):
            place = "" if NOT_PLACES.fullmatch(found["place"]) else _place_name(found["place"])
            return Dateline(place, found.end())
    if not surely and (found := AGENCY_ALONE.match(text, start)):
        return Dateline("", found.end())
    return None


def place_of(dateline: str) -> str:
    """The place in a dateline that its source keeps apart from the text."""
    place = re.split(r"[,(]| [-—–_]", dateline.strip(), maxsplit=1)[0].strip()
    return "" if re.fullmatch(rf"{DAY}|\W*", place) else _place_name(place)


def _is_town_and_state(found: re.Match[str]) -> bool:
    return found["region"].endswith(".") and ":" not in found["end"]


def _place_name(place: str) -> str:
    return " ".join(word.title() if word.isupper() else word for word in place.split())
