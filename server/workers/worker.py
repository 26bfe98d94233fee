"""The server's handle on one worker, whose process starts when it is needed."""

import asyncio
import contextlib
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from typing import Any

from server.errors import TryLaterError
from server.logs import log
from server.workers.messages import Job, Setup, frame, receive_async

JOB_SECONDS = 300
ONE_THREAD = dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"], "1"
) | {"TOKENIZERS_PARALLELISM": "false"}


class Worker:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._process: Process | None = None
        self._warmed: Process | None = None

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def warm(self) -> bool:
        return self.running and self._warmed is self._process

    async def start(self) -> None:
        """Open the library and the encoder, which may have to be downloaded: so no time limit."""
        command = [sys.executable, "-P", "-m", "server.workers"]
        self._process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, env=os.environ | ONE_THREAD, limit=2**20
        )
        try:
            await self._exchange(self._setup, seconds=None)
        except BaseException:
            await self.stop()
            raise

    async def warm_up(self, job: Job) -> None:
        try:
            await self.do(job)
        finally:
            # If a model is missing, the questions that need it say so; the others still work.
            self._warmed = self._process

    async def do(self, job: Job) -> Any:
        if not self.running:
            await self.start()
        return await self._exchange(job, JOB_SECONDS)

    async def stop(self) -> None:
        # Killing is safe: a job is one transaction, and nobody waits for it any more.
        if process := self._process:
            self._process = None
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, message: Job | Setup, seconds: float | None) -> Any:
        assert self._process and self._process.stdin and self._process.stdout
        self._process.stdin.write(frame(message))
        try:
            async with asyncio.timeout(seconds):
                reply = await receive_async(self._process.stdout)
        except (asyncio.IncompleteReadError, TimeoutError) as error:
            await self.stop()
            fault = "took too long" if isinstance(error, TimeoutError) else "crashed"
            log.error("A worker %s.", fault)
            raise TryLaterError(f"The engine {fault} on this request, and will restart.") from None
        result, failure = pickle.loads(reply)
        if failure:
            raise failure
        return result
