"""Gives each request its user's history, one request of a user at a time."""

import asyncio
import shutil
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence, Set
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import ParamSpec, TypeVar

from dateutil.tz import tzlocal

from assistant.dates import stamp
from assistant.engine import Runner
from assistant.errors import StorageError
from assistant.library.scope import COMMON, Scope
from sessions.records import NO_LIMITS, Limits, Subject
from sessions.store.citations import cited_by_anyone
from sessions.store.files import DRAFT, disk_errors
from sessions.store.history import History
from sessions.store.marks import Interests, ReadMarks
from sessions.store.peeks import Peeks

MOST_USERS_IN_MEMORY = 500
MOST_TURNS_IN_MEMORY = 50_000

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Reader:
    """A user, for the length of one request."""

    user: str
    shelves: tuple[str, ...]
    now: datetime
    runner: Runner
    history: History
    marks: ReadMarks
    interests: Interests
    peeks: Peeks

    @property
    def stamp(self) -> str:
        return stamp(self.now)

    @property
    def everything(self) -> Scope:
        return Scope(self.shelves)

    def heard_by(self, story: str, limits: Limits = NO_LIMITS) -> str:
        """The user has been told of the story, or has read it, up to this arrival."""
        told = self.history.memory.heard(story, limits)
        return max(told.horizon if told else "", self.marks.horizon(story))

    def scope(self, limits: Limits) -> Scope:
        """For what the user asks by name, which a muted story or topic does not block."""
        return Scope(
            self.shelves,
            limits.collections,
            limits.feeds,
            limits.articles,
            limits.stories,
            without_outlets=self.interests.muted(Subject.OUTLET),
        )

    def unmuted(self, limits: Limits) -> Scope:
        """For what is offered unasked."""
        return replace(
            self.scope(limits),
            without_stories=self.interests.muted(Subject.STORY),
            without_topics=self.interests.muted(Subject.TOPIC),
        )


class _Files:
    """One user's, and the lock that keeps their requests in order."""

    def __init__(self, folder: Path) -> None:
        self.history = History(folder)
        self.marks = ReadMarks(folder)
        self.interests = Interests(folder)
        self.lock = asyncio.Lock()
        self.requests = 0
        self.loaded = False

    @property
    def size(self) -> int:
        return len(self.history.entries) + len(self.history.logs)

    def load(self) -> None:
        self.history.load()
        self.marks.load()
        self.interests.load()
        self.loaded = True


def local_time() -> datetime:
    """In the machine's zone, since "today" and "14:02" are meant there."""
    return datetime.now(tzlocal())


class Readers:
    def __init__(
        self, folder: Path, runner: Runner, clock: Callable[[], datetime] = local_time
    ) -> None:
        self._folder = folder
        self.runner = runner
        self._clock = clock
        self._files: dict[str, _Files] = {}  # the one used last comes last
        self._peeks: defaultdict[str, Peeks] = defaultdict(Peeks)  # by account

    @asynccontextmanager
    async def open(
        self,
        user: str,
        shelves: Sequence[str] = (COMMON,),
        account: str = "",
        runner: Runner | None = None,
    ) -> AsyncIterator[Reader]:
        """`user` names a folder, so it must be fit to. `account` is that of the user's token."""
        async with self._locked(user) as files:
            if not files.loaded:
                await on_disk(files.load)
            try:
                yield Reader(
                    user,
                    tuple(shelves),
                    self._clock(),
                    runner or self.runner,
                    files.history,
                    files.marks,
                    files.interests,
                    self._peeks[account],
                )
            except StorageError:
                files.loaded = False  # the disk has the truth about a write that failed halfway
                raise

    async def backup(self, folder: Path) -> None:
        """Before the library's backup, so that it will hold every article that the turns cite."""
        for user in await on_disk(self._users):
            async with self._locked(user):
                await on_disk(_copy, self._folder / user, folder / user)

    async def cited(self, removed: Set[str]) -> set[str]:
        """Those of the articles that any user's turns drew on."""
        for user in [user for user, files in self._files.items() if files.requests]:
            async with self._locked(user):
                pass  # a turn in hand may have found one of them before it was removed
        return await on_disk(cited_by_anyone, self._folder, removed)

    @asynccontextmanager
    async def _locked(self, user: str) -> AsyncIterator[_Files]:
        files = self._files.pop(user) if user in self._files else _Files(self._folder / user)
        self._files[user] = files
        files.requests += 1
        try:
            async with files.lock:
                yield files
        finally:
            self._evict()
            files.requests -= 1

    def _evict(self) -> None:
        turns = sum(files.size for files in self._files.values())
        for user, files in list(self._files.items()):
            if turns <= MOST_TURNS_IN_MEMORY and len(self._files) <= MOST_USERS_IN_MEMORY:
                return
            if not files.requests:
                turns -= self._files.pop(user).size

    def _users(self) -> list[str]:
        return sorted(path.name for path in self._folder.glob("*") if path.is_dir())


async def on_disk(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Off the event loop. A thread cannot be stopped, so a cancelled caller still waits for it."""
    task = asyncio.ensure_future(asyncio.to_thread(work, *args, **kwargs))
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.gather(task, return_exceptions=True)
        raise


def _copy(source: Path, target: Path) -> None:
    with disk_errors():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns(f"*{DRAFT}"))
