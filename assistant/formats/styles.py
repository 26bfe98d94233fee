"""What a page's attributes and styles do to its words: hide, strike, raise or part them."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from assistant.formats.folds import folded_parts

EFFECT = re.compile(
    r"(?i)(?<![\w-])(?:(?P<hidden>display\s*:\s*none|visibility\s*:\s*hidden)"
    r"|(?P<struck>text-decoration(?:-line)?\s*:[\w\s]{0,30}line-through)"
    r"|(?P<sup>vertical-align\s*:\s*super)|(?P<sub>vertical-align\s*:\s*sub)"
    r"|(?P<shown>display\s*:))"
)
# Classes that say what they do, for style sheets that are in another file.
NAMED_EFFECT = re.compile(
    r"(?i)(?P<hidden>tooltip-?(?:text|content)|hover-?card|rollover\S{0,30}block|sr-only"
    r"|screen-reader|visually-?hidden)"
    r"|(?<!\S)(?:(?P<struck>(?:text-decoration-)?line-through|strike-?through)"
    r"|(?P<sup>sup(?:erscript)?))(?!\S)"
)
COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
SIMPLE_SELECTOR = re.compile(r"\s*(\w*)([.#][\w-]+)\s*")
PROPERTY = re.compile("display|visibility|line-through|vertical-align")

Sheet = dict[str, dict[str, str]]  # the effect by ".class" or "#id", and by tag


def apply_styles(root: Any, spare: Callable[[Any], bool] = lambda _: False) -> None:
    """Empties what is hidden or struck out, unless `spare` says that a script would show it."""
    sheet = _sheet(root)
    named = cache(lambda names: (found := NAMED_EFFECT.search(names)) and found.lastgroup)
    folded = folded_parts(root)
    for element in root.xpath("//body//*[@class or @style or @hidden or @id]"):
        names = element.get("class", "")
        effect = named(names) or _own_effect(element) or _sheet_effect(element, sheet)
        if element in folded and not named(names) and (effect == "hidden" or "more" in names):
            _unfold(element)
        elif effect == "struck" or (effect == "hidden" and not spare(element)):
            element.clear(keep_tail=True)
        elif effect in ("sup", "sub") and element.tag == "span":
            element.tag = effect


def _unfold(element: Any) -> None:
    element.attrib.clear()  # "read-more" also names boxes of links
    dots = element.getprevious()
    if dots is not None and not len(dots) and (dots.text or "").strip() in ("...", "…"):
        dots.text = None


def _own_effect(element: Any) -> str:
    if element.get("hidden", "until-found") != "until-found":
        return "hidden"
    return _effect(style) if (style := element.get("style")) else ""


def _sheet_effect(element: Any, sheet: Sheet) -> str:
    if not sheet:
        return ""
    names = [f"#{element.get('id')}", *(f".{name}" for name in element.get("class", "").split())]
    rules = [sheet[name] for name in names if name in sheet]
    effects = {rule.get(tag, "") for rule in rules for tag in ("", element.tag)}
    # Paragraphs that a style sheet hides are most often folded away behind "Show more".
    if "shown" in effects or ("hidden" in effects and next(element.iter("p"), None) is not None):
        effects.discard("hidden")
    return _strongest(effects) if effects else ""


def _sheet(root: Any) -> Sheet:
    """Of the rules that name one class or id, and hold on any screen."""
    sheet: Sheet = {}
    for style in root.xpath("//style[not(@media='print' or ancestor::noscript)]/text()"):
        depth = 0
        for rule in COMMENT.sub("", style).split("}"):
            *heads, declarations = rule.split("{")
            depth = max(depth + len(heads), 1) - 1
            if not heads or not PROPERTY.search(declarations):
                continue
            selectors, effect = heads[-1].rpartition(";")[2].split(","), _effect(declarations)
            for found in filter(None, map(SIMPLE_SELECTOR.fullmatch, selectors)):
                rules = sheet.setdefault(found[2], {})
                if effect and (not depth or (effect, rules.get(found[1])) == ("shown", "hidden")):
                    rules[found[1]] = effect
    return sheet


def _effect(declarations: str) -> str:
    return _strongest({found.lastgroup or "" for found in EFFECT.finditer(declarations)})


def _strongest(effects: set[str]) -> str:
    return next((e for e in ("hidden", "struck", "sup", "sub", "shown") if e in effects), "")
