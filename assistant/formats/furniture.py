"""What stands around an article: captions, galleries, offers, notices and links to elsewhere."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from assistant.formats.markup import NEVER_TEXT, Block, one_line
from assistant.formats.styles import apply_styles
from assistant.lang.en.boilerplate import is_note, only_names, speaks_to_reader
from assistant.lang.punctuation import (
    ends_sentence,
    ends_statement,
    holds_sentence,
    length_in_words,
)

BOX_CLASS = re.compile(
    r"caption|credit|newsletter|sign-?up|consent|cookie|gdpr|promo(?!t)|advert|sponsor|read-?more"
    r"|print-?only|related",
    re.IGNORECASE,
)
GALLERY_CLASS = re.compile(r"(?i)gall?er[iíy]|slide(?:show|r)|carousel|lightbox|swiper|diaporama")
CONSENT_CLASS = re.compile(r"(?i)consent|cookie|gdpr|onetrust|didomi|\bcmp\b")
BOX_CLASSES = (BOX_CLASS, GALLERY_CLASS, CONSENT_CLASS)
SLIDE_NUMBER = re.compile(r"(?:\w+ )?\d{1,3} ?(?:/|[^\W\d]{2,3}) ?\d{1,3}")  # 1/8, Bild 1 von 8
# Pages also put such words in the class of a box that holds the whole article.
LONGEST_BOX = 1_000
WHOLE_PAGE = 0.85  # of its prose: a page hides that much only until its scripts have run
POINTER = re.compile(
    r"(?i)\W*+(?:(?:related|read more|read also|also read|see also|watch|more|source)\s?:"
    r"|also on |you may also like|most read|like this story|write to .{0,60}@|this copy is for)"
)
EDITORS_NOTE = re.compile(r"(?i)\W*+(?:this (?:story|article|post)|note|editor|eds?:)")
LONGEST_LABEL = 6  # words
LONGEST_NOTE = 400  # characters
NOTICE = re.compile(r"(?i)cookie|javascript|çerez|eväste|ciastecz|куки|クッキー|쿠키|كوكيز")
SELF_REFERENCE = re.compile(r"(?i)\bthis (?:web ?)?site\b")
LONGEST_NOTICE = 1_500
LONGEST_CONSENT_FORM = 6_000


def remove_boxes(tree: Any) -> None:
    """And what is hidden."""
    text, prose = _sizes(tree)
    headed = {box for headline in tree.xpath("(//h1)[position() < 9]") for box in _up(headline)}
    whole = WHOLE_PAGE * prose[tree]
    apply_styles(tree, spare=lambda element: prose[element] > whole)
    is_suspect = cache(lambda names: any(c.search(names) for c in BOX_CLASSES))
    for element in tree.xpath("//body//*[@class or @id or @role or self::dialog]"):
        names = _names(element)
        if not is_suspect(names) and not _is_dialog(element):
            continue
        if _is_overlay(element) and element not in headed:
            is_box = text[element] < LONGEST_NOTICE and element.find(".//article") is None
        elif GALLERY_CLASS.search(names.partition(" ")[0]) and element not in headed:
            is_box = prose[element] <= whole  # or it is the story
        elif BOX_CLASS.search(names) or GALLERY_CLASS.search(names):
            is_box = prose[element] <= prose[tree] / 2 and text[element] < LONGEST_BOX
        else:
            continue
        if is_box and not _in_sentence(element, text):
            element.clear(keep_tail=True)
    slides = [slide for slide in _numbered_slides(tree, text) if slide not in headed]
    if sum(prose[slide] for slide in slides) <= prose[tree] / 2:
        for slide in slides:
            slide.clear(keep_tail=True)


def without_pointers(blocks: Sequence[Block]) -> list[Block]:
    """Nor the labels that are left at the end, once the lists under them are gone."""
    kept = [block for block in blocks if not _is_pointer(block)]
    last = max((n for n, block in enumerate(kept) if not _is_label(block)), default=None)
    return kept if last is None else kept[: last + 1]


def is_only_a_link(block: Block) -> bool:
    return block.link is not None and not block.unlinked and not ends_statement(block.text)


def is_notice(text: str, block: Block, tree: Any) -> bool:
    """Whether the page only asks for consent or scripts, and is no report about them."""
    addresses_reader = bool(SELF_REFERENCE.search(text)) or speaks_to_reader(text)
    has_article = tree.xpath("boolean(//article)")
    asks = tree.xpath("boolean(//*[self::button or self::input])")
    if asks and not has_article and any(map(_is_overlay, _up(block.element))):
        return len(text) < LONGEST_CONSENT_FORM and (addresses_reader or bool(NOTICE.search(text)))
    if len(text) > LONGEST_NOTICE:
        return False
    if not NOTICE.search(text):  # it may still put a choice to the reader, and say nothing else
        has_choice = block.element.xpath("count(..//button | ..//input[@type='submit']) > 1")
        return has_choice and not has_article and all(map(speaks_to_reader, text.split("\n\n")))
    if has_article:  # a report may go on to advise its readers, but does not open so
        lead = text.partition("\n")[0]
        return bool(SELF_REFERENCE.search(lead)) or speaks_to_reader(lead)
    return addresses_reader or tree.find(".//h1") is None or asks


def _sizes(tree: Any) -> tuple[Counter[Any], Counter[Any]]:
    """The characters in each element, and those of them that are in paragraphs."""
    text: Counter[Any] = Counter()
    prose: Counter[Any] = Counter()
    for element in reversed(list(tree.iter())):
        if element.tag in NEVER_TEXT:
            text[element] = 0
        elif element.text:
            text[element] += len(element.text.strip())
        if element.tag == "p":
            prose[element] = text[element]
        parent = element.getparent()
        text[parent] += text[element] + len((element.tail or "").strip())
        prose[parent] += prose[element]
    return text, prose


def _up(element: Any) -> list[Any]:
    return [element, *element.iterancestors()]


def _in_sentence(element: Any, text: Counter[Any]) -> bool:
    """Words that the reader sees in a sentence stay, whatever their class."""
    paragraph = next(element.iterancestors("p"), None)
    return paragraph is not None and text[paragraph] > text[element]


def _is_dialog(element: Any) -> bool:
    return element.tag == "dialog" or element.get("role") in ("dialog", "alertdialog")


def _is_overlay(element: Any) -> bool:
    is_named = element.tag in ("div", "section") and CONSENT_CLASS.search(_names(element))
    return _is_dialog(element) or bool(is_named)


def _names(element: Any) -> str:
    return f"{element.get('class', '')} {element.get('id', '')}".strip()


def _numbered_slides(tree: Any, text: Counter[Any]) -> list[Any]:
    """Boxes side by side that each hold a number such as 2/8."""
    boxes: dict[Any, None] = {}
    for box in tree.iter():
        is_number = 2 < text[box] < 20 and SLIDE_NUMBER.fullmatch(one_line(box.text or ""))
        if is_number and box.tag != "td" and not _in_sentence(box, text):
            while box is not None and box not in boxes and text[box] < LONGEST_BOX:
                boxes[box] = None
                box = box.getparent()
    alike = Counter((box.getparent(), box.tag) for box in boxes if box.tag != "article")
    return [box for box in boxes if alike[box.getparent(), box.tag] > 1]


def _is_pointer(block: Block) -> bool:
    """News is dropped for no opening word alone: "Also on Monday, a court jailed him."."""
    text = block.text
    if block.link is not None and not ends_statement(text):
        label = block.unlinked
        if (not label and not block.is_heading) or (label[-1:] in (":", "：") and len(label) < 30):
            return True
    if len(text) > LONGEST_NOTE or EDITORS_NOTE.match(text):
        return False
    if pointer := POINTER.match(text):
        is_bare = len(block.unlinked) <= pointer.end() + 1
    elif is_note(text):
        is_bare = only_names(text)
    else:
        return False
    return is_bare or not ends_sentence(text) or speaks_to_reader(text)


def _is_label(block: Block) -> bool:
    if holds_sentence(block.text) or block.text[-1] in "…:" or block.element.tag in ("li", "tr"):
        return False
    return block.is_heading or length_in_words(block.text) <= LONGEST_LABEL
