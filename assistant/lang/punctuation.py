"""The marks that end a sentence, in every script, as Unicode lists them."""

import regex

STOP = r"\p{Sentence_Terminal}"
# Any quotation mark may close: German ends with the one that English opens with.
CLOSER = r"[\p{Quotation_Mark}\p{Close_Punctuation}\p{Bidi_Control}]"
GREEK_QUESTION = r"(?<=\p{Greek}{2}»?)[;\u037e]"
# French sets a space inside its marks.
LAST_STOP = regex.compile(rf"({STOP}|{GREEK_QUESTION})\s?{CLOSER}*$")
INNER_STOP = regex.compile(rf"[.!?]{CLOSER}{{0,4}}(?:\s|$)|(?![.!?]){STOP}")
ELLIPSIS = regex.compile(r"(?:\.\s?\.\s?\.|…)[\])]?$")
QUESTION_OR_CRY = "?!？！؟;\u037e"
# A letter of a script that sets no space between words, such as Chinese or Thai.
UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=SA}\p{Tibetan}]")
IDEOGRAPHIC = r"[\p{Han}\p{Hiragana}\p{Katakana}\u3001-\u303f\u30fc\uff01-\uff60]"
LINE_BREAK = r"[ \t]{0,80}+\r?\n[ \t]{0,80}+"
UNSPACED_WRAP = regex.compile(
    rf"(?<={IDEOGRAPHIC}){LINE_BREAK}(?={IDEOGRAPHIC}|\d)|(?<=\d){LINE_BREAK}(?={IDEOGRAPHIC})"
)
LETTERS_A_WORD = 3  # in those scripts


def ends_sentence(text: str) -> bool:
    return bool(LAST_STOP.search(text[-8:]))


def ends_statement(text: str) -> bool:
    """In a full stop, which a headline or a label lacks."""
    found = LAST_STOP.search(text[-8:])
    return bool(found) and found[1] not in QUESTION_OR_CRY and not is_cut_off(text)


def holds_sentence(text: str) -> bool:
    return bool(INNER_STOP.search(text))


def is_cut_off(text: str) -> bool:
    return bool(ELLIPSIS.search(text[-8:]))


def length_in_words(text: str) -> int:
    unspaced = 0 if text.isascii() else len(UNSPACED.findall(text))
    return len(text.split()) + unspaced // LETTERS_A_WORD


def unwrapped(text: str) -> str:
    """In Chinese and Japanese, a line may break anywhere, and the break stands for no space."""
    return text if text.isascii() or "\n" not in text else UNSPACED_WRAP.sub("", text)
