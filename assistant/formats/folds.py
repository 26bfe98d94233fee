"""Text that a page folds away, for its reader to open with a click."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from assistant.lang.punctuation import holds_sentence, length_in_words

CONTROLS = (
    "//*[self::button or self::label or @onclick or @role='button' or @aria-controls"
    " or self::a[not(@href) or starts-with(@href, '#') or starts-with(@href, 'javascript:')]]"
)
MORE = re.compile(
    r"""(?ix) \W* (?: (?:read|show|see|view|load)\ (?:the\ )?(?:more|on|all|rest|full|whole)
    | (?:continue|keep)\ reading | expand | more | (?:story|article)\ continues
    | weiterlesen | mehr\ (?:lesen|anzeigen) | lire\ la\ suite | (?:voir|lire)\ plus
    | (?:leer|ver)\ más | seguir\ leyendo | le(?:r|ia)\ mais | leggi\ (?:tutto|di\ più)
    | lees\ (?:meer|verder) | читать\ (?:далее|полностью) | 続きを(?:読む|見る) | (?:展开|阅读)全文
    | 더\ ?보기 ) (?:\ (?:story|article|text|post))? \W*"""
)
POINTERS = ("aria-controls", "href", "data-target", "data-bs-target")
MOST_CONTROLS = 500
SHORTEST = 5  # words


def folded_parts(root: Any) -> set[Any]:
    """What a "Read more" button names or stands beside, and the panels of an accordion."""
    controls = root.xpath(CONTROLS)[:MOST_CONTROLS]
    ids = {element.get("id"): element for element in root.xpath("//*[@id]")} if controls else {}
    found: set[Any] = set()
    for control in controls:
        names = (control.get(pointer, "").lstrip("#") for pointer in POINTERS)
        named = [ids[name] for name in names if name in ids]
        if MORE.fullmatch(_opening(control)[:60]):
            found.update(named or _beside(control))
        elif control.get("aria-expanded") and next(control.iterancestors("p"), None) is None:
            found.update(part for part in named if part.find("p") is not None)
    return {part for part in found if _is_prose(_opening(part))}


def _beside(control: Any) -> Iterator[Any]:
    if len(box := control.getparent()) == 1 and not (box.text or "").strip():
        control = box
    before = control.getprevious()
    for neighbour in (before, control.getnext()):
        if neighbour is not None:
            yield neighbour
    if before is not None and len(before) and not (before[-1].tail or "").strip():
        yield before[-1]  # the end of the paragraph above


def _opening(element: Any) -> str:
    return " ".join(" ".join(islice(element.itertext(), 40)).split())


def _is_prose(text: str) -> bool:
    return holds_sentence(text) and length_in_words(text) >= SHORTEST
