"""A feed's items as articles: whose words each one is, and where it is cited."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from urllib.parse import urldefrag, urlsplit

from assistant.articles import Article
from assistant.errors import BadInputError
from assistant.readers.dates import date_if_clear
from assistant.readers.feed_formats import Channel, Entry, parse_channel
from assistant.readers.files import File, Reading, Skipped, checked
from assistant.readers.limits import MAX_FEED_BYTES, MAX_TITLE_CHARACTERS
from assistant.readers.links import same_site, site_of, unwrapped, web_address, without_password
from assistant.readers.markup import html_text
from assistant.readers.records import digest, language_code
from assistant.readers.teasers import trimmed

SHORTEST_FULL_TEXT = 600
SPONSORED_LABEL = re.compile(
    r"(?i)\W*(sponsor(ed)?( post| content)?|advertisement|advertorial|paid (post|content)"
    r"|partner content|anzeige)\s*($|[\]):|–—]|- )"
)
SPONSORED_TITLE_END = re.compile(r"(?i)[\[(]sponsor(ed)?( post| content)?[\])]$")
SPONSORED_OPENING = re.compile(
    r"(?i)(my|our|many) thanks to .{1,80} for (\w+ ){0,2}sponsoring"
    r"|this (post|article|week.s \w+) is (sponsored|brought to you) by|sponsored by "
)


@dataclass(frozen=True, slots=True)
class Item:
    key: str  # stays the same when the item is edited or its date is bumped
    digest: str  # changes when its words do
    article: Article
    teaser: bool  # the whole article is at `article.url`, on the publisher's own site


@dataclass(frozen=True, slots=True)
class Feed:
    title: str
    items: tuple[Item, ...]
    skipped: tuple[Skipped, ...]


@dataclass(frozen=True, slots=True)
class Publisher:
    name: str
    home: str
    base: str  # of relative links
    sites: frozenset[str]
    language: str  # for items too short to tell it from

    def owns(self, address: str) -> bool:
        return any(same_site(site_of(address), site) for site in self.sites)


def read_feed(file: File) -> Reading:
    feed = parse_feed(file.text(MAX_FEED_BYTES, "the feed"), file.url)
    yield from (item.article for item in feed.items)
    yield from feed.skipped


def parse_feed(text: str, url: str = "") -> Feed:
    channel = parse_channel(text)
    publisher = _publisher(channel, url)
    items, skipped = [], []
    for number, entry in enumerate(channel.entries, 1):
        try:
            items.append(_item(entry, publisher))
        except BadInputError as error:
            skipped.append(Skipped(str(error), f"item {number}"))
    return Feed(publisher.name, _told_apart(items), tuple(skipped))


def apart_from_link(item: Item) -> Item:
    """For an item whose link other items have too, so that it cannot be its identity."""
    article = replace(item.article, address=f"item:{digest(item.article.url, item.key)}")
    return replace(item, article=article, teaser=False)


def _publisher(channel: Channel, url: str) -> Publisher:
    url = without_password(url).partition("?")[0]  # secrets must not pass into relative links
    home = web_address(channel.site, url)
    sites = {site_of(home), site_of(url)}
    # A feed may name one domain and publish under another.
    linked = Counter(site_of(web_address(entry.link)) for entry in channel.entries)
    sites |= {site for site, n in linked.items() if n >= max(5, 0.8 * len(channel.entries))}
    name = channel.title[:MAX_TITLE_CHARACTERS] or site_of(home or url)
    # Blog engines declare English unless they are told otherwise.
    language = language_code(channel.language).replace("en", "")
    return Publisher(name, home, url or home, frozenset(sites), language)


def _item(entry: Entry, publisher: Publisher) -> Item:
    text = html_text(entry.html)
    # A post with no title is short and loosely punctuated by nature.
    text, partial = trimmed(text, short=bool(entry.title) and len(text) < SHORTEST_FULL_TEXT)
    if _is_sponsored(entry, text):
        raise BadInputError("a sponsor's post")
    link = unwrapped(web_address(entry.link, publisher.base))
    comment_page = _page_of_comment(entry, link, publisher, partial)
    url = comment_page or link
    key = digest(entry.id or link or digest(entry.title, text))
    headline_only = not re.search(r"\w", text) or _only_repeats_title(text, entry)
    article = Article(
        text=entry.title if headline_only else text,
        title=entry.title,
        date=date_if_clear(entry.date),
        url=url,
        outlet=_outlet(entry, url, publisher),
        language=publisher.language if len(text) < SHORTEST_FULL_TEXT else "",
        address=_address(url, key, entry.title or text, publisher),
        headline_only=headline_only,
    )
    teaser = partial and not (article.address or comment_page or entry.has_media)
    words = digest(article.title, article.text, link.partition("?")[0])
    return Item(key, words, checked(article), teaser)


def _outlet(entry: Entry, url: str, publisher: Publisher) -> str:
    """An aggregator credits the outlet, or wraps the link to it."""
    if publisher.owns(url):
        return publisher.name
    wrapped = url != web_address(entry.link, publisher.base)
    return entry.source or (site_of(url) if wrapped else publisher.name)


def _address(url: str, key: str, title: str, publisher: Publisher) -> str:
    """Empty where the item's link is its identity."""
    if not url or url == publisher.home:
        return f"item:{digest(publisher.base, publisher.name, key)}"
    if publisher.owns(url):
        return ""
    # Words about another site's page must never pass for a new version of that page.
    page, anchor = urldefrag(url)
    return f"{page}#{digest(anchor, title)}"


def _page_of_comment(entry: Entry, link: str, publisher: Publisher, partial: bool) -> str:
    """Where an item comments on the page that it links to: the publisher's page for it."""
    for permalink in map(web_address, entry.other_links):
        if publisher.owns(permalink) and _lies_elsewhere(link, permalink, publisher.home):
            return permalink
    quotes_it = "<blockquote" in entry.html or (link in entry.html and not partial)
    return publisher.home if link and quotes_it and not publisher.owns(link) else ""


def _lies_elsewhere(link: str, permalink: str, home: str) -> bool:
    """On another site than the permalink, or outside the folder that holds the blog."""
    folder = urlsplit(home).path.rstrip("/")
    inside = [urlsplit(address).path.startswith(folder) for address in (permalink, link)]
    return not same_site(site_of(link), site_of(permalink)) or inside == [True, False]


def _is_sponsored(entry: Entry, text: str) -> bool:
    return bool(
        any(map(SPONSORED_LABEL.match, (entry.title, text[:40], *entry.categories)))
        or SPONSORED_TITLE_END.search(entry.title)
        or SPONSORED_OPENING.match(text)
    )


def _only_repeats_title(text: str, entry: Entry) -> bool:
    """Google News gives the headline and the outlet's name as the description."""
    words = set(re.findall(r"\w+", f"{entry.title} {entry.source}"))
    return not text.endswith(".") and set(re.findall(r"\w+", text)) <= words


def _told_apart(items: list[Item]) -> tuple[Item, ...]:
    """Some feeds give every item one id, one link, or anchors in one page."""
    items = list({(item.key, item.digest): item for item in items}.values())
    keys = Counter(item.key for item in items)
    links = Counter(item.article.url for item in items)
    pages = Counter(urldefrag(item.article.url).url for item in items)

    def apart(item: Item) -> Item:
        url = item.article.url
        if keys[item.key] > 1:
            item = replace(item, key=digest(item.key, item.digest))
            if item.article.address.startswith("item:"):
                return apart_from_link(item)
        if links[url] > 1 and not item.article.address:
            return apart_from_link(item)
        return replace(item, teaser=False) if pages[urldefrag(url).url] > 1 else item

    return tuple(map(apart, items))
