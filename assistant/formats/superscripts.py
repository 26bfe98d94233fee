"""Raised and lowered text as plain text, so that it never joins the figure before it."""

import re

RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
NUMBER = re.compile(r"[-+−–]?[0-9]+")
NOTE_MARKS = re.compile(r"[\d*†‡][\d*†‡,– ]*|[a-z]")
BRACKETED = re.compile(r"\[[^\[\]]*\]")
FRACTION = re.compile(r"\d{1,3} ?[/⁄] ?\d")
AFTER_A_CLAUSE = re.compile(r"[.,;:!?”’\"»。，、]")


def raised(before: str, text: str, after: str = "") -> str:
    """10⁶, km², 1st and 4 1/2; nothing for a footnote's mark, which would hide a full stop."""
    mark, follows_figure = text.strip(), before[-1:].isdigit()
    if FRACTION.match(mark + after[:3]) or (mark.isdigit() and after[:1] in ("/", "⁄")):
        return " " * follows_figure + text
    if BRACKETED.fullmatch(mark) or (
        AFTER_A_CLAUSE.match(before[-1:]) and NOTE_MARKS.fullmatch(mark)
    ):
        return " " * text[-1:].isspace()
    if NUMBER.fullmatch(mark):
        return text.translate(RAISED)
    return f"^{text}" if follows_figure and re.match(r"[-−]?\d", mark) else text


def lowered(before: str, text: str) -> str:
    """CO2 is written so in plain text too."""
    return text.translate(LOWERED) if before[-1:].isdigit() else text
