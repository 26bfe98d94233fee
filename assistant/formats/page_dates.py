"""The day of a page's article, and not of a sidebar's or of an event that it tells of."""

import re

from assistant.formats.dates import date_if_clear
from assistant.formats.markup import Block
from assistant.formats.outline import Outline
from assistant.lang.en.boilerplate import EVENT_LABEL, only_names
from assistant.lang.punctuation import ends_sentence, length_in_words

DAY = re.compile(
    r"(?:令和|平成|民[國国] ?)?[\d元]{1,4} ?[年년] ?\d\d? ?[月월] ?\d\d? ?[日일]"
    r"|\d{4}[./-] ?\d\d?[./-] ?\d\d?|\d\d?[./-] ?\d\d?[./-] ?\d{4}"
    r"|\d\d?(?:\.|[a-z]{2})? (?:de |of )?[^\s\d]{3,12} (?:de )?\d{4}"
    r"|[^\W\d]{3,9}\.? \d\d?(?:[a-z]{2})?,? \d{4}"
)
DATE_CLASS = re.compile(r"(?i)dat(?:e|um|a\b)|time|publi|post|byline|meta|fecha")
FIELD = re.compile(r"\w{2}(?<![\d日일])[:：]|\d:\d\d")  # a label or a time, beside the day
PUBLICATION_LABEL = re.compile(
    r"(?i)publi|pubbli|post|updat|a[ck]tuali|veröffentlicht|опубликов|\b(?:by|von|par|por|door)\b"
)
LONGEST_STAMP = 200
LONGEST_LABEL = 2  # words: "Published on"
NEAR = 4  # paragraphs


def shown_date(page: Outline) -> str | None:
    """From a line under the headline, or else just above it or just after the text."""
    if not (sentences := page.sentences or page.article):
        return None
    top = sentences[0] if page.headline is None else page.headline
    under = range(top, min(sentences[0], top + 5 * NEAR))
    after_standfirst, after_text = (range(n, n + NEAR) for n in (sentences[0], sentences[-1]))
    for numbers in (under, range(top - NEAR, top), after_standfirst, after_text):
        blocks = [page.blocks[n] for n in numbers if _is_the_articles(page, n, top)]
        if dates := [date for block in blocks for date in _dates_in(block)]:
            return min(dates)  # the others are those of its updates
    return None


def below_date(blocks: list[Block]) -> list[Block]:
    """A date line may end in a dot, as a sentence does. Several are the stamps of a live blog."""
    stamps = [n for n, block in enumerate(blocks) if _is_stamp(block)]
    is_head = len(stamps) == 1 < len(blocks) and stamps[0] < 2
    return [block for n, block in enumerate(blocks) if not (is_head and n in stamps)]


def _is_stamp(block: Block) -> bool:
    text = block.text
    if len(text) > LONGEST_STAMP or block.is_heading or not DAY.search(text):
        return False
    holders = [block.element, *(run.element for run in block.runs[:1] if not run.is_tail)]
    is_marked = any(e.tag == "time" or DATE_CLASS.search(e.get("class", "")) for e in holders)
    words = re.findall(r"[^\W\d]{4,}", DAY.sub("", text))
    is_bare = len(words) <= 1 + LONGEST_LABEL * bool(PUBLICATION_LABEL.match(text))
    return is_marked and is_bare and not EVENT_LABEL.search(text)


def _is_the_articles(page: Outline, number: int, top: int) -> bool:
    if not 0 <= number < len(page.blocks) or number in page.aside:
        return False
    if top <= number <= page.article[-1]:
        return True
    if article := list(page.blocks[top].element.iterancestors("article")):
        element = page.blocks[number].element
        return article[0] in (element, *element.iterancestors("article"))
    # A date beside a link is that of the page linked to.
    return all(block.link is None for block in page.blocks[max(0, number - 1) : number + 1])


def _dates_in(block: Block) -> list[str]:
    if len(block.text) > LONGEST_STAMP or block.element.tag == "h1":
        return []
    inner = [run.element for run in block.runs if not run.is_tail]
    elements = [block.element, *inner, *(element.getparent() for element in inner)]
    times = [element for element in elements if element.tag in ("time", "abbr")][:4]
    untimed = (run.text for run in block.runs if run.is_tail or run.element not in times)
    rest = re.sub(r"[\W\d]+", " ", DAY.sub("", "".join(untimed)))
    is_marked = times or any(DATE_CLASS.search(element.get("class", "")) for element in elements)
    is_labelled = is_marked or FIELD.search(block.text)
    is_byline = is_labelled and only_names(rest) and not ends_sentence(block.text)
    if length_in_words(rest) > LONGEST_LABEL and not is_byline:
        return []
    is_sentence = ends_sentence(block.text) and re.search(r"\w{3}", rest)
    if (is_sentence or EVENT_LABEL.search(rest)) and not PUBLICATION_LABEL.search(rest):
        return []
    stated = (date_if_clear(time.get("datetime") or time.get("title", "")) for time in times)
    written = map(date_if_clear, DAY.findall(block.text)[:2])
    return list(filter(None, stated)) or list(filter(None, written))
