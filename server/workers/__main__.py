"""A worker: does the jobs that arrive on its standard input, until that ends."""

import contextlib
import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable
from functools import partial
from typing import IO, Any

from assistant.engine import Engine, Job
from assistant.errors import TidingsError
from server.errors import InternalError
from server.logs import log, move_output_to, stack, start_logging
from server.workers.messages import Setup, frame, receive


def main() -> None:
    # Ctrl-C and service managers signal the whole group; the server first finishes its requests.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a library's print must not be a reply
    start_logging()
    gc.set_threshold(20_000)  # the caches hold many objects and no cycles
    with contextlib.suppress(EOFError, BrokenPipeError):
        serve(sys.stdin.buffer, replies)
    os._exit(0)  # all is committed, and unloading torch takes a second


def serve(jobs: IO[bytes], replies: IO[bytes]) -> None:
    host = Host()
    _reply(replies, partial(host.open, receive(jobs)))
    try:
        while True:
            _reply(replies, partial(host.do, receive(jobs)))
    finally:
        host.close()


class Host:
    """Holds the engine between jobs."""

    engine: Engine | None = None

    def open(self, message: bytes) -> dict[str, str]:
        # Slow to load, so only once the signals are ignored and a failure can be replied.
        from assistant.library import Library, bring_up_to_date, place_older_articles
        from assistant.models.encoder import REPOSITORY
        from assistant.models.loading import Models

        setup: Setup = pickle.loads(message)
        models = Models.load(setup.encoder, setup.parsers)
        self.engine = Engine(Library(setup.library, models.encoder), models)
        with self.engine.library.snapshot():
            pass  # opens it, so that one of a newer format is refused at start-up
        models.encoder.encode(["news"])  # the first download shows on the user's terminal
        bring_up_to_date(self.engine.library, log.warning)
        place_older_articles(self.engine.library, log.warning)
        if setup.log:
            move_output_to(setup.log)
        encoder = setup.encoder.name if setup.encoder else REPOSITORY
        return {"encoder": encoder, "parser": models.parser.version, "weights": models.version}

    def do(self, message: bytes) -> Any:
        assert self.engine
        job: Job = pickle.loads(message)
        return job.do(self.engine)

    def close(self) -> None:
        if self.engine:
            self.engine.library.close()


def _reply(replies: IO[bytes], work: Callable[[], Any]) -> None:
    try:
        reply = frame((work(), None))
    except TidingsError as error:
        reply = frame((None, error))
    except Exception as error:
        reply = frame((None, InternalError(stack(error))))
    replies.write(reply)
    replies.flush()


if __name__ == "__main__":
    main()
