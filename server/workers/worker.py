"""The server's handle on one worker, whose process starts when it is needed."""

import asyncio
import contextlib
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from typing import Any

from assistant.engine import Job
from server.errors import TryLaterError
from server.logs import log
from server.workers.messages import Setup, frame, receive_async

JOB_SECONDS = 300
ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}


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

    async def start(self) -> dict[str, str]:
        """Return the models' versions. There is no time limit, as the encoder may be downloaded."""
        command = [sys.executable, "-P", "-m", "server.workers"]
        self._process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, env=os.environ | ENVIRONMENT, limit=2**20
        )
        try:
            return dict(await self._exchange(self._setup, seconds=None))
        except Exception:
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
        """Between jobs. The end of its input tells it to close the library and leave."""
        if process := self._process:
            self._process = None
            assert process.stdin
            process.stdin.close()
            await process.wait()

    async def _kill(self) -> None:
        """In a job, which is safe, as the library's writes are transactions."""
        if self._process:
            with contextlib.suppress(ProcessLookupError):
                self._process.kill()
        await self.stop()

    async def _exchange(self, message: Job | Setup, seconds: float | None) -> Any:
        assert self._process and self._process.stdin and self._process.stdout
        self._process.stdin.write(frame(message))
        try:
            async with asyncio.timeout(seconds):
                reply = await receive_async(self._process.stdout)
        except asyncio.CancelledError:
            await self._kill()
            raise
        except (asyncio.IncompleteReadError, TimeoutError) as error:
            await self._kill()
            fault = "took too long" if isinstance(error, TimeoutError) else "crashed"
            log.error("A worker %s.", fault)
            raise TryLaterError(f"The engine {fault} on this request, and will restart.") from None
        result, failure = pickle.loads(reply)
        if failure:
            raise failure
        return result
