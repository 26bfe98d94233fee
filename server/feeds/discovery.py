"""What an address leads to: a feed, a list of feeds, or a site that has a feed."""

import asyncio
import io
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urljoin

from assistant.engine import Engine, Runner
from assistant.errors import BadInputError
from assistant.formats.feed_formats import NotAFeedError, parse_channel
from assistant.formats.files import File
from assistant.formats.limits import MAX_FEED_BYTES
from assistant.formats.links import feed_links
from assistant.formats.opml import Subscription, is_opml, parse_opml
from server.feeds.polling import ACCEPT
from server.fetching.addresses import web_address
from server.fetching.client import Download, Fetcher
from server.fetching.contents import as_file

USUAL_PATHS = ("/feed", "/rss", "/feed.xml", "/rss.xml", "/atom.xml", "/index.xml", "/feed.json")
LINKS_TRIED = 4
PATIENCE_SECONDS = 45


@dataclass(frozen=True, slots=True)
class Site:
    feed_links: list[str]


async def discover(
    runner: Runner, fetcher: Fetcher, url: str, trusted_host: str
) -> Download | list[Subscription]:
    async def look(address: str) -> Download | list[Subscription] | Site:
        download = await fetcher.get(address, trusted_host, MAX_FEED_BYTES, {"Accept": ACCEPT})
        return await runner.run(recognize, download) or download

    found = await look(url)
    if not isinstance(found, Site):
        return found
    links = found.feed_links[:LINKS_TRIED]
    cause = ""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            for candidate in dict.fromkeys([*links, *(urljoin(url, p) for p in USUAL_PATHS)]):
                try:
                    if isinstance(feed := await look(str(web_address(candidate, url))), Download):
                        return feed
                except BadInputError as error:
                    cause = cause or (f"the one it names failed: {error}" if links else "")
    raise BadInputError(
        f"it is not a feed, and {cause or 'names none; `tidings add` takes a single page'}"
    )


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
