"""The article in a web page, without the page around it."""

import re
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

import lxml.etree
import lxml.html
import trafilatura

from assistant.articles import Article
from assistant.errors import BadInputError
from assistant.formats.dates import date_if_clear
from assistant.formats.files import File, Reading, Sequel, checked
from assistant.formats.furniture import is_notice, remove_boxes, without_pointers
from assistant.formats.idioms import plain_style
from assistant.formats.inline import title_text
from assistant.formats.limits import MAX_PAGE_BYTES
from assistant.formats.links import next_page, web_address
from assistant.formats.listings import is_list_of_cards, is_stand_in
from assistant.formats.markup import one_line, parse_html
from assistant.formats.markup_structure import structured
from assistant.formats.outline import Outline, outline
from assistant.formats.outskirts import with_outskirts
from assistant.formats.own_links import remove_pagers, unlink_posts
from assistant.formats.page_dates import below_date, shown_date
from assistant.formats.stated_dates import declared_date, other_date, remove_stated_dates

METADATA = "self::meta or self::link or self::script[@type='application/ld+json']"


def read_page(file: File, sheets: Mapping[str, str] | None = None) -> Reading:
    """`sheets` are the style sheets that were saved with it, by their addresses."""
    tree = parse_html(file.text(MAX_PAGE_BYTES, "the page"))
    if sheets:
        _embed(tree, dict(sheets), file.url)
    url = file.url or _own_address(tree)
    sequel = next_page(tree, url)
    _strip_sides(tree)
    declared, undeclared, head = declared_date(tree), other_date(tree), _head(tree)
    unlink_posts(tree)
    remove_pagers(tree)
    remove_boxes(tree)
    page = outline(tree, url)
    found = _metadata(head, page, url)
    outlet = found.sitename or (urlsplit(url).hostname or "").removeprefix("www.")
    title = _without_outlet(title_text(found.title or ""), outlet)
    body = _body(page, title)
    text = body.text
    may_be_notice = page.article and not declared
    if not text or (may_be_notice and is_notice(text, page.blocks[page.article[-1]], tree)):
        raise BadInputError("the page has no article; it may need a browser to load its text")
    if may_be_notice and is_stand_in(text, title, tree):
        raise BadInputError("the page has no article, only a check for robots or a site's notice")
    if not declared and (page.lists_other_pages or is_list_of_cards(page, tree)):
        raise BadInputError("the page only lists other articles; add those, or follow the site")
    date = declared or shown_date(page) or date_if_clear(found.date or "") or undeclared
    yield checked(replace(body, title=title, date=date, url=url, outlet=outlet, address=file.path))
    if sequel:
        yield Sequel(f"only the first page was read; the article goes on at {sequel}", link=sequel)


def _embed(tree: Any, sheets: dict[str, str], url: str) -> None:
    for link in tree.xpath("//link[@rel='stylesheet'][@href]"):
        sheet = sheets.pop(web_address(link.get("href"), url) or link.get("href"), "")
        link.tag, link.text = "style", plain_style(sheet)


def _body(page: Outline, title: str) -> Article:
    if page.unshown:
        return Article("\n\n".join(filter(None, map(one_line, page.unshown.split("\n")))))
    others = (block for n, block in enumerate(page.blocks) if n not in page.chapters)
    headlines = {title, *(block.text for block in others if block.element.tag == "h1")}
    blocks = [page.blocks[n] for n in with_outskirts(page)]
    return structured(below_date([b for b in without_pointers(blocks) if b.text not in headlines]))


def _head(tree: Any) -> Any:
    """The page's statements about itself, without the body that has other articles' dates."""
    root = lxml.html.document_fromstring("<html><head></head><body></body></html>")
    wanted = f"//*[{METADATA} or self::title]"
    root.head.extend(map(deepcopy, tree.xpath(wanted)))
    for element in root.head:
        element.tail = None
    remove_stated_dates(root)
    return root


def _strip_sides(tree: Any) -> None:
    """Much of a page is these, and every later step would walk through them."""
    for unclosed in tree.xpath("(//h1)[1]/ancestor::*[self::nav or self::aside][.//p]"):
        unclosed.tag = "div"
    for script in tree.xpath("//script[not(@type='application/ld+json')]"):
        script.text = None
    lxml.etree.strip_elements(tree, "aside", "nav", "svg", "select", with_tail=False)


def _own_address(tree: Any) -> str:
    stated = tree.xpath("//meta[@property='og:url']/@content")
    stated += tree.xpath("//link[@rel='canonical']/@href")
    return next(filter(None, map(web_address, stated)), "")


def _metadata(head: Any, page: Outline, url: str) -> Any:
    if page.headline is not None:
        headline = lxml.html.Element("h1")
        headline.text = re.sub(r"[\0-\x1f\ufffe\uffff]", "", page.blocks[page.headline].text)
        head.body.append(headline)
    # Searching harder would date an undated page by its copyright line.
    dating = {"extensive_search": False, "original_date": True}
    return trafilatura.extract_metadata(head, url or None, dating, extensive=False)


def _without_outlet(title: str, outlet: str) -> str:
    return one_line(re.sub(rf"(?i) [-–—|·] {re.escape(outlet[:200])}$", "", title))
