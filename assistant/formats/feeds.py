"""A feed's items as articles: whose words each one is, and where it is cited."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from urllib.parse import urldefrag, urlsplit

from assistant.articles import Article
from assistant.dates import moment
from assistant.errors import BadInputError
from assistant.formats.dates import date_if_clear
from assistant.formats.feed_formats import Entry, parse_channel
from assistant.formats.files import File, Reading, Skipped, checked
from assistant.formats.inline import post_text
from assistant.formats.limits import MAX_FEED_BYTES
from assistant.formats.links import same_site, site_of, unwrapped, web_address, without_password
from assistant.formats.openings import without_headline
from assistant.formats.publishers import Publisher, publisher_of, without_own_base
from assistant.formats.records import digest
from assistant.formats.secrets import secrets_of
from assistant.formats.sponsors import is_sponsored
from assistant.formats.teasers import trimmed
from assistant.lang.punctuation import ends_statement
from assistant.revisions.permalinks import Span
from assistant.revisions.resemblance import Evidence, revises

SHORTEST_FULL_TEXT = 600


@dataclass(frozen=True, slots=True)
class Item:
    key: str  # stays the same when the item is edited or its date is bumped
    digest: str  # changes when its words do
    article: Article
    teaser: bool  # the whole article is at `page`, on the publisher's own site
    page: str  # its link as the feed gives it, with any secret: to be fetched, and never shown
    updated: str  # when it last changed, or else its date; empty if it has neither
    has_id: bool  # of its own, beside its link


@dataclass(frozen=True, slots=True)
class Feed:
    title: str
    items: tuple[Item, ...]
    skipped: tuple[Skipped, ...]
    front_page: str  # its address, if links were withheld that it might show to be public


def read_feed(file: File) -> Reading:
    feed = parse_feed(file.text(MAX_FEED_BYTES, "the feed"), file.url)
    yield from (item.article for item in feed.items)
    yield from feed.skipped


def parse_feed(text: str, url: str = "", front_page: str = "", aliases: Iterable[str] = ()) -> Feed:
    """`front_page` is the markup of its site's. `aliases` are addresses that redirect to it."""
    channel = parse_channel(without_own_base(text, url))
    secrets = reduce(or_, (secrets_of(known, channel, front_page) for known in {url, *aliases}))
    publisher = publisher_of(channel, url, secrets)
    items, skipped = [], []
    for number, entry in enumerate(channel.entries, 1):
        try:
            items.append((_item(entry, publisher), entry.updated or entry.date))
        except BadInputError as error:
            skipped.append(Skipped(str(error), f"item {number}"))
    withheld = next((item.page for item, _ in items if publisher.withholds(item.page)), "")
    front = without_password(web_address("/", withheld)) if publisher.owns(withheld) else ""
    return Feed(publisher.name, _told_apart(_latest(items)), tuple(skipped), front)


def apart_from_link(item: Item) -> Item:
    """For an item whose link other items have too, so that it cannot be its identity."""
    article = replace(item.article, address=f"item:{digest(item.article.url, item.key)}")
    return replace(item, article=article, teaser=False)


def _item(entry: Entry, publisher: Publisher) -> Item:
    whole = without_headline(max(map(post_text, entry.bodies), key=len), entry.title)
    # A post with no title is short and loosely punctuated by nature.
    text, partial = trimmed(whole, short=bool(entry.title) and len(whole) < SHORTEST_FULL_TEXT)
    if is_sponsored(entry, text):
        raise BadInputError("a sponsor's post")
    link = unwrapped(publisher.resolve(entry.link))
    comment_page = _page_of_comment(entry, link, publisher, partial)
    url = comment_page or link
    # These are only hashed, so they may hold what a citation must not.
    private_link = unwrapped(web_address(entry.link, publisher.base))
    key = digest(entry.id or private_link or digest(entry.title, text))
    headline_only = not re.search(r"\w", text) or _only_repeats_title(text, entry)
    article = Article(
        text=entry.title if headline_only else text,
        title=entry.title,
        date=date_if_clear(entry.date) or date_if_clear(entry.updated),
        url=url,
        outlet=_outlet(entry, url, publisher),
        language=publisher.language if len(text) < SHORTEST_FULL_TEXT else "",
        address=_address(url, key, entry.title or text, publisher),
        headline_only=headline_only,
    )
    is_withheld = link == publisher.home != web_address(entry.link) and private_link
    has_page = not article.address or (is_withheld and publisher.owns(private_link))
    teaser = bool(partial and has_page and not (comment_page or entry.has_media))
    wording = digest(article.title, article.text, private_link.partition("?")[0])
    updated = date_if_clear(entry.updated) or article.date or ""
    has_id = entry.id not in ("", web_address(entry.link))
    article = publisher.secrets.out_of(article)
    return Item(
        key,
        wording,
        checked(article),
        teaser,
        private_link,
        updated,
        has_id,
    )


def _outlet(entry: Entry, url: str, publisher: Publisher) -> str:
    """An aggregator credits the outlet, or wraps the link to it."""
    if publisher.owns(url):
        return publisher.name
    wrapped = url != publisher.resolve(entry.link)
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
    for permalink in map(publisher.resolve, filter(web_address, entry.other_links)):
        if publisher.owns(permalink) and _lies_elsewhere(link, permalink, publisher.home):
            return permalink
    quotes_it = any("<blockquote" in b or (link in b and not partial) for b in entry.bodies)
    return publisher.home if link and quotes_it and not publisher.owns(link) else ""


def _lies_elsewhere(link: str, permalink: str, home: str) -> bool:
    """On another site than the permalink, or outside the folder that holds the blog."""
    folder = urlsplit(home).path.rstrip("/")
    inside = [urlsplit(address).path.startswith(folder) for address in (permalink, link)]
    return not same_site(site_of(link), site_of(permalink)) or inside == [True, False]


def _only_repeats_title(text: str, entry: Entry) -> bool:
    """Google News gives the headline and the outlet's name as the description."""
    given = set(re.findall(r"\w+", f"{entry.title} {entry.source}"))
    return not ends_statement(text) and set(re.findall(r"\w+", text)) <= given


def _latest(dated: list[tuple[Item, str]]) -> list[Item]:
    """A feed may list two versions of one entry. Others give one id to all of their entries."""
    by_key: dict[str, list[tuple[Item, str]]] = {}
    for item, date in dated:
        by_key.setdefault(item.key, []).append((item, date))
    overtaken = set()
    for versions in (versions for versions in by_key.values() if len(versions) > 1):
        times = [moment(date_if_clear(date) or "1600-01-01") for _, date in versions]
        if len(versions) == 2 or len(set(times)) == len(versions):
            newest, _ = versions[times.index(max(times))]  # on a tie, the one listed first
            older = (item for item, _ in versions if item is not newest)
            is_own = newest.has_id and len({item.article.title for item, _ in versions}) == 1
            span = Span.DAY if is_own else Span.DATE
            overtaken |= {id(item) for item in older if _is_version(item, newest, span)}
    return [item for item, _ in dated if id(item) not in overtaken]


def _is_version(older: Item, newer: Item, span: Span) -> bool:
    is_shared = older.article.url != newer.article.url
    is_batched = older.updated == newer.updated
    evidence = Evidence(Span.NONE if is_shared else span, is_shared, is_batched)
    return revises(newer.article, older.article, evidence)


def _told_apart(items: list[Item]) -> tuple[Item, ...]:
    """Some feeds give every item one id, one link, or anchors in one page."""
    items = list({(item.key, item.digest): item for item in items}.values())
    keys = Counter(item.key for item in items)
    links = Counter(item.article.url for item in items)
    pages = Counter(urldefrag(item.page).url for item in items)

    def apart(item: Item) -> Item:
        url = item.article.url
        if keys[item.key] > 1:
            item = replace(item, key=digest(item.key, item.digest))
            if item.article.address.startswith("item:"):
                return apart_from_link(item)
        if links[url] > 1 and not item.article.address:
            return apart_from_link(item)
        return replace(item, teaser=False) if pages[urldefrag(item.page).url] > 1 else item

    return tuple(map(apart, items))
