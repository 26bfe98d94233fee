"""The stems that are listed as standing for an English stem."""

from functools import cache

from assistant.lang.en.synonyms import ALIKE, TOLD_AS, WAYS_TO_SAY
from assistant.lang.words import terms


def listed_synonyms(root: str) -> list[str]:
    """Itself among them."""
    return _lines(ALIKE).get(root, [])


def ways_to_say(root: str) -> list[str]:
    return _lines(WAYS_TO_SAY).get(root, [])


def told_as(root: str) -> list[str]:
    return _lines(TOLD_AS, with_asked=False).get(root, [])


@cache
def _lines(table: str, with_asked: bool = True) -> dict[str, list[str]]:
    rows = [line.partition(":") for line in table.splitlines()]
    return {
        root: terms(f"{asked * with_asked} {said}")
        for asked, _, said in rows
        for root in terms(asked)
    }
