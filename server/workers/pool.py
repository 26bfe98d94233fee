"""Decides which job goes to which worker.

Questions take the first free worker, so a lone client always meets the same warm caches.
Background jobs take only the last one, so with two workers an upload never stalls a question.
Accounts take turns: each yields to the others for as long as its last job took.
"""

import asyncio
import time
from collections.abc import Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any

from assistant.engine import Job, Runner
from server.logs import log
from server.workers.messages import Setup
from server.workers.warming import load_models
from server.workers.worker import Worker

# How long a background job lets later questions pass. With no end, a busy server would never add.
YIELD_SECONDS = 1.0
# A question is several jobs with short pauses between them, in which no long job should begin.
PAUSE_SECONDS = 0.05
LONG_SECONDS = 0.2


@dataclass(frozen=True, eq=False)
class Ticket:
    job: Job
    background: bool
    account: str
    due: float
    result: asyncio.Future[Any]

    @property
    def needs_models(self) -> bool:
        return not (self.background or self.job.on_library)


class Pool:
    def __init__(self, setup: Setup, size: int, idle_seconds: float) -> None:
        self.workers = [Worker(setup) for _ in range(size)]
        self.waiting: list[Ticket] = []
        self.busy: dict[Worker, asyncio.Task[Any]] = {}
        self.models: dict[str, str] = {}
        self.questions = Lane(self, background=False)
        self.background = Lane(self, background=True)
        self._idle_seconds = idle_seconds
        self._idle_timers: dict[Worker, asyncio.TimerHandle] = {}
        self._warming = False
        self._yields_until: dict[str, float] = {}  # by account
        self._pauses_until: dict[str, float] = {}
        self._resuming: asyncio.TimerHandle | None = None

    async def start(self) -> None:
        """Return once the library is open; the models go on loading."""
        self.models = await self.workers[0].start()
        self._warm(self.workers[0])

    async def aclose(self) -> None:
        for ticket in self.waiting:
            ticket.result.cancel()
        for task in self.busy.values():
            task.cancel()
        await asyncio.gather(*self.busy.values(), return_exceptions=True)
        for timer in self._idle_timers.values():
            timer.cancel()
        for worker in self.workers:  # in turn, so that the last one folds in SQLite's log
            await worker.stop()

    async def submit(self, job: Job, background: bool, account: str) -> Any:
        due = time.monotonic() + YIELD_SECONDS * background
        ticket = Ticket(job, background, account, due, asyncio.get_running_loop().create_future())
        self.waiting.append(ticket)
        self._dispatch()
        return await ticket.result

    def _dispatch(self) -> None:
        for ticket in sorted(self.waiting, key=self._turn):
            if len(self.busy) == len(self.workers):
                return
            if ticket.result.done() or (not self._holds_back(ticket) and self._place(ticket)):
                self.waiting.remove(ticket)

    def _turn(self, ticket: Ticket) -> tuple[float, float]:
        return max(ticket.due, self._yields_until.get(ticket.account, 0)), ticket.due

    def _holds_back(self, ticket: Ticket) -> bool:
        """Whether its account has just had a long job, and another is between two of its own."""
        now = time.monotonic()
        if self._yields_until.get(ticket.account, 0) < now + LONG_SECONDS:
            return False
        self._pauses_until = {who: end for who, end in self._pauses_until.items() if end > now}
        ends = [end for who, end in self._pauses_until.items() if who != ticket.account]
        if ends and not self._resuming:
            self._resuming = asyncio.get_running_loop().call_later(max(ends) - now, self._resume)
        return bool(ends)

    def _resume(self) -> None:
        self._resuming = None
        self._dispatch()

    def _charge(self, ticket: Ticket, started: float) -> None:
        now, account = time.monotonic(), ticket.account
        self._yields_until[account] = max(self._yields_until.get(account, 0), 2 * now - started)
        self._pauses_until[account] = now + PAUSE_SECONDS

    def _place(self, ticket: Ticket) -> bool:
        allowed = self.workers[-1:] if ticket.background else self.workers
        free = [worker for worker in allowed if worker not in self.busy]
        if ticket.needs_models:
            fit = [worker for worker in free if worker.warm]
            # The question itself does not wait there: a warm worker may come free sooner.
            if free and not fit and not self._warming:
                self._warm(free[0], ticket)
        else:
            fit = [worker for worker in free if worker.running] or free
        if fit:
            self._occupy(fit[0], fit[0].do(ticket.job), ticket)
        return bool(fit)

    def _warm(self, worker: Worker, cause: Ticket | None = None) -> None:
        async def warm_up() -> None:
            try:
                await worker.warm_up(Job(load_models))
            except Exception as error:
                # Else a worker that cannot start would be tried for ever.
                _fail(cause if cause in self.waiting and not worker.running else None, error)
            finally:
                self._warming = False

        self._warming = True
        self._occupy(worker, warm_up())

    def _occupy(
        self, worker: Worker, work: Coroutine[Any, Any, Any], ticket: Ticket | None = None
    ) -> None:
        if timer := self._idle_timers.pop(worker, None):
            timer.cancel()
        self.busy[worker] = asyncio.create_task(work)
        self.busy[worker].add_done_callback(
            partial(self._release, worker, ticket, time.monotonic())
        )

    def _release(
        self, worker: Worker, ticket: Ticket | None, started: float, task: asyncio.Task[Any]
    ) -> None:
        del self.busy[worker]
        if task.cancelled():
            return
        if ticket:
            self._charge(ticket, started)
        if error := task.exception():
            _fail(ticket, error)
        elif ticket and not ticket.result.done():  # it is done if its caller has left
            ticket.result.set_result(task.result())
        if worker.running:
            self._idle_timers[worker] = asyncio.get_running_loop().call_later(
                self._idle_seconds, lambda: self._occupy(worker, worker.stop())
            )
        self._dispatch()


def _fail(ticket: Ticket | None, error: BaseException) -> None:
    if ticket and not ticket.result.done():
        ticket.result.set_exception(error)
    else:
        log.error("A job that nobody waits for failed.", exc_info=error)


@dataclass(frozen=True)
class Lane(Runner):
    pool: Pool
    background: bool
    account: str = ""  # whose turns its jobs take; by default the server's own

    async def submit(self, job: Job) -> Any:
        return await self.pool.submit(job, self.background, self.account)
