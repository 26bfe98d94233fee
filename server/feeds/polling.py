"""One poll of one feed."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from assistant.dates import now
from assistant.engine import Runner
from assistant.errors import TidingsError
from assistant.formats.limits import MAX_FEED_BYTES, MAX_PAGE_BYTES
from assistant.library import Feed, Outcome
from assistant.stories.threads import Rule
from server.feeds import jobs, schedule
from server.feeds.pages import Pages
from server.feeds.teasers import Teaser, Update
from server.fetching.client import Download, Fetcher
from server.fetching.errors import FetchError

ACCEPT = (
    "application/atom+xml, application/rss+xml, application/feed+json, "
    "application/xml;q=0.9, */*;q=0.8"
)
ITEMS_A_WRITE = 50
MAX_PAGES_A_POLL = 100  # the newest teasers get them, and the others wait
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
            teasers: list[Teaser] = []
            if download.body is not None:
                feed, changes = await self._compare(feed, download)
                if front := await self._front_page(feed, changes.front_page):
                    feed, changes = await self._compare(feed, download, front)
                # Whole items go first, so that slow pages do not hold them up.
                await self._deliver(feed, changes.updates, outcomes)
                teasers = changes.teasers
            await self._complete(feed, teasers, outcomes)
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

    async def _front_page(self, feed: Feed, url: str) -> Download | None:
        """As a stranger sees it, so that what it links to is no secret."""
        try:
            return await self._fetcher.get(url, feed.trusted_host, MAX_PAGE_BYTES) if url else None
        except FetchError:
            return None

    async def _compare(
        self, feed: Feed, download: Download, front: Download | None = None
    ) -> tuple[Feed, jobs.Changes]:
        async with self._turn:
            changes = await self._runner.on_library(jobs.changes, feed, download, front)
            feed = replace(feed, title=feed.title or changes.title)
            if changes.gap:  # saved now, as it cannot be told once the items are known
                feed = schedule.with_gap(feed, now())
                await self._save(feed)
        return feed, changes

    async def _complete(self, feed: Feed, fresh: list[Teaser], outcomes: Counter[Outcome]) -> None:
        """Reads the pages of the fresh teasers, and those that earlier polls left."""
        later, fresh = fresh[:-MAX_PAGES_A_POLL], fresh[-MAX_PAGES_A_POLL:]
        await self._deliver(feed, [teaser.unread for teaser in later], outcomes)
        async with self._turn:
            left = await self._runner.on_library(jobs.awaited, feed, MAX_PAGES_A_POLL - len(fresh))
        teasers = {teaser.unread.delivery.key: teaser for teaser in (*left, *fresh)}
        pages = Pages(feed, self._runner, self._fetcher, self._turn)
        await self._deliver(feed, await pages.read([*teasers.values()]), outcomes)

    async def _deliver(self, feed: Feed, updates: list[Update], outcomes: Counter[Outcome]) -> None:
        for start in range(0, len(updates), ITEMS_A_WRITE):
            async with self._turn:
                batch = updates[start : start + ITEMS_A_WRITE]
                outcomes.update(
                    await self._runner.on_library(jobs.deliver, feed, batch, self._rule)
                )
