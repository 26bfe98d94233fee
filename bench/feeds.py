"""How long 200 feeds on one loopback host take to refresh, when each takes a second to reply."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from aiohttp.test_utils import TestServer

from assistant.formats.opml import Subscription, write_opml
from tui.client import Client

FEEDS = 200
DELAY_SECONDS = 1
BOATS = web.AppKey("boats", list[int])  # an item for each, in every feed


async def slow_feed(request: web.Request) -> web.Response:
    await asyncio.sleep(DELAY_SECONDS)
    pier = request.match_info["number"]
    items = "".join(
        f"<item><description>Boat {boat} left pier {pier} at dawn.</description></item>"
        for boat in request.app[BOATS]
    )
    return web.Response(text=f'<rss version="2.0"><channel>{items}</channel></rss>')


def measure(site: str, boats: list[int], folder: Path) -> None:
    opml = folder / "feeds.opml"
    opml.write_text(write_opml(Subscription(f"{site}/{n}") for n in range(FEEDS)), "utf-8")
    client = Client.local(folder / "home")
    try:
        client.feeds.follow(str(opml))
        boats.append(len(boats))
        start = time.perf_counter()
        results = client.feeds.refresh().results
        seconds = time.perf_counter() - start
    finally:
        client.operating.stop()
    refreshed = sum(result.status == "refreshed" for result in results)
    print(f"{refreshed} feeds, {sum(r.added for r in results)} new items, {seconds:.1f} s")


async def main() -> None:
    app = web.Application()
    app[BOATS] = [0]
    app.router.add_get("/{number}", slow_feed)
    async with TestServer(app) as site:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            url = f"http://{site.host}:{site.port}"
            await asyncio.to_thread(measure, url, app[BOATS], Path(folder))


if __name__ == "__main__":
    asyncio.run(main())
