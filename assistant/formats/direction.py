"""A line of Arabic or Hebrew in reading order. A PDF holds it as drawn, from left to right."""

import re

import regex

RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}")
# Figures, and Latin words with what stands between them, run left to right in any line.
FIGURE = r"[$£€]?\d+(?:[.,:/٫٬]\d+)*"
EMBEDDED = regex.compile(
    rf"(?:{FIGURE})?\p{{Bidi_Class=L}}(?:[^\p{{Bidi_Class=R}}\p{{Bidi_Class=AL}}]*[\p{{Bidi_Class=L}}])?\d*"
    rf"|{FIGURE}(?:%(?!\S*\p{{Bidi_Class=AL}}))?"
)
MIRRORED = str.maketrans("()[]«»", ")(][»«")


def is_right_to_left(text: str) -> bool:
    if text.isascii():
        return False
    return len(RIGHT_TO_LEFT.findall(text)) > len(LEFT_TO_RIGHT.findall(text))


def runs_right_to_left(line: str, page_does: bool) -> bool:
    """A line of figures, or of mixed words, runs as its page does."""
    if page_does:
        return bool(RIGHT_TO_LEFT.search(line) or not LEFT_TO_RIGHT.search(line))
    return is_right_to_left(line)


def in_reading_order(pieces: list[str]) -> str:
    """pypdf turns each right-to-left piece round, but leaves the pieces in the order drawn."""
    drawn = "".join(piece[::-1] if RIGHT_TO_LEFT.search(piece) else piece for piece in pieces)
    line = EMBEDDED.sub(lambda run: run[0][::-1], drawn)[::-1]
    # Some writers give a bracket's shape, and others its meaning.
    first = re.search(r"[()\[\]«»]", line)
    is_mirrored = first and first[0] in ")]»" and line[first.start() - 1 : first.start()] in " "
    return str(line.translate(MIRRORED) if is_mirrored else line)
