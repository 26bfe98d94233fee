"""Each language's stop words and stemmer, and which language a text is in."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from assistant.lang.punctuation import UNSPACED

ENGLISH = "en"
SNOWBALL_NAMES = {
    "ar": "arabic",
    "da": "danish",
    "de": "german",
    "es": "spanish",
    "fi": "finnish",
    "fr": "french",
    "hu": "hungarian",
    "it": "italian",
    "nl": "dutch",
    "no": "norwegian",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sv": "swedish",
}
SAMPLE_CHARACTERS = 1500
SURELY_ENGLISH = 0.3  # share of stop words
# The least probability of another language. At 0.6, 17 of 6,487 English headlines pass for
# foreign, and 7 of 121 foreign ones for English; at 0.5, 35 and 3.
SURELY_OTHER = 0.6


@cache
def stop_words(language: str) -> frozenset[str]:
    if language == ENGLISH:
        return ENGLISH_STOP_WORDS
    import stopwordsiso

    return frozenset(stopwordsiso.stopwords(language))


@cache
def stemmer(language: str) -> Callable[[str], str]:
    from nltk.stem import PorterStemmer, SnowballStemmer

    stem: Callable[[str], str] = str
    if language == ENGLISH:
        stem = PorterStemmer().stem
    elif language in SNOWBALL_NAMES:
        stem = SnowballStemmer(SNOWBALL_NAMES[language]).stem
    return stem


def primary_language(tag: str) -> str:
    """`pt-BR` is `pt`."""
    return re.split("[-_]", tag.strip().lower())[0]


def detect(text: str) -> str:
    """English, unless another language clearly leads."""
    sample = text[:SAMPLE_CHARACTERS]
    words = re.findall(r"[^\W\d_]+", sample.lower())
    in_english = sum(map(ENGLISH_STOP_WORDS.__contains__, words))
    # English prose need not wait for the model, which takes 0.7 s to load.
    if in_english >= SURELY_ENGLISH * len(words) and not UNSPACED.search(sample):
        return ENGLISH
    language, probability = _identifier().classify(sample)
    return str(language) if probability > SURELY_OTHER else ENGLISH


@cache
def _identifier() -> Any:
    import stopwordsiso
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(stopwordsiso.langs().intersection(identifier.labels))
    return identifier
