"""Footnotes' marks and fractions that only a style sheet sets apart from the figure before them."""

import re
from itertools import islice
from typing import Any

from assistant.formats.superscripts import FRACTION

MARK = re.compile(r"[\[(]?(?:\d{1,3}|[*†‡§]{1,3}|[a-z]|[ivx]{2,4})[\])]?|↩\ufe0e?")
NAMED_MARK = re.compile(r"(?i)(?:foot|end|side)-?note|noteref|\bfn(?:ref)?(?![a-z])|\bcite[_-]")
ENDS_WORD = re.compile(r"[\w.,;:!?%”’\"»)。，、]")
DENOMINATOR = re.compile(r"(?i)(?<![a-z])den(?:om(?:inator)?)?(?![a-z])")
MOST_PARTS = 8  # of a mark or a fraction


def is_note_mark(element: Any, before: str) -> bool:
    """It is named so, or is a link that hangs on a word. "See table <a>3</a>" has no mark."""
    if not element.attrib or element.tag not in ("a", "span", "small", "button", "label"):
        return False
    if not MARK.fullmatch(mark := _opening(element).strip()):
        return False
    if NAMED_MARK.search(" ".join(element.attrib.values())[:1_000]):
        return bool(before) or "#" in element.get("href", "")
    link = element.get("href", "")
    is_attached = bool(ENDS_WORD.match(before)) and not _opening(element)[0].isspace()
    if "#" in link:  # Chinese sets no space before any figure
        return is_attached and (before.isascii() or not before.isalpha())
    return bool(link) and before.isdigit() and is_attached and not mark.isalpha()


def joint(element: Any, before: str) -> str:
    """What parts the element from a figure before it, as in 2 1/2."""
    if not before.isdigit():
        return ""
    names, parent = element.get("class", ""), element.getparent()
    if DENOMINATOR.search(names) or (parent.tag == "mfrac" and element.getprevious() is not None):
        return "/"
    after = element.getnext()
    ahead = _opening(element) + (element.tail or "") + ("" if after is None else _opening(after))
    is_stacked = after is not None and DENOMINATOR.search(after.get("class", ""))
    return " " if FRACTION.match(ahead) or is_stacked or "frac" in element.tag + names else ""


def _opening(element: Any) -> str:
    is_large = next(islice(element.iter(), MOST_PARTS, None), None) is not None
    return f"{element.text or ''}…"[:20] if is_large else str(element.text_content()[:20])
