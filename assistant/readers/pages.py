"""The article in a web page, without the page around it."""

import re
from typing import Any
from urllib.parse import urlsplit

import trafilatura

from assistant.articles import Article
from assistant.errors import BadInputError
from assistant.readers.dates import date_if_clear
from assistant.readers.files import File, Reading, checked
from assistant.readers.furniture import remove_boxes, without_pointers
from assistant.readers.limits import MAX_PAGE_BYTES
from assistant.readers.links import web_address
from assistant.readers.markup import join_paragraphs, one_line, parse_html

PUBLISHED = (
    "//meta[@property='article:published_time' or @name='article:published_time'"
    " or @itemprop='datePublished']/@content | //time[@itemprop='datePublished']/@datetime"
)
PUBLISHED_IN_SCRIPT = re.compile(r'"datePublished"\s*:\s*"([^"]{8,40})"')


def read_page(file: File) -> Reading:
    tree = parse_html(file.text(MAX_PAGE_BYTES, "the page"))
    published = _published(tree)
    headings = {one_line(h1.text_content()) for h1 in tree.iter("h1")}
    remove_boxes(tree)
    found: Any = trafilatura.bare_extraction(
        tree,
        url=file.url or None,
        fast=True,
        include_comments=False,
        with_metadata=True,
        # Searching harder would date an undated page by its copyright line.
        date_extraction_params={"extensive_search": False, "original_date": True},
    )
    if found is None:
        raise BadInputError("the page has no article; it may need a browser to load its text")
    url = file.url or web_address(found.url or "")
    outlet = found.sitename or (urlsplit(url).hostname or "").removeprefix("www.")
    title = _without_outlet(found.title or "", outlet)
    paragraphs = [p for p in map(one_line, found.text.split("\n")) if p not in {title, *headings}]
    yield checked(
        Article(
            join_paragraphs(without_pointers(paragraphs)),
            title,
            published or found.date,
            url,
            outlet,
            address=file.path,
        )
    )


def _published(tree: Any) -> str | None:
    """The moment of publication, where the page states one; trafilatura gives only the day."""
    scripts = " ".join(tree.xpath("//script[@type='application/ld+json']/text()"))
    stated = tree.xpath(PUBLISHED) + PUBLISHED_IN_SCRIPT.findall(scripts)
    return next(filter(None, map(date_if_clear, stated[:5])), None)


def _without_outlet(title: str, outlet: str) -> str:
    return one_line(re.sub(rf"(?i) [-–—|·] {re.escape(outlet)}$", "", title))
