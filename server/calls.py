"""What a handler works with: the server's parts, and the user whom it serves."""

import asyncio
from collections.abc import AsyncIterator, Set
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field, replace

from aiohttp import web

from assistant.dates import now
from assistant.engine import Runner
from assistant.library.scope import Scope
from server.access.gate import Gate
from server.access.users import User, Users
from server.feeds.service import Feeds
from server.settings import Settings
from server.workers.pool import Pool
from sessions.controls import retention
from sessions.users import Reader, Readers


@dataclass(frozen=True)
class Services:
    settings: Settings
    pool: Pool
    users: Users
    gate: Gate
    readers: Readers
    feeds: Feeds
    started: str = field(default_factory=now)
    stopping: asyncio.Event = field(default_factory=asyncio.Event)


SERVICES = web.AppKey("services", Services)


@dataclass(frozen=True)
class Call:
    request: web.Request
    user: User

    @property
    def services(self) -> Services:
        return self.request.config_dict[SERVICES]

    @property
    def runner(self) -> Runner:
        return replace(self.services.pool.questions, account=self.user.account)

    @property
    def background(self) -> Runner:
        """For whatever writes to the library or may take long."""
        return replace(self.services.pool.background, account=self.user.account)

    @property
    def scope(self) -> Scope:
        """All that the user may read."""
        return Scope(shelves=self.user.shelves)

    def reader(self) -> AbstractAsyncContextManager[Reader]:
        """The user's history, which their other requests wait for meanwhile."""
        user = self.user
        return self.services.readers.open(user.id, user.shelves, user.account, self.runner)

    @asynccontextmanager
    async def erasing_reader(self) -> AsyncIterator[Reader]:
        """For taking turns out: the removed articles that only those cited go with them."""
        async with self.reader() as reader:
            before = reader.history.cited()
            yield reader
            released = before - reader.history.cited()
        if released:
            await self.erase_uncited(released)

    async def erase_uncited(self, among: Set[str] | None = None) -> None:
        """Finished even if the client leaves."""
        erasing = retention.erase_uncited(self.services.readers, self.background, among)
        await asyncio.shield(erasing)
