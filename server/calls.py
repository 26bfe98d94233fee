"""What a handler works with: the server's parts, and the user whom it serves."""

import asyncio
from collections.abc import AsyncIterator, Set
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from aiohttp import web

from assistant.dates import now
from assistant.engine import Runner
from assistant.library import Scope
from server.access.gate import Gate
from server.access.users import User, Users
from server.feeds.service import Feeds
from server.settings import Settings
from server.workers.pool import Pool
from sessions.controls import retention
from sessions.store import HistoryStore
from sessions.users import UserContext


@dataclass(frozen=True)
class Services:
    settings: Settings
    pool: Pool
    users: Users
    gate: Gate
    histories: HistoryStore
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
        return self.user.readable

    @asynccontextmanager
    async def user_context(self) -> AsyncIterator[UserContext]:
        """With the user's history, which their other requests wait for meanwhile."""
        async with self.services.histories.open(self.user.id, self.user.account) as history:
            yield UserContext(self.user.id, self.scope, history, self.runner)

    @asynccontextmanager
    async def erasing_context(self) -> AsyncIterator[UserContext]:
        """For taking turns out: the removed articles that only those cited go with them."""
        async with self.user_context() as user:
            before = user.history.cited()
            yield user
            released = before - user.history.cited()
        if released:
            await self.erase_uncited(released)

    async def erase_uncited(self, among: Set[str] | None = None) -> None:
        """Finished even if the client leaves."""
        store = self.services.histories
        await asyncio.shield(retention.erase_uncited(store, self.runner, self.background, among))
