"""What a handler works with: the server's parts, and the user whom it serves."""

import asyncio
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field

from aiohttp import web

from assistant.dates import now
from assistant.engine import Runner
from assistant.library.scope import Scope
from server.access.gate import Gate
from server.access.users import User, Users
from server.feeds.service import Feeds
from server.settings import Settings
from server.workers.pool import Pool
from sessions.readers import Reader, Readers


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
        return self.services.pool.questions

    @property
    def background(self) -> Runner:
        """For whatever writes to the library or may take long."""
        return self.services.pool.background

    @property
    def scope(self) -> Scope:
        """All that the user may read."""
        return Scope(shelves=self.user.shelves)

    def reader(self) -> AbstractAsyncContextManager[Reader]:
        """The user's history, which their other requests wait for meanwhile."""
        return self.services.readers.open(self.user.id, self.user.shelves)
