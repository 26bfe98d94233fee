"""The one way from HTML to the paragraphs that a reader sees."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Any

import lxml.etree
import lxml.html

from assistant.errors import TooLargeError
from assistant.formats.idioms import spelt_out
from assistant.formats.limits import MAX_HTML_DEPTH, MAX_HTML_TAGS
from assistant.formats.note_marks import is_note_mark, joint
from assistant.formats.styles import apply_styles
from assistant.formats.superscripts import lowered, raised
from assistant.lang.punctuation import ends_sentence, unwrapped

BLOCKS = frozenset(
    """address article aside blockquote body center dd details dialog div dl dt fieldset figure
    footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main ol p pre section summary table tr
    ul""".split()
)
NEVER_TEXT = frozenset(
    """annotation audio canvas caption datalist del figcaption head iframe nav noscript object rp rt
    s script select strike style svg template textarea title video""".split()
)
NEVER_TEXT_CLASS = re.compile(r"wp-caption|feedflare")
LONGEST_CELL = 20  # that ends in a dot and is no sentence
FIRST_RUNS = 6
# Browsers read on after these, and libxml2 does not.
DOCUMENT_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Run:
    """Some words, and where the tree holds them."""

    text: str
    element: Any
    is_tail: bool = False
    link: str | None = None


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph."""

    text: str
    element: Any
    runs: tuple[Run, ...]

    @property
    def is_heading(self) -> bool:
        return self.element.tag in ("h1", "h2", "h3", "h4", "h5", "h6")

    @property
    def link(self) -> str | None:
        return next((run.link for run in self.runs if run.link is not None), None)

    @property
    def unlinked(self) -> str:
        return one_line("".join(run.text for run in self.runs if run.link is None))


def parse_html(html: str) -> Any:
    if html.count("<") > MAX_HTML_TAGS:
        raise TooLargeError(f"its markup is over the limit of {MAX_HTML_TAGS:,} tags")
    parser = lxml.html.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    # As bytes, because lxml refuses a string that declares an encoding.
    root = lxml.etree.fromstring(DOCUMENT_END.sub("", html).encode(errors="replace"), parser)
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
        raise TooLargeError(f"its tags are nested over the limit of {MAX_HTML_DEPTH:,} levels")
    return lxml.html.Element("html") if root is None else spelt_out(root)


def html_text(html: str) -> str:
    """All the text of a fragment, such as a feed item, with a blank line between paragraphs."""
    return "\n\n".join(block.text for block in html_blocks(html))


def html_blocks(html: str) -> list[Block]:
    root = parse_html(f"<body>{html}")
    apply_styles(root)
    return blocks_of(root)


def blocks_of(root: Any) -> list[Block]:
    writer = _Writer(root)
    walk = lxml.etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            writer.close(element)
        elif not writer.open(element):
            walk.skip_subtree()
    writer.end_block()
    return writer.blocks


def one_line(text: str) -> str:
    return " ".join(unwrapped(text).split())


class _Writer:
    def __init__(self, root: Any) -> None:
        self.blocks: list[Block] = []
        self._runs: list[Run] = []
        self._open = [root]
        self._links: list[str | None] = [None]
        self._line_breaks = 0

    def open(self, element: Any) -> bool:
        """Whether to go on to what is inside it."""
        tag = element.tag
        if tag in BLOCKS:
            self.end_block()
            self._open.append(element)
        elif tag == "a":
            self._links.append(element.get("href", self._links[-1]))
        if self._is_unseen(element) or is_note_mark(element, self._before):
            return False
        if tag in ("sup", "sub"):
            self._write(self._shifted(element), element)
            return False
        text = joint(element, self._before) + (element.text or "")
        self._write("“" * (tag == "q") + text, element)
        return True

    def close(self, element: Any) -> None:
        tag = element.tag
        if tag in BLOCKS:
            self.end_block()
            self._open.pop()
        elif tag == "a":
            self._links.pop()
        elif tag == "br":
            self._line_breaks += 1
        elif tag == "q":
            self._write("”", element)
        elif tag in ("td", "th") and element.getnext() is not None:
            self._end_cell(element)
        self._write(element.tail or "", element, is_tail=True)

    def end_block(self) -> None:
        while self._runs and not self._runs[-1].text.strip("| \t\r\n"):
            self._runs.pop()
        text = "".join(run.text for run in self._runs).replace("\xad", "")
        # Tables that only lay out a page leave their bars at the ends of its paragraphs.
        if text := one_line(text).strip("| "):
            self.blocks.append(Block(text, self._open[-1], tuple(self._runs)))
        self._runs, self._line_breaks = [], 0

    @property
    def _before(self) -> str:
        return self._runs[-1].text[-1] if self._runs and not self._line_breaks else ""

    def _write(self, text: str, element: Any, is_tail: bool = False) -> None:
        if not text or (text.isspace() and (self._line_breaks or not self._runs)):
            return
        if self._line_breaks == 1 and text.lstrip()[0].islower():  # it only wraps a sentence
            text, self._line_breaks = f" {text}", 0
        elif self._line_breaks:
            self.end_block()
        self._runs.append(Run(text, element, is_tail, self._links[-1]))

    def _end_cell(self, cell: Any) -> None:
        """A table that holds sentences lays out a page, and each of its cells is a paragraph."""
        sides = [*(run.text for run in self._runs[-1:]), cell.getnext().text or ""]
        if self._runs and self._runs[-1].link is not None:  # a menu, beside the page's text
            sides += islice(cell.getnext().itertext(), FIRST_RUNS)
        if any(len(text) > LONGEST_CELL and ends_sentence(text) for text in map(str.strip, sides)):
            self.end_block()
        else:
            self._write(" | ", cell)

    def _is_unseen(self, element: Any) -> bool:
        if element.tag == "button":  # in a sentence, it is a word that opens a note
            return not (self._runs and (element.tail or "").strip())
        return element.tag in NEVER_TEXT or bool(NEVER_TEXT_CLASS.search(element.get("class", "")))

    def _shifted(self, element: Any) -> str:
        text = element.text_content()
        if element.tag == "sub":
            return lowered(self._before, text)
        is_linked = element.find(".//a") is not None or element.getparent().tag == "a"
        if is_linked and not text.strip().isalpha():  # to a footnote
            return ""
        return raised(self._before, text, element.tail or "")
