"""Fetching the pages behind one feed's teasers, no faster than their site allows."""

import asyncio
from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import Concatenate, ParamSpec, TypeVar

from assistant.dates import now
from assistant.engine import Engine, Runner
from assistant.errors import TidingsError
from assistant.formats.limits import MAX_PAGE_BYTES
from assistant.library import Feed, pause_host
from server.feeds import jobs, schedule, teasers
from server.feeds.teasers import Teaser, Update
from server.fetching.addresses import web_address
from server.fetching.client import Download, Fetcher
from server.fetching.errors import FetchError, PausedError
from server.fetching.sequels import read_on

P = ParamSpec("P")
T = TypeVar("T")

PAGES_AT_ONCE = 4  # for one feed, which leaves room for the others on its host
BUSY = {HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE}


class Pages:
    """For one poll. `turn` is held for each job at the workers."""

    def __init__(
        self, feed: Feed, runner: Runner, fetcher: Fetcher, turn: asyncio.Semaphore
    ) -> None:
        self._feed = feed
        self._runner = runner
        self._fetcher = fetcher
        self._turn = turn
        self._slots = asyncio.Semaphore(PAGES_AT_ONCE)
        self._rate_limited = False

    async def read(self, waiting: Sequence[Teaser]) -> list[Update]:
        return await asyncio.gather(*map(self._read, waiting))

    async def _read(self, teaser: Teaser) -> Update:
        async with self._slots:
            if self._rate_limited:
                return teaser.unread
            try:
                page = await self._get(teaser.unread.delivery.page)
                found, link = await self._run(jobs.article_behind, teaser, page)
                found, stop = await read_on(found, link, self._get, self._run)
                article = await self._run(jobs.completed, self._feed, teaser, found)
            except PausedError:
                return teaser.unread
            except TidingsError as error:
                return teasers.failed(teaser, error, now())
        if not article:
            return teasers.failed(teaser, stop, now())
        if stop:
            return teasers.read_in_part(teaser, article, stop, now())
        return teasers.read(teaser, article, now())

    async def _get(self, link: str) -> Download:
        url = str(web_address(link, self._feed.url))
        try:
            return await self._fetcher.get(url, self._feed.trusted_host, MAX_PAGE_BYTES)
        except FetchError as error:
            if error.status in BUSY:
                await self._back_off(error)
            raise

    async def _run(
        self, job: Callable[Concatenate[Engine, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        async with self._turn:
            return await self._runner.run(job, *args, **kwargs)

    async def _back_off(self, error: FetchError) -> None:
        """For as long as the host asks; after a 429 that does not say, until the next poll."""
        if until := schedule.retry_at(error, now()):
            self._fetcher.pause(error.host, until)
            async with self._turn:
                await self._runner.on_library(pause_host, error.host, until)
        elif error.status == HTTPStatus.TOO_MANY_REQUESTS:
            self._rate_limited = True
