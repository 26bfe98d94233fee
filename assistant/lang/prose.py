"""Which sentences are the article itself, and which only stand around it."""

import re

from assistant.lang.en.boilerplate import is_note, signs_off
from assistant.lang.languages import ENGLISH, stop_words
from assistant.lang.punctuation import ends_sentence, is_cut_off, length_in_words

LONGEST_SENTENCE = 150  # words
NOT_TEXT = re.compile(
    r"https?://|www\.|[\w.]@\w+\.\w|\(at\)|\| .* \||\{[*{%]|</?(?:fig|ifr|div|p>)"
)


def is_prose(text: str, language: str) -> bool:
    return ends_sentence(text) and _is_body_text(text, language)


def is_unpunctuated_prose(text: str, language: str) -> bool:
    """A note or a message often lacks its full stop; cut-off text tends to end on a small word."""
    words = text.split()
    last = words[-1].rstrip("\"'”’»)%")
    is_small = last in stop_words(language) and (
        language == ENGLISH or (len(last) <= 3 and last.islower())
    )
    ends_well = last[-1:] not in ",;:-–—/(&*>=+،，、" and not is_small
    has_article = "the" in text.lower().split()
    is_table = "vs" in words or (sum(w[0].isdigit() for w in words) > 1 and not has_article)
    is_label = length_in_words(text) < 4 or text.istitle()
    return ends_well and not (is_table or is_label) and _is_body_text(text, language)


def _is_body_text(text: str, language: str) -> bool:
    words = text.split()
    if len(words) > LONGEST_SENTENCE or is_cut_off(text) or NOT_TEXT.search(text):
        return False
    figures = sum(word[0].isdigit() for word in words)
    if (len(words) > 5 and figures > 0.4 * len(words)) or not re.search(r"[^\W\d_]", text):
        return False
    return language != ENGLISH or not (is_note(text) or signs_off(text))
