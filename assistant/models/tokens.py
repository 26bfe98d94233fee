"""A sentence's tokens, split as the Universal Dependencies treebanks split them."""

import re

from assistant.lang.en.spelling import CLITIC, PREFIX
from assistant.lang.languages import ENGLISH

Span = tuple[int, int]

LETTER = r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963])"  # \w leaves out combining marks
WHOLE = r"""
      (?:https?://|www\.)\S*[\w/] | \w[\w.]{0,60}@\w+(?:\.\w+)+
    | (?:[^\W\d_]\.){2,} | \d+(?:[.,:/]\d+)+
    | \.{2,} | -{2,} | `` | ''
"""
# The text is one sentence, so a full stop with more words to come ends an abbreviation.
ABBREVIATION = r"[^\W\d_]{1,6}\.(?=[,;:)]*\s+[(\"“]?\w|['’]s\b)"
ENGLISH_TOKEN = re.compile(
    rf"""{WHOLE} | {ABBREVIATION} | (?<=[\w.]){CLITIC} | can(?=not\b) | [a-z]{{1,2}}\$
    | (?:{PREFIX})?(?:(?!{CLITIC})(?:{LETTER}|(?<=\w)[&.'’](?={LETTER})))+
    | \S""",
    re.VERBOSE | re.IGNORECASE,
)
OTHER_TOKEN = re.compile(
    rf"{WHOLE} | {ABBREVIATION} | {LETTER}+(?:-{LETTER}+)*(?:['’](?={LETTER}))? | \S", re.VERBOSE
)
PLAIN = {"``": '"', "''": '"', "“": '"', "”": '"', "‘": "'", "—": "--", "–": "-", "…": "..."}


def plain(token: str) -> str:
    """Without typographic marks, of which the treebanks have few."""
    return PLAIN.get(token, token).replace("’", "'")


def token_spans(text: str, language: str) -> list[Span]:
    pattern = ENGLISH_TOKEN if language == ENGLISH else OTHER_TOKEN
    return [token.span() for token in pattern.finditer(text)]
