from contextlib import asynccontextmanager

import pytest

from assistant.library import Feed, Scope, feed_troubles, list_articles, load_articles
from assistant.stories.threads import join_likeliest
from bench.home import temporary_home
from server.feeds.service import Feeds
from server.fetching.client import TIMEOUT, Fetcher
from tests.sites import running_site


class Follower:
    """Of feeds on one site, in a library of their own."""

    def __init__(self, home, site):
        self.home, self.site = home, site
        self.revoked = False

    @asynccontextmanager
    async def running(self, timeout=TIMEOUT):
        self.service = Feeds(
            self.home.runner, Fetcher(timeout), join_likeliest, lambda _: not self.revoked
        )
        async with self.service.polling():
            yield self

    async def follow(self, id, reply):
        url = self.site.serve(f"/{id}", reply)
        await self.service.follow("ann", [Feed(id, "ann", "", url, url, self.site.host)])
        return self.service.poll(id)

    async def publish(self, reply, id="feed"):
        return await (await self.follow(id, reply))

    def stored(self):
        """Newest first."""
        entries = list_articles(self.home.library, Scope(), None, 100).items
        found = load_articles(self.home.library, [entry.filing.id for entry in entries])
        return [found[entry.filing.id] for entry in entries]

    def troubles(self, user="ann"):
        return feed_troubles(self.home.library, user)


@pytest.fixture
def stopped(models):
    with temporary_home(models) as home, running_site() as site:
        yield Follower(home, site)


@pytest.fixture
async def ann(stopped):
    async with stopped.running() as follower:
        yield follower
