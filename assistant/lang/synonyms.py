"""The stems that are listed as standing for an English stem, itself among them."""

from functools import cache

from assistant.lang.en.synonyms import ASPECTS, SUBJECTS
from assistant.lang.words import terms


def subject_synonyms(root: str) -> list[str]:
    return _by_stem(SUBJECTS).get(root, [])


def all_synonyms(root: str) -> list[str]:
    return subject_synonyms(root) + _by_stem(ASPECTS).get(root, [])


@cache
def _by_stem(table: str) -> dict[str, list[str]]:
    return {root: terms(line) for line in table.splitlines() for root in terms(line.split(":")[0])}
