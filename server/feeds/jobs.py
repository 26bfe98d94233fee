"""The steps of following and polling that run in a worker, which alone loads the readers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.articles import Article
from assistant.dates import now
from assistant.engine import Engine
from assistant.library import feeds
from assistant.library.adding import Origin, Outcome, add
from assistant.library.database import Library
from assistant.library.feeds import Delivery, Feed
from assistant.readers.feeds import Item, apart_from_link, parse_feed
from assistant.readers.records import digest
from assistant.readers.teasers import completes
from assistant.stories.threads import Rule
from server.fetching.client import Download
from server.fetching.contents import articles_in, as_file


@dataclass(frozen=True, slots=True)
class Changes:
    title: str
    items: list[Item]  # new or edited, oldest first
    gap: bool


def changes(library: Library, id: str, download: Download) -> Changes:
    parsed = parse_feed(as_file(download).text(), download.url)
    known = {delivery.key: delivery for delivery in feeds.deliveries(library, id)}
    links = {delivery.link for delivery in known.values()}
    # Some feeds make up new ids at every fetch.
    words = {delivery.digest for delivery in known.values()}

    def is_fresh(item: Item) -> bool:
        before = known.get(item.key)
        return item.digest != before.digest if before else item.digest not in words

    def with_identity(item: Item) -> Item:
        before = known.get(item.key)
        shares_link = not before.link if before else _delivery(item).link in links
        return apart_from_link(item) if shares_link and not item.article.address else item

    overlap = any(item.key in known or item.digest in words for item in parsed.items)
    fresh = [with_identity(item) for item in reversed(parsed.items) if is_fresh(item)]
    return Changes(parsed.title, fresh, gap=bool(known and parsed.items and not overlap))


def completed(engine: Engine, item: Item, page: Download) -> Item:
    """The item with its page's text, unless the page is a paywall or holds something else."""
    match articles_in(engine, page):
        case [Article() as article] if completes(article, item.article):
            whole = replace(
                item.article,
                text=article.text,
                date=item.article.date or article.date,
                page_starts=article.page_starts,
                headline_only=False,
            )
            return replace(item, article=whole)
    return item


def deliver(library: Library, feed: Feed, items: Sequence[Item], rule: Rule) -> list[Outcome]:
    """Articles first: after a crash between the two writes, they are only duplicates."""
    articles = [replace(item.article, collection=feed.collection) for item in items]
    receipts = add(library, articles, Origin(feed.shelf, feed.id), now(), rule)
    feeds.record(library, feed.id, [_delivery(item) for item in items])
    return [receipt.status for receipt in receipts]


def _delivery(item: Item) -> Delivery:
    link = "" if item.article.address else digest(item.article.url)
    return Delivery(item.key, item.digest, link)
