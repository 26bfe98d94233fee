"""Roundabout ways to hide, raise or caption words, rewritten as the plain ones."""

import re
from itertools import islice
from typing import Any

# Each takes words out of sight and leaves them to screen readers.
OUT_OF_SIGHT = re.compile(
    r"""(?ix) (?<![\w-]) (?:
        clip \s*:\s* rect\( (?: [01](?:px)? [\s,]{0,3} ){4} \)
      | clip-path \s*:\s* inset\( (?:50|100)% \)
      | (?: left | top | text-indent ) \s*:\s* -\d{3}(?:\d{1,3}px|\d{0,3}r?em) )"""
)
NO_SIZE = re.compile(r"(?i)(?<![\w-])font-size\s*:\s*0(?:px|pt|r?em)?\s*(?:[;!]|$)")
LIFTED = re.compile(
    r"(?i)(?<![\w-])(?:top\s*:\s*-0?\.[3-7]\d{0,3}r?em|font-variant-position\s*:\s*super)"
)
UNSEEN_CLASS = re.compile(r"(?i)off-?screen|assistive-?text|show-for-sr|element-invisible|a11y-hid")
CAPTION_CLASS = re.compile(r"(?i)(?<!has-)(?<!with-)(?<!no-)(?:caption|credit|cutline)s?(?!\S)")
LONGEST_CAPTION = 600
MOST_CAPTION_PARTS = 12


def spelt_out(root: Any) -> Any:
    _spell_out_styles(root)
    _spell_out_classes(root)
    for power in root.xpath("//msup/*[2]"):
        power.tag = "sup"
    return root


def _spell_out_styles(root: Any) -> None:
    for sheet in root.iter("style"):
        sheet.text = plain_style(sheet.text or "")
    for element in root.xpath("//*[@style]"):
        style = element.get("style")
        # Mail gives its boxes no size, and each paragraph in them its own.
        if OUT_OF_SIGHT.search(style) or (NO_SIZE.search(style) and not len(element)):
            element.set("hidden", "")
        elif LIFTED.search(style) and element.tag == "span":
            element.tag = "sup"


def _spell_out_classes(root: Any) -> None:
    captions = []
    for element in root.xpath("//body//*[@class]"):
        names = element.get("class")
        if UNSEEN_CLASS.search(names) and not len(element):
            element.set("hidden", "")
        elif "align-super" in names and element.tag == "span":
            element.tag = "sup"
        elif CAPTION_CLASS.search(names) and _stands_alone(element):
            captions.append(element)
    if captions:
        _hide_captions(root, captions)


def plain_style(sheet: str) -> str:
    sheet = re.sub(r"[\0-\x08\x0b-\x1f\ufffe\uffff]", " ", sheet)
    return LIFTED.sub("vertical-align:super", OUT_OF_SIGHT.sub("display:none", sheet))


def _stands_alone(element: Any) -> bool:
    """Outside any sentence, and with few parts."""
    before = element.getprevious()
    beside = (element.getparent().text if before is None else before.tail, element.tail)
    is_small = next(islice(element.iter(), MOST_CAPTION_PARTS, None), None) is None
    return is_small and not any(text and text.strip() for text in beside)


def _hide_captions(root: Any, named: list[Any]) -> None:
    """Those that stand by a picture, unless they are all that a post says."""
    pictured: set[Any] = set()
    for box in root.iter("img"):
        while box is not None and box not in pictured:
            pictured.add(box)
            box = box.getparent()

    def is_pictured(element: Any) -> bool:
        return not pictured.isdisjoint(
            (element, element.getprevious(), element.getparent().getprevious())
        )

    captions = [each for each in named if is_pictured(each) and _length(each) <= LONGEST_CAPTION]
    if sum(map(_length, captions)) < sum(map(_length, root.iter("body"))):
        for caption in captions:
            caption.set("hidden", "")


def _length(element: Any) -> int:
    return len("".join(element.text_content().split()))
