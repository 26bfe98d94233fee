"""What trafilatura lets through of a page's furniture: captions, offers and links to elsewhere."""

import re
from typing import Any

BOX_CLASS = re.compile(
    r"caption|credit|newsletter|sign-?up|consent|cookie|gdpr|promo(?!t)|advert|sponsor|read-?more"
    r"|print-?only|related",
    re.IGNORECASE,
)
UNSEEN_CLASS = re.compile(
    r"(?i)tooltip-?(text|content)|hover-?card|rollover.*block|sr-only|screen-reader|visually-?hidden"
)
# Pages also put such words in the class of a box that holds the whole article.
LONGEST_BOX = 1_000
POINTER = re.compile(
    r"(?i)\W*(?:(?:related|read more|read also|also read|see also|watch|more|source)\s?:"
    r"|also on |you may also like|most read|(?:click|tap) here|sign up (?:for|to)|subscribe to"
    r"|follow (?:us|.{0,60} on (?:twitter|facebook|instagram))|like this story|advertisement$"
    r"|(?:additional )?reporting by|write to .{0,60}@|this copy is for|we use cookies)"
)
CLOSED = re.compile(r"[.!?…:。！？][\"'”’»)]*$")
LONGEST_LABEL = 12  # words


def remove_boxes(tree: Any) -> None:
    whole = sum(len(p.text_content()) for p in tree.iter("p"))
    for element in tree.xpath(
        "//body//*[@class or @id or self::figcaption or self::p or self::li]"
    ):
        if _is_box(element, whole) or _is_only_a_link(element):
            element.drop_tree()


def without_pointers(paragraphs: list[str]) -> list[str]:
    """Nor the labels that are left at the end, once the lists under them are gone."""
    kept = [paragraph for paragraph in paragraphs if not POINTER.match(paragraph)]
    last = max((n for n, paragraph in enumerate(kept) if not _is_label(paragraph)), default=None)
    return kept if last is None else kept[: last + 1]


def _is_box(element: Any, whole: int) -> bool:
    if element.tag == "figcaption":
        return True
    names = f"{element.get('class', '')} {element.get('id', '')}"
    if not UNSEEN_CLASS.search(names) and (not BOX_CLASS.search(names) or _in_sentence(element)):
        return False
    prose = sum(len(p.text_content()) for p in element.iter("p"))
    return prose <= whole / 2 and len(" ".join(element.text_content().split())) < LONGEST_BOX


def _in_sentence(element: Any) -> bool:
    """Words that the reader sees in a sentence stay, whatever their class."""
    paragraph = next(element.iterancestors("p"), None)
    return paragraph is not None and paragraph.text_content() != element.text_content()


def _is_only_a_link(element: Any) -> bool:
    if element.tag not in ("p", "li") or element.find(".//a") is None:
        return False
    linked = "".join(element.xpath(".//a//text()")).strip()
    return linked == element.text_content().strip() != "" and not linked.endswith(".")


def _is_label(paragraph: str) -> bool:
    return len(paragraph.split()) <= LONGEST_LABEL and not CLOSED.search(paragraph[-6:])
