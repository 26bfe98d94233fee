"""Query expansion: the terms that may stand for a word of a question, and how nearly."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase

import numpy as np

from assistant.lang.languages import stop_words
from assistant.lang.synonyms import subject_synonyms
from assistant.lang.words import stem, words
from assistant.models.lexicon import load_table, meanings, word_ids

SYNONYMS = 4
SYNONYM_FROM = 0.62  # cosine
FORM_FROM = 0.55  # cosine
FORM_SIMILARITY, LISTED_SIMILARITY = 0.9, 0.8
ENDINGS = ("", "a", "e", "i", "n", "an", "es", "ian", "ish", "ean")
SHORTEST_ROOT = 4
MISSPELT_FROM = 6  # letters
VOWELS = "aeiouy"


@lru_cache(20_000)
def synonyms(root: str) -> dict[int, float]:
    """Of an English stem, itself among them. Empty if the lexicon lacks it."""
    table = load_table("word_meanings")
    cosines = table.rows @ meanings(word_ids([root]))[0]
    near = np.flatnonzero(cosines >= SYNONYM_FROM)
    near = near[np.argsort(-cosines[near], kind="stable")[: SYNONYMS + 1]]
    listed = dict.fromkeys(word_ids(subject_synonyms(root)).tolist(), LISTED_SIMILARITY)
    return dict(zip(table.ids[near].tolist(), cosines[near].tolist(), strict=True)) | listed


@lru_cache(20_000)
def forms(root: str) -> dict[int, float]:
    """Those that the English stemmer keeps apart: Iran and Iranian, China and Chinese."""
    starts = [root[:end] for end in range(max(SHORTEST_ROOT, len(root) - 3), len(root) + 1)]
    ids = word_ids(start + ending for start in starts for ending in ENDINGS)
    alike = meanings(ids) @ meanings(word_ids([root]))[0] >= FORM_FROM
    return dict.fromkeys(ids[alike].tolist(), FORM_SIMILARITY)


def compounds(text: str, language: str) -> dict[str, list[str]]:
    """For each stem, those that it makes with a neighbour: rain forest, Jon Benet."""
    found = defaultdict(list)
    for pair in pairwise(words(text)):
        if all(word.isalpha() and word not in stop_words(language) for word in pair):
            for word in pair:
                found[stem(word, language)].append(stem("".join(pair), language))
    return found


def respellings(root: str) -> list[str]:
    """Inside the word, for a search that cannot tell the user what it took the word for."""
    if len(root) < MISSPELT_FROM or not root.isalpha():
        return []
    return [root[0] + inner + root[-1] for inner in slips(root[1:-1], VOWELS)]


def slips(word: str, confused: str = ascii_lowercase) -> list[str]:
    """With a letter dropped, moved or added, or with one of the `confused` for another."""
    found = []
    for at in range(len(word) + 1):
        before, letter, after = word[:at], word[at : at + 1], word[at + 1 :]
        found += [before + after, before + after[:1] + letter + after[1:]]
        found += [before + added + letter + after for added in ascii_lowercase]
        found += [before + other + after for other in confused if letter in confused]
    return [slip for slip in dict.fromkeys(found) if slip != word]
