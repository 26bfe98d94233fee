"""Each language's stop words and stemmer, and which language a text is in."""

import re
from collections.abc import Callable
from functools import cache

from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS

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
UNSTEMMED = tuple("bg cs el fa he hi hr id pl sk sl tr uk ur vi".split())
SCRIPTS = {"ja": "[\u3040-\u30ff]", "ko": "[\uac00-\ud7af]", "zh": "[\u4e00-\u9fff]"}

ENGLISH_TOO = frozenset("one ten six per net april august september november december".split())
SAMPLE_CHARACTERS = 1500
SURELY_ENGLISH = 0.3  # share of stop words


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
    """The language whose stop words the text uses most; English unless another clearly leads."""
    sample = text[:SAMPLE_CHARACTERS].lower()
    if not sample.isascii():
        for language, script in SCRIPTS.items():
            if len(re.findall(script, sample)) > len(sample) / 8:
                return language
    words = re.findall(r"[^\s\d.,;:!?()\"“”'’«»-]+", sample)
    in_english = sum(word in ENGLISH_STOP_WORDS for word in words)
    if in_english >= SURELY_ENGLISH * len(words):
        return ENGLISH
    used = {
        language: [word for word in words if word in stop_words(language)]
        for language in (*SNOWBALL_NAMES, *UNSTEMMED)
    }
    best = max(used, key=lambda language: len(used[language]))
    # Tables and headlines have few stop words, and a stray "de" or "per" must not decide.
    foreign = {word for word in used[best] if len(word) > 1} - ENGLISH_STOP_WORDS - ENGLISH_TOO
    enough = len(words) / (4 if sample.isascii() else 10)
    clear = len(used[best]) > max(1.5 * in_english, enough) and len(foreign) > 1 + sample.isascii()
    return best if clear else ENGLISH
