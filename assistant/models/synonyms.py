"""The words that news uses for one thing, where their vectors lie too far apart to show it."""

from functools import cache

from assistant.lang.words import terms

ALIKE = """
    earthquake quake tremor temblor
    fire blaze wildfire
    explosion blast
    plane jet aircraft airplane aeroplane airliner
    ship vessel
    strike walkout
    protest demonstration
    layoffs redundancies
    merger takeover
    ceasefire truce
    hurricane typhoon cyclone
    landslide mudslide
    outage blackout
    outbreak epidemic
    factory plant
    kidnapping abduction
"""


def listed_synonyms(root: str) -> list[str]:
    """Of an English stem, itself among them."""
    return _lines().get(root, [])


@cache
def _lines() -> dict[str, list[str]]:
    return {root: line for line in map(terms, ALIKE.splitlines()) for root in line}
