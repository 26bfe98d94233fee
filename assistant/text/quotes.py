"""How much of each sentence is quotation, including quotations that span sentences."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.articles import Sentence

MARK = re.compile(r'["“”„«»]')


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
    marks = [mark.start() for mark in MARK.finditer(text) if not _is_inches(text, mark.start())]
    if not marks:
        return Quoting(float(inside), "" if inside else text, inside, inside)
    starts_inside = not _opens(text, marks[0])
    pieces = [text[a + 1 : b] for a, b in zip([-1, *marks], [*marks, len(text)], strict=True)]
    outside = " ".join(pieces[starts_inside::2])
    ends_inside = starts_inside != bool(len(marks) % 2)
    return Quoting(max(0, 1 - len(outside) / len(text)), outside, starts_inside, ends_inside)


def balance_quotes(text: str, quotes: Quoting) -> str:
    """Mark both ends of a quotation that began in an earlier sentence or ends in a later one."""
    opening, closing = "“”" if re.search("[“”]", text) else '""'
    return opening * quotes.starts_inside + text + closing * quotes.ends_inside


def _opens(text: str, at: int) -> bool:
    return at == 0 or (text[at - 1] in " ([—–-:" and text[at + 1 : at + 2].strip() != "")


def _is_inches(text: str, at: int) -> bool:
    return text[at - 1 : at].isdigit() and text.count('"') == 1
