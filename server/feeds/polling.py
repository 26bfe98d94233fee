"""One poll of one feed."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from assistant.dates import now
from assistant.engine import Runner
from assistant.errors import TidingsError
from assistant.library.adding import Outcome
from assistant.library.feeds import Feed
from assistant.readers.feeds import Item
from assistant.readers.limits import MAX_FEED_BYTES, MAX_PAGE_BYTES
from assistant.stories.threads import Rule
from server.feeds import jobs, schedule
from server.fetching.client import Download, Fetcher

ACCEPT = (
    "application/atom+xml, application/rss+xml, application/feed+json, "
    "application/xml;q=0.9, */*;q=0.8"
)
ITEMS_A_WRITE = 50
MAX_PAGES_A_POLL = 100  # the newest teasers get them
PAGES_AT_ONCE = 4  # for one feed, which leaves room for the others on its host
JOBS_AT_ONCE = 2


@dataclass(frozen=True, slots=True)
class Poll:
    feed: Feed
    added: int = 0
    revised: int = 0


class Poller:
    def __init__(
        self, runner: Runner, fetcher: Fetcher, rule: Rule, save: Callable[[Feed], Awaitable[None]]
    ) -> None:
        self._runner = runner
        self._fetcher = fetcher
        self._rule = rule
        self._save = save
        # Hundreds of feeds at once would fill the workers' queue, and turn people away.
        self._turn = asyncio.Semaphore(JOBS_AT_ONCE)

    async def poll(self, feed: Feed, download: Download | None = None) -> Poll:
        """`download` is the feed, if it has just been fetched."""
        outcomes: Counter[Outcome] = Counter()
        try:
            download = download or await self._fetch(feed)
            if download.body is not None:
                feed, items = await self._compare(feed, download)
                await self._take_in(feed, items, outcomes)
            feed = schedule.succeeded(feed, download, now())
        except TidingsError as error:
            feed = schedule.failed(feed, error, now())
        async with self._turn:
            await self._save(feed)
        return Poll(feed, outcomes[Outcome.ADDED], outcomes[Outcome.REVISED])

    async def _fetch(self, feed: Feed) -> Download:
        headers = {"Accept": ACCEPT, "If-None-Match": feed.etag, "If-Modified-Since": feed.modified}
        headers = {name: value for name, value in headers.items() if value}
        return await self._fetcher.get(feed.url, feed.trusted_host, MAX_FEED_BYTES, headers)

    async def _compare(self, feed: Feed, download: Download) -> tuple[Feed, list[Item]]:
        async with self._turn:
            changes = await self._runner.on_library(jobs.changes, feed.id, download)
            feed = replace(feed, title=feed.title or changes.title)
            if changes.gap:  # saved now, as it cannot be told once the items are known
                feed = schedule.with_gap(feed, now())
                await self._save(feed)
        return feed, changes.items

    async def _take_in(self, feed: Feed, items: list[Item], outcomes: Counter[Outcome]) -> None:
        """Whole items go first, so that slow pages do not hold them up."""
        teasers = [item for item in items if item.teaser][-MAX_PAGES_A_POLL:]
        waiting = {item.key for item in teasers}
        await self._deliver(feed, [item for item in items if item.key not in waiting], outcomes)
        slots = asyncio.Semaphore(PAGES_AT_ONCE)
        whole = await asyncio.gather(*(self._complete(feed, item, slots) for item in teasers))
        await self._deliver(feed, whole, outcomes)

    async def _complete(self, feed: Feed, item: Item, slots: asyncio.Semaphore) -> Item:
        try:
            async with slots:
                page = await self._fetcher.get(item.article.url, feed.trusted_host, MAX_PAGE_BYTES)
                async with self._turn:
                    return await self._runner.run(jobs.completed, item, page)
        except TidingsError:
            return item

    async def _deliver(self, feed: Feed, items: list[Item], outcomes: Counter[Outcome]) -> None:
        for start in range(0, len(items), ITEMS_A_WRITE):
            async with self._turn:
                batch = items[start : start + ITEMS_A_WRITE]
                outcomes.update(
                    await self._runner.on_library(jobs.deliver, feed, batch, self._rule)
                )
