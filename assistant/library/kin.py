"""The terms that may stand for a word of a question, each with its likeness to that word."""

from functools import lru_cache
from string import ascii_lowercase

import numpy as np

from assistant.models.lexicon import load_table, meanings, word_ids

SYNONYMS = 4
SYNONYM_FROM = 0.62  # cosine
FORM_FROM = 0.55  # cosine
FORM_LIKENESS = 0.9
ENDINGS = ("", "a", "e", "i", "n", "an", "es", "ian", "ish", "ean")
SHORTEST_ROOT = 4
MISSPELT_FROM = 6  # letters
VOWELS = "aeiouy"


@lru_cache(20_000)
def synonyms(stem: str) -> dict[int, float]:
    """Of an English stem, itself among them. Empty if the lexicon lacks it."""
    table = load_table("word_meanings")
    cosines = table.rows @ meanings(word_ids([stem]))[0]
    near = np.flatnonzero(cosines >= SYNONYM_FROM)
    near = near[np.argsort(-cosines[near], kind="stable")[: SYNONYMS + 1]]
    return dict(zip(table.ids[near].tolist(), cosines[near].tolist(), strict=True))


@lru_cache(20_000)
def forms(stem: str) -> dict[int, float]:
    """Those that the English stemmer keeps apart: Iran and Iranian, China and Chinese."""
    roots = [stem[:end] for end in range(max(SHORTEST_ROOT, len(stem) - 3), len(stem) + 1)]
    ids = word_ids(root + ending for root in roots for ending in ENDINGS)
    alike = meanings(ids) @ meanings(word_ids([stem]))[0] >= FORM_FROM
    return dict.fromkeys(ids[alike].tolist(), FORM_LIKENESS)


def respellings(stem: str) -> list[str]:
    """One slip away, inside the word. Another first or last letter makes another word too often."""
    if len(stem) < MISSPELT_FROM or not stem.isalpha():
        return []
    found = []
    for at in range(1, len(stem) - 1):
        before, letter, after = stem[:at], stem[at], stem[at + 1 :]
        found += [before + after, before + after[0] + letter + after[1:]]
        found += [before + added + letter + after for added in ascii_lowercase]
        found += [before + vowel + after for vowel in VOWELS if letter in VOWELS]
    return found
