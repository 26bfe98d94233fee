"""The steps of following and polling a feed that run in a worker."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from urllib.parse import unquote

from assistant.articles import Article
from assistant.dates import now
from assistant.engine import Engine
from assistant.formats.feed_formats import NotAFeedError, parse_channel
from assistant.formats.feeds import Item, apart_from_link, parse_feed
from assistant.formats.files import File, Sequel
from assistant.formats.links import feed_links
from assistant.formats.opml import Subscription, is_opml, parse_opml
from assistant.formats.records import digest
from assistant.formats.secrets import Secrets, secrets_of
from assistant.formats.teasers import LONGEST_STANDFIRST, completes, is_about
from assistant.library import (
    Feed,
    FeedItem,
    Library,
    Origin,
    Outcome,
    add,
    article_at,
    awaiting_pages,
    list_feed_items,
    record_feed_items,
)
from assistant.revisions.identity import address_key, is_page
from assistant.revisions.permalinks import Span
from assistant.stories.threads import Rule
from server.feeds.teasers import OtherPageError, Teaser, Update
from server.fetching.client import Download
from server.fetching.contents import articles_in, as_file


@dataclass(frozen=True, slots=True)
class Site:
    feed_links: list[str]


@dataclass(frozen=True, slots=True)
class Changes:
    """The items that are new, edited or dated anew, oldest first."""

    title: str
    updates: list[Update]
    teasers: list[Teaser]
    gap: bool
    front_page: str  # to be fetched, since some of them lack their links


def recognize(_engine: Engine, download: Download) -> list[Subscription] | Site | None:
    """None for a feed."""
    text = as_file(download).text()
    if is_opml(text):
        return parse_opml(text)
    try:
        parse_channel(text)
    except NotAFeedError:
        return Site(feed_links(text, download.url))
    return None


def subscriptions_in(_engine: Engine, opml: bytes) -> list[Subscription]:
    return parse_opml(File("", io.BytesIO(opml)).text())


def changes(library: Library, feed: Feed, download: Download, front: Download | None) -> Changes:
    front_page = (front.body or b"").decode(errors="replace") if front else ""
    parsed = parse_feed(
        as_file(download).text(), download.url, front_page, (feed.url, feed.given_url)
    )
    known = {delivery.key: delivery for delivery in list_feed_items(library, feed)}
    links = {delivery.link for delivery in known.values()}
    # Some feeds make up new ids at every fetch.
    by_words = {delivery.digest: delivery for delivery in known.values()}
    updates, teasers = [], []
    for item in reversed(parsed.items):
        before = known.get(item.key) or by_words.get(item.digest)
        if before and before.digest == item.digest:
            updates += _redated(library, feed, item, before)
            continue
        shares_link = not before.link if before else _link(item) in links
        if shares_link and not item.article.address:
            item = apart_from_link(item)
        if item.teaser:
            teasers.append(_teaser(library, feed, item, before))
        else:
            updates.append(Update(_delivery(item), item.article, _vouched(item, before)))
    overlap = any(item.key in known or item.digest in by_words for item in parsed.items)
    gap = bool(known and parsed.items and not overlap)
    wanted = parsed.front_page if updates or teasers else ""
    return Changes(parsed.title, updates, teasers, gap, wanted)


def awaited(library: Library, feed: Feed, limit: int) -> list[Teaser]:
    """The pages that are due. Those of articles that were removed are given up."""
    teasers, removed = [], []
    for delivery in awaiting_pages(library, feed, now(), limit):
        if not (article := article_at(library, feed, delivery.address)):
            removed.append(replace(delivery, page=""))
            continue
        # A corrected page may be shorter than it was.
        text = article.text[:LONGEST_STANDFIRST] if delivery.whole else article.text
        opening = replace(article, text=text, date=delivery.date or article.date, language="")
        opening = replace(opening, headings=(), tables=())
        teasers.append(Teaser(Update(delivery), opening, article if delivery.whole else None))
    record_feed_items(library, feed, removed)
    return teasers


def article_behind(engine: Engine, teaser: Teaser, page: Download) -> tuple[Article, str]:
    """With the link to its second page, if it has one."""
    found, *rest = articles_in(engine, page)
    if not isinstance(found, Article) or any(isinstance(entry, Article) for entry in rest):
        raise OtherPageError
    if _is_home(page.url) and not _is_home(teaser.unread.delivery.page):  # which lists it too
        raise OtherPageError
    if not is_about(found, teaser.opening):
        raise OtherPageError
    return found, next((entry.link for entry in rest if isinstance(entry, Sequel)), "")


def completed(_engine: Engine, feed: Feed, teaser: Teaser, found: Article) -> Article | None:
    """The article with its page's text, unless that is only what a paywall shows of it."""
    if not completes(found, teaser.opening) or _is_excerpt(found, teaser.held):
        return None
    whole = replace(
        teaser.opening.with_text_of(found),
        date=teaser.opening.date or found.date,
        headline_only=False,
    )
    return _secrets(feed, teaser.opening).out_of(whole)


def deliver(library: Library, feed: Feed, updates: Sequence[Update], rule: Rule) -> list[Outcome]:
    """Articles first: after a crash between the two writes, they are only duplicates."""
    articles = [replace(u.article, collection=feed.collection) for u in updates if u.article]
    vouched = {address_key(u.article): u.vouched for u in updates if u.article}
    receipts = add(library, articles, Origin(feed.owner, feed.id, vouched=vouched), now(), rule)
    record_feed_items(library, feed, [update.delivery for update in updates])
    return [receipt.status for receipt in receipts]


def _redated(library: Library, feed: Feed, item: Item, before: FeedItem) -> list[Update]:
    """A new date is all that a teaser shows of a correction to its page."""
    date = item.updated
    is_same_page = (
        item.teaser and before.link and (item.key == before.key or before.link == _link(item))
    )
    if not (is_same_page and date) or date == before.date:
        return []
    address = before.address or address_key(item.article)
    article = article_at(library, feed, address)
    delivery = replace(before, date=date, address=address)
    if article and before.date is None:
        delivery = replace(delivery, whole=article.text != item.article.text)
    if article and (before.date is not None or item.article.date != article.date):
        delivery = replace(delivery, page=item.page)
    return [Update(delivery)]


def _teaser(library: Library, feed: Feed, item: Item, before: FeedItem | None) -> Teaser:
    """While its page fails, an edited teaser does not take the place of its whole article."""
    opening, delivery = item.article, _delivery(item)
    if before and (before.whole or before.whole is None):
        article = article_at(library, feed, delivery.address)
        if article and completes(article, opening):
            retitled = (
                replace(article, title=opening.title) if opening.title != article.title else None
            )
            return Teaser(Update(replace(delivery, whole=True), retitled), opening, article)
        if before.whole and not article and before.address == delivery.address:  # it was removed
            return Teaser(Update(replace(delivery, whole=True)), opening)
    return Teaser(Update(delivery, opening, _vouched(item, before)), opening)


def _secrets(feed: Feed, opening: Article) -> Secrets:
    """The feed may not be at hand to explain a name, but the teaser's citation shows it public."""
    secrets = secrets_of(feed.url) | secrets_of(feed.given_url)
    cited = secrets_of(opening.url.partition("?")[0])
    public = {name for name in secrets.names if name in unquote(opening.url).lower()}
    return Secrets(secrets.keys - cited.keys, secrets.names - public)


def _vouched(item: Item, before: FeedItem | None) -> Span:
    return Span.DAY if before and item.has_id else Span.NONE


def _is_home(url: str) -> bool:
    return not is_page(Article("", url=url))


def _is_excerpt(page: Article, held: Article | None) -> bool:
    """As a paywall that went up later leaves, whatever its words and its language."""
    if not held:
        return False
    return len(page.text) < len(held.text) / 2 and page.text.partition("\n")[0] in held.text


def _delivery(item: Item) -> FeedItem:
    return FeedItem(
        item.key,
        item.digest,
        _link(item),
        item.updated,
        address_key(item.article),
        whole=not item.teaser,
        page=item.page if item.teaser else "",
    )


def _link(item: Item) -> str:
    return "" if item.article.address else digest(item.article.url)
