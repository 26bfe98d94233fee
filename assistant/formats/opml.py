"""Lists of feeds, in and out."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from xml.etree import ElementTree

import listparser

from assistant.errors import BadInputError, TooLargeError
from assistant.formats.limits import MAX_FEEDS


@dataclass(frozen=True, slots=True)
class Subscription:
    url: str
    title: str = ""
    collection: str = ""


def is_opml(text: str) -> bool:
    return bool(re.search(r"<opml[\s>]", text[:4000], re.IGNORECASE))


def parse_opml(text: str) -> list[Subscription]:
    """A feed's collection is its innermost folder, or its category."""
    if not is_opml(text):
        raise BadInputError("not an OPML list of feeds")
    # As ASCII, since listparser hands bytes to an HTML parser that takes them for Latin-1.
    feeds = listparser.parse(text.encode("ascii", "xmlcharrefreplace")).feeds
    if not feeds:
        raise BadInputError("the OPML list names no feed")
    if len(feeds) > MAX_FEEDS:
        raise TooLargeError(f"the OPML list is over the limit of {MAX_FEEDS:,} feeds")
    return [
        Subscription(
            feed.url, html.unescape(feed.title), feed.categories[-1][-1] if feed.categories else ""
        )
        for feed in feeds
    ]


def write_opml(subscriptions: Iterable[Subscription]) -> str:
    root = ElementTree.Element("opml", version="2.0")
    ElementTree.SubElement(ElementTree.SubElement(root, "head"), "title").text = "Tidings feeds"
    folders = {"": ElementTree.SubElement(root, "body")}
    for feed in subscriptions:
        if feed.collection not in folders:
            name = _printable(feed.collection)
            folders[feed.collection] = ElementTree.SubElement(folders[""], "outline", text=name)
        title = _printable(feed.title or feed.url)
        attributes = {"type": "rss", "text": title, "title": title, "xmlUrl": _printable(feed.url)}
        ElementTree.SubElement(folders[feed.collection], "outline", attributes)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _printable(text: str) -> str:
    """XML has no way to write a control code."""
    return re.sub(r"[\x00-\x1f\ufffe\uffff]", "", text)
