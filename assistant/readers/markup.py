"""HTML as paragraphs of plain text."""

import re
from typing import Any

import lxml.etree
import lxml.html

BLOCK = re.compile(
    r"address|article|blockquote|center|d[dlt]|div|h[1-6r]|header|li|[ou]l|p|pre|section|table|tr"
)
NEVER_TEXT = lxml.etree.XPath(
    "//script|//style|//noscript|//template|//iframe|//object|//svg|//video|//audio|//button"
    "|//select|//nav|//head|//figcaption|//caption|//*[@hidden]|//sup[a]"
    "|//*[contains(@class, 'wp-caption') or contains(@class, 'feedflare')]"
)
BREAK = "\u2029"


def parse_html(html: str) -> Any:
    # As bytes, because lxml refuses a string that declares an encoding.
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = lxml.etree.fromstring(html.encode(errors="replace"), parser)
    return lxml.html.Element("html") if root is None else root


def html_text(html: str) -> str:
    """All the text of a fragment, such as a feed item, with a blank line between paragraphs."""
    root = parse_html(f"<body>{html}")
    unseen = set(NEVER_TEXT(root))
    parts = []
    walk = lxml.etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if BLOCK.fullmatch(element.tag):
            parts.append(BREAK)
        if event == "end":
            parts.append(_closing(element) + (element.tail or ""))
        elif element in unseen:
            walk.skip_subtree()
        else:
            parts.append(element.text or "")
    return join_paragraphs(_mend_breaks("".join(parts)).split(BREAK))


def join_paragraphs(paragraphs: list[str]) -> str:
    return "\n\n".join(filter(None, map(one_line, paragraphs)))


def one_line(text: str) -> str:
    return " ".join(text.split())


def _closing(element: Any) -> str:
    if element.tag == "br":
        return "\u2028"
    return " | " if element.tag in ("td", "th") and element.getnext() is not None else ""


def _mend_breaks(text: str) -> str:
    """A <br> ends a paragraph, unless it only wraps a sentence."""
    first, *others = text.split("\u2028")
    return first + "".join((" " if re.match(r"\s*[a-z]", o) else BREAK) + o for o in others)
