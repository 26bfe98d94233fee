"""What an address leads to: a feed, a list of feeds, or a site that has a feed."""

import asyncio
from contextlib import suppress
from urllib.parse import urljoin

from assistant.engine import Runner
from assistant.errors import BadInputError
from assistant.formats.limits import MAX_FEED_BYTES
from assistant.formats.opml import Subscription
from server.feeds.jobs import Site, recognize
from server.feeds.polling import ACCEPT
from server.fetching.addresses import web_address
from server.fetching.client import Download, Fetcher

USUAL_PATHS = ("/feed", "/rss", "/feed.xml", "/rss.xml", "/atom.xml", "/index.xml", "/feed.json")
LINKS_TRIED = 4
PATIENCE_SECONDS = 45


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
