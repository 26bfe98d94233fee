"""The feeds of a running server: which are followed, and which are being polled."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import replace

from assistant import library
from assistant.dates import now
from assistant.engine import Runner
from assistant.errors import BadInputError, NotFoundError, TidingsError, TooLargeError
from assistant.formats.limits import MAX_FEEDS
from assistant.library import Feed
from assistant.stories.threads import Rule
from server.access.users import OWNER, account_of
from server.feeds import schedule
from server.feeds.polling import Poll, Poller
from server.fetching.client import Download, Fetcher
from server.logs import log

CATCH_UP_SECONDS = 30
TICK_SECONDS = 20
MAX_FEEDS_A_SERVICE = 10 * MAX_FEEDS


class Feeds:
    """Only this process changes feeds, so it keeps them all at hand and writes each change."""

    def __init__(
        self, runner: Runner, fetcher: Fetcher, rule: Rule, is_active: Callable[[str], bool]
    ) -> None:
        self._is_active = is_active
        self.fetcher = fetcher
        self._runner = runner
        self._poller = Poller(runner, fetcher, rule, self._save)
        self._feeds: dict[str, Feed] = {}
        self._loaded = False
        self._changing = asyncio.Lock()
        self._polls: dict[str, asyncio.Task[Poll]] = {}
        self._catching_up: set[asyncio.Task[Poll]] = set()

    @property
    def active(self) -> bool:
        return any(feed.due for feed in self._wanted())

    @property
    def fetching(self) -> int:
        return len(self._polls)

    @contextlib.asynccontextmanager
    async def polling(self) -> AsyncIterator[None]:
        clock = asyncio.create_task(self._keep_polling())
        try:
            yield
        finally:
            tasks = [clock, *self._polls.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.fetcher.aclose()

    async def catch_up(self) -> None:
        """Waits for the feeds that fell behind while the server was stopped or asleep."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(CATCH_UP_SECONDS):
                await self._poll_due()
                if self._catching_up:
                    await asyncio.wait(self._catching_up)

    async def followed_by(self, user: str) -> list[Feed]:
        await self._load()
        return [feed for feed in self._feeds.values() if feed.follower == user]

    async def followed_in(self, account: str) -> list[Feed]:
        """By the holder of a token, or by any of a service's readers."""
        await self._load()
        return [feed for feed in self._feeds.values() if account_of(feed.follower) == account]

    async def find(self, user: str, name: str) -> Feed:
        """By id, address or title."""
        own = await self.followed_by(user)
        found = [feed for feed in own if name in (feed.id, feed.url, feed.given_url)]
        found = found or [feed for feed in own if feed.title.casefold() == name.casefold()]
        if not found:
            raise NotFoundError("You follow no feed with that id, address or title.")
        if len(found) > 1:
            raise BadInputError(f"That names {len(found)} feeds; give the id of one.")
        return found[0]

    async def follow(self, user: str, wanted: Sequence[Feed]) -> list[Feed]:
        """Each feed as it is now followed: under its earlier id, if it was followed already."""
        await self._load()
        # Finished even if the client leaves, so that what is at hand is what is stored.
        return await asyncio.shield(self._follow(user, wanted))

    async def unfollow(self, feed: Feed) -> None:
        await asyncio.shield(self._unfollow(feed))

    def poll(self, id: str, download: Download | None = None) -> asyncio.Task[Poll]:
        """The poll in hand, or a new one. It runs on whether or not anyone waits."""
        if id not in self._polls:
            self._polls[id] = asyncio.create_task(self._poll(self._feeds[id], download))
            self._polls[id].add_done_callback(lambda _: self._polls.pop(id))
        return self._polls[id]

    async def _follow(self, user: str, wanted: Sequence[Feed]) -> list[Feed]:
        async with self._changing:
            own = await self.followed_by(user)
            by_url = {url: feed for feed in own for url in (feed.url, feed.given_url)}
            followed = [by_url.setdefault(feed.url, feed) for feed in wanted]
            new = {feed.id: feed for feed in followed if feed.id not in self._feeds}
            if len(own) + len(new) > MAX_FEEDS:
                raise TooLargeError(f"One user may follow {MAX_FEEDS:,} feeds at most.")
            if len(await self.followed_in(account_of(user))) + len(new) > MAX_FEEDS_A_SERVICE:
                raise TooLargeError(f"A service may follow {MAX_FEEDS_A_SERVICE:,} feeds at most.")
            inserted = await self._runner.on_library(library.insert_feeds, list(new.values()))
            self._feeds |= {feed.id: feed for feed in inserted}
            by_first_id = dict(zip(new, inserted, strict=True))
            followed = [by_first_id.get(feed.id, feed) for feed in followed]
            for feed, again in zip(followed, wanted, strict=True):
                await self._renew(self._feeds[feed.id], again)
            return [self._feeds[feed.id] for feed in followed]

    async def _renew(self, feed: Feed, again: Feed) -> None:
        """Following again revives a gone feed, and may move it or make it private, articles too."""
        renewed = replace(
            feed,
            collection=again.collection or feed.collection,
            owner=again.owner or feed.owner,
            due=feed.due or now(),
        )
        self._feeds[feed.id] = renewed
        # Only the owner has common feeds, and only a feed that was followed before has articles.
        if renewed.owner and feed.follower == OWNER and feed.id != again.id:
            if not feed.owner and (poll := self._polls.get(feed.id)):
                await asyncio.wait([poll])  # it delivers to the owner that it began with
            await self._runner.on_library(library.make_private, renewed)
        if renewed != feed:
            await self._save(self._feeds[feed.id])

    async def _unfollow(self, feed: Feed) -> None:
        async with self._changing:
            await self._runner.on_library(library.delete_feed, feed)
            self._feeds.pop(feed.id, None)
            if feed.id in self._polls:
                self._polls[feed.id].cancel()

    async def _load(self) -> None:
        """Every feed is then polled at once, as nobody knows what it published meanwhile."""
        if self._loaded:
            return
        async with self._changing:
            if self._loaded:
                return
            self._feeds = {f.id: f for f in await self._runner.on_library(library.all_feeds)}
            for host, until in (await self._runner.on_library(library.paused_hosts)).items():
                self.fetcher.pause(host, until)
            self._loaded = True
        for feed in self._wanted():
            if schedule.may_poll(feed, now()):
                self._catch_up_with(feed)

    async def _keep_polling(self) -> None:
        # Short sleeps against the wall clock, since a long one stands still while a laptop sleeps.
        while True:
            try:
                await self._poll_due()
            except TidingsError as error:
                log.warning("Could not read the list of feeds: %s", error)
            await asyncio.sleep(TICK_SECONDS)

    async def _poll_due(self) -> None:
        await self._load()
        moment = now()
        for feed in self._wanted():
            if schedule.is_behind(feed, moment):
                self._catch_up_with(feed)
            elif schedule.is_due(feed, moment):
                self.poll(feed.id)

    def _wanted(self) -> list[Feed]:
        """A revoked user's feeds rest until the user is given a new token."""
        return [feed for feed in self._feeds.values() if self._is_active(feed.follower)]

    def _catch_up_with(self, feed: Feed) -> None:
        task = self.poll(feed.id)
        self._catching_up.add(task)
        task.add_done_callback(self._catching_up.discard)

    async def _poll(self, feed: Feed, download: Download | None) -> Poll:
        try:
            return await self._poller.poll(feed, download)
        except Exception as error:  # a full disk, or a bug: the other feeds go on
            log.exception("Polling feed %s failed.", feed.id)
            cause = error if isinstance(error, TidingsError) else TidingsError("an internal error")
            feed = schedule.failed(feed, cause, now())
            return Poll(self._keep(feed))

    async def _save(self, feed: Feed) -> None:
        await self._runner.on_library(library.update_feed, self._keep(feed))

    def _keep(self, feed: Feed) -> Feed:
        """Takes a poll's news of a feed, which may have been moved or unfollowed meanwhile."""
        if current := self._feeds.get(feed.id):
            feed = replace(feed, collection=current.collection, owner=current.owner)
            self._feeds[feed.id] = feed
        return feed
