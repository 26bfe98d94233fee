"""What belongs to an article though it lies outside its body's box: its lead, and quoted posts."""

import re

from assistant.formats.markup import Block
from assistant.formats.outline import Outline, is_prose
from assistant.lang.en.boilerplate import is_credit, is_note, only_names
from assistant.lang.punctuation import length_in_words

LEAD_CLASS = re.compile(
    r"(?i)stand-?first|sub-?(?:title|head)|strap|summary|excerpt|abstract|intro|teaser|chap[eoô]"
    r"|vorspann|entradilla|bajada|sommario|ingress|perex|(?<![a-z])(?:lead|lede|dec?k)(?![a-z])"
)
NO_LEAD_CLASS = re.compile(r"(?i)author|byline|\bbio|disclos|disclaim|share|social|audio|video")
QUOTED_POST = "ancestor-or-self::blockquote[contains(@class, 'twitter-')]"
BYLINE = re.compile(r"(?:By|Von|Par|Por) [A-Z]\w+ [A-Z]|(?:Updated|Published|Posted)\b.{0,30}\d")
SHORTEST = 6  # words
REACH = 12  # paragraphs below the headline


def with_outskirts(page: Outline) -> list[int]:
    if not (sentences := page.sentences):
        return page.article
    inside = range(sentences[0], sentences[-1])
    quoted = (n for n in inside if _is_quoted_post(page.blocks[n]))
    return sorted({*_standfirsts(page, sentences[0]), *page.article, *quoted})


def _is_quoted_post(block: Block) -> bool:
    return bool(block.element.xpath(QUOTED_POST))


def _standfirsts(page: Outline, first: int) -> list[int]:
    """Those that the body does not repeat."""
    if page.headline is None:
        return []
    body = " ".join(page.blocks[n].text for n in page.article[:REACH])
    found: dict[str, int] = {}
    for n in range(page.headline + 1, min(first, page.headline + REACH)):
        if (
            n not in page.aside
            and _is_lead(page, n)
            and page.blocks[n].text.rstrip(".…") not in body
        ):
            found.setdefault(page.blocks[n].text, n)  # a page may have one for each size of screen
    return list(found.values())


def _is_lead(page: Outline, number: int) -> bool:
    block = page.blocks[number]
    text, boxes = block.text, [block.element, *block.element.iterancestors()]
    headline = page.blocks[page.headline or 0].element
    around = set(headline.iterancestors())
    own = [box for box in boxes if box not in around]
    names = " ".join(f"{box.get('class', '')} {box.get('id', '')}" for box in own)
    is_beside = headline.getparent() in boxes[:3] or any(box.tag == "header" for box in boxes)
    if any(box.tag == "figure" for box in own) or NO_LEAD_CLASS.search(names) or BYLINE.match(text):
        return False
    if length_in_words(text) < SHORTEST or not block.unlinked or is_credit(text) or is_note(text):
        return False
    is_stated = not (text.isascii() and only_names(text))
    return (is_prose(block) and is_beside) or (bool(LEAD_CLASS.search(names)) and is_stated)
