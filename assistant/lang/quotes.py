"""How much of each sentence is quotation, including quotations that span sentences."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.articles import Sentence

# Hebrew writes its acronyms with a quotation mark before their last letter.
MARK = re.compile(r'["“”„«»「」『』](?!(?<=[א-ת].)[א-ת]\b)')
PAIRS = ("“”", "„“", "«»", "»«", "「」", "『』")


@dataclass(frozen=True, slots=True)
class Quoting:
    share: float
    outside: str  # the reporter's own words
    starts_inside: bool = False
    ends_inside: bool = False


def quoting(sentences: Sequence[Sentence]) -> list[Quoting]:
    """A paragraph's end closes a quotation, since each paragraph of a long one reopens it."""
    found: list[Quoting] = []
    for at, sentence in enumerate(sentences):
        continues = at > 0 and sentences[at - 1].paragraph == sentence.paragraph
        found.append(read_quotes(sentence.text, continues and found[-1].ends_inside))
    return found


def read_quotes(text: str, inside: bool = False) -> Quoting:
    marks = [mark.start() for mark in MARK.finditer(text)]
    if text.count('"') == 1:  # after a figure, it stands for inches
        marks = [at for at in marks if not text[at - 1 : at].isdigit()]
    if not marks:
        return Quoting(float(inside), "" if inside else text, inside, inside)
    starts_inside = not _opens(text, marks[0], inside)
    pieces = [text[a + 1 : b] for a, b in zip([-1, *marks], [*marks, len(text)], strict=True)]
    outside = " ".join(pieces[starts_inside::2])
    ends_inside = starts_inside != bool(len(marks) % 2)
    return Quoting(max(0, 1 - len(outside) / len(text)), outside, starts_inside, ends_inside)


def balance_quotes(text: str, quotes: Quoting) -> str:
    """Mark both ends of a quotation that began in an earlier sentence or ends in a later one."""
    if not (quotes.starts_inside or quotes.ends_inside):
        return text
    # The pair that the sentence's own unmatched mark belongs to.
    marks = MARK.findall(text) or ['"']
    side, mark = (1, marks[0]) if quotes.starts_inside else (0, marks[-1])
    pair = next((pair for pair in PAIRS if pair[side] == mark), '""')
    return pair[0] * quotes.starts_inside + text + pair[1] * quotes.ends_inside


def _opens(text: str, at: int, inside: bool) -> bool:
    """By the spaces around the mark, since languages turn the same marks different ways."""
    before, mark, after = text[at - 1 : at], text[at], text[at + 1 : at + 2]
    if at == 0 or (before in " ([—–-:" and after.strip()):
        return True
    is_spaced = before == after == " "
    is_unspaced = not before.isascii() and not before.isspace() and after.isalnum()
    if is_spaced or is_unspaced or (before in "'’" and after.isalnum()):
        if mark == '"':
            return is_unspaced and not inside
        return unicodedata.category(mark) in ("Pi", "Ps")
    return mark in "„「『"
