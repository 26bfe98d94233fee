"""The article in a web page, without the page around it."""

import re
from typing import Any
from urllib.parse import urlsplit

import trafilatura

from assistant.articles import Article
from assistant.errors import BadInputError
from assistant.readers.dates import date_if_clear
from assistant.readers.files import File, Reading, checked
from assistant.readers.limits import MAX_PAGE_BYTES
from assistant.readers.links import web_address
from assistant.readers.markup import join_paragraphs, one_line, parse_html

FURNITURE = ["//figcaption"]
PUBLISHED = (
    "//meta[@property='article:published_time' or @name='article:published_time'"
    " or @itemprop='datePublished']/@content | //time[@itemprop='datePublished']/@datetime"
)
PUBLISHED_IN_SCRIPT = re.compile(r'"datePublished"\s*:\s*"([^"]{8,40})"')
FEED_LINKS = (
    "//link[contains(@rel, 'alternate') or @rel='feed'][contains(@type, 'rss') or "
    "contains(@type, 'atom') or contains(@type, 'feed+json') or "
    "(@type='application/json' and not(contains(@href, 'wp-json')))]/@href"
)
FEED_LIKE = re.compile(r"(?i)[/.](rss|atom|feed)(\.xml|\.json|/)?$")


def read_page(file: File) -> Reading:
    yield page_article(file.text(MAX_PAGE_BYTES, "the page"), address=file.path)


def page_article(html: str, url: str = "", address: str = "") -> Article:
    tree = parse_html(html)
    published = _published(tree)
    found: Any = trafilatura.bare_extraction(
        tree,
        url=url or None,
        fast=True,
        include_comments=False,
        with_metadata=True,
        # Searching harder would date an undated page by its copyright line.
        date_extraction_params={"extensive_search": False, "original_date": True},
        prune_xpath=FURNITURE,
    )
    if found is None:
        raise BadInputError("the page has no article; it may need a browser to load its text")
    url = url or web_address(found.url or "")
    outlet = found.sitename or (urlsplit(url).hostname or "").removeprefix("www.")
    title = _without_outlet(found.title or "", outlet)
    paragraphs = [p for p in found.text.split("\n") if one_line(p) != title]
    return checked(
        Article(
            join_paragraphs(paragraphs),
            title,
            published or found.date,
            url,
            outlet,
            address=address,
        )
    )


def feed_links(html: str, url: str) -> list[str]:
    """The feeds that a page declares, then its links that look like feeds."""
    tree = parse_html(html)
    base = web_address("".join(tree.xpath("//base/@href")[:1]), url) or url
    links = tree.xpath(FEED_LINKS) + list(filter(FEED_LIKE.search, tree.xpath("//a/@href")))
    addresses = dict.fromkeys(filter(None, (web_address(link, base) for link in links)))
    return sorted(addresses, key=lambda address: "comments" in address)


def _published(tree: Any) -> str | None:
    """The moment of publication, where the page states one; trafilatura gives only the day."""
    scripts = " ".join(tree.xpath("//script[@type='application/ld+json']/text()"))
    stated = tree.xpath(PUBLISHED) + PUBLISHED_IN_SCRIPT.findall(scripts)
    return next(filter(None, map(date_if_clear, stated[:5])), None)


def _without_outlet(title: str, outlet: str) -> str:
    return one_line(re.sub(rf"(?i) [-–—|·] {re.escape(outlet)}$", "", title))
