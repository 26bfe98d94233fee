"""Addresses as feeds and pages give them."""

import re
from typing import Any
from urllib.parse import parse_qsl, urljoin, urlsplit

from assistant.formats.markup import parse_html

DESTINATION = re.compile(r"(?i)url|u|q|to|target|dest|destination|redirect|link")
MAX_WRAPPERS = 3
FEED_LINKS = (
    "//link[contains(@rel, 'alternate') or @rel='feed'][contains(@type, 'rss') or "
    "contains(@type, 'atom') or contains(@type, 'feed+json') or "
    "(@type='application/json' and not(contains(@href, 'wp-json')))]/@href"
)
PAGE_NUMBER = re.compile(
    r"(?i)(?P<name>[/?&_,-](?:pag(?:e|ina)?|pg|seite|strona|sayfa|paged)[=/_-]?|[?&]p=|[/_,-])"
    r"(?P<number>\d\d?)(?:\.s?html?|/)?(?:[&#]|$)"
)
FEED_LIKE = re.compile(r"(?i)[/.](rss|atom|feed)(\.xml|\.json|/)?$")


def web_address(link: str, base: str = "") -> str:
    """The link made absolute; empty unless it is http or https."""
    try:
        address = urljoin(base, link.strip()) if link.strip() else ""
        parts = urlsplit(address)
    except ValueError:
        return ""
    return address if parts.scheme in ("http", "https") and parts.hostname else ""


def unwrapped(address: str) -> str:
    """The real address, where a redirector such as google.com/url?url=… carries it."""
    for _ in range(MAX_WRAPPERS):
        parameters = parse_qsl(urlsplit(address).query)
        inner = (web_address(value) for name, value in parameters if DESTINATION.fullmatch(name))
        address = next(filter(None, inner), address)
    return address


def site_of(address: str) -> str:
    return urlsplit(address).netloc.rpartition("@")[2].lower().removeprefix("www.")


def same_site(one: str, other: str) -> bool:
    """Of two sites: whether they are the same, or one is a subdomain of the other."""
    return bool(one and other) and (f".{one}".endswith(f".{other}") or other.endswith(f".{one}"))


def without_password(address: str) -> str:
    return re.sub(r"^(\w+://)[^/?#]*@", r"\1", address)


def next_page(tree: Any, url: str, number: int = 2) -> str:
    """The link to that page of the article at `url`. Blogs also mark the next post as "next"."""
    stem, wanted = re.sub(r"(?:\.s?html?|/)$", "", urlsplit(url).path), str(number)
    for element in tree.xpath("//*[self::a or self::link][contains(@href, $n)]", n=wanted):
        link = element.get("href").strip()[:2_000]
        numbers = [found for found in PAGE_NUMBER.finditer(link) if found["number"] == wanted]
        if not numbers or "comment" in link:
            continue
        address = web_address(link, url)
        is_named = len(numbers[0]["name"]) > 1
        is_next = "next" in element.get("rel", "").split() or (element.text or "").strip() == wanted
        if stem:
            is_sequel = urlsplit(address).path.startswith(stem) and (is_named or is_next)
        else:
            is_sequel = is_next or (is_named and "//" not in link)
        if is_sequel and not (url and site_of(address) != site_of(url)):
            return address or link
    return ""


def feed_links(html: str, url: str) -> list[str]:
    """The feeds that a page declares, then its links that look like feeds."""
    tree = parse_html(html)
    base = web_address("".join(tree.xpath("//base/@href")[:1]), url) or url
    links = tree.xpath(FEED_LINKS) + list(filter(FEED_LIKE.search, tree.xpath("//a/@href")))
    addresses = dict.fromkeys(filter(None, (web_address(link, base) for link in links)))
    return sorted(addresses, key=lambda address: "comments" in address)
