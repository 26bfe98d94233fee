"""All users' histories: the lock on each, and the cache of those in use."""

import asyncio
import shutil
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Set
from contextlib import asynccontextmanager
from pathlib import Path
from weakref import WeakValueDictionary

from cachetools import LRUCache

from assistant.errors import StorageError
from sessions.disk import DRAFT, in_thread, sync_folder
from sessions.store.citations import cited_by_anyone
from sessions.store.files import disk_errors
from sessions.store.history import History
from sessions.store.peeks import Held, Peeks

MOST_USERS_IN_MEMORY = 500
MOST_TURNS_IN_MEMORY = 50_000


class HistoryStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._cache = LRUCache[str, History](MOST_TURNS_IN_MEMORY, _weight)
        self._locks = WeakValueDictionary[str, asyncio.Lock]()  # those held or waited for
        self._peeks = defaultdict[str, Held](dict)  # by account

    @asynccontextmanager
    async def open(self, user: str, account: str = "") -> AsyncIterator[History]:
        """The user's other requests wait meanwhile. `user` must be fit to name a folder."""
        async with self._lock(user):
            history = self._cache.pop(user, None)
            if history is None:
                history = History(self._folder / user, Peeks(user, self._peeks[account]))
            try:
                if history.is_stale:
                    await history.load()
                yield history
            except StorageError:
                history.is_stale = True  # the disk has the truth about a write that failed halfway
                raise
            finally:
                self._cache[user] = history

    async def backup(self, folder: Path) -> None:
        """Before the library's backup, so that it will hold every article that the turns cite."""
        for user in await asyncio.to_thread(self._users):
            async with self._lock(user):
                await _copy(self._folder / user, folder / user)

    async def remove(self, is_chosen: Callable[[str], bool]) -> None:
        """The whole histories of those users."""
        for user in filter(is_chosen, await asyncio.to_thread(self._users)):
            async with self._lock(user):
                self._cache.pop(user, None)
                await _remove(self._folder / user)

    async def cited(self, removed: Set[str]) -> set[str]:
        """Those of the articles that any user's turns drew on."""
        for lock in list(self._locks.values()):
            async with lock:
                pass  # a turn in hand may have found one of them before it was removed
        return await asyncio.to_thread(cited_by_anyone, self._folder, removed)

    def _lock(self, user: str) -> asyncio.Lock:
        return self._locks.setdefault(user, asyncio.Lock())

    def _users(self) -> list[str]:
        return sorted(path.name for path in self._folder.glob("*") if path.is_dir())


def _weight(history: History) -> int:
    least = MOST_TURNS_IN_MEMORY // MOST_USERS_IN_MEMORY
    return min(max(history.size, least), MOST_TURNS_IN_MEMORY)


@in_thread
def _copy(source: Path, target: Path) -> None:
    with disk_errors():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns(f"*{DRAFT}"))


@in_thread
def _remove(folder: Path) -> None:
    with disk_errors():
        shutil.rmtree(folder)
        sync_folder(folder.parent)
