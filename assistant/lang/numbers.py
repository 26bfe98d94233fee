"""Each language's words for numbers."""

from functools import cache

from assistant.lang.en.numbers import CARDINALS, SCALES
from assistant.lang.languages import ENGLISH
from assistant.lang.words import stem

# From two upwards: "one" is also the article.
COUNTING = {
    "de": "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "es": "dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince",
    "fr": "deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
    "it": "due tre quattro cinque sei sette otto nove dieci undici dodici",
    "nl": "twee drie vier vijf zes zeven acht negen tien elf twaalf",
    "pt": "dois três quatro cinco seis sete oito nove dez onze doze",
}


@cache
def number_words(language: str) -> dict[str, float]:
    if language == ENGLISH:
        return {word: float(value) for word, value in CARDINALS.items()} | {"half": 0.5}
    return {word: 2.0 + at for at, word in enumerate(COUNTING.get(language, "").split())}


def is_number(root: str, language: str) -> bool:
    return root[0].isdecimal() or root in _number_stems(language)


@cache
def _number_stems(language: str) -> frozenset[str]:
    return frozenset(stem(word, language) for word in (*number_words(language), *SCALES))
