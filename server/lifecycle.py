"""The server's life: listen until it is time to stop, then finish what is in hand."""

import asyncio
import contextlib
import gc
import json
import os
import signal
import sys
from collections.abc import AsyncIterator, Iterator

from aiohttp import web

from assistant.errors import TidingsError
from server.app import assemble, create_app
from server.calls import Services
from server.logs import log, move_output_to
from server.settings import Settings
from server.wire.launch import ADDRESS_FILE, VERSION
from server.workers.pool import Pool
from sessions.controls.retention import erase_uncited
from sessions.disk import write_atomically

DRAIN_SECONDS = 30
OPEN_FILES = 2**16
MAX_URL_BYTES = 2**15  # room for the longest search, percent-encoded
LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


async def serve(settings: Settings, pool: Pool) -> None:
    services = assemble(settings, pool)
    _stop_on_signals(services)
    _allow_many_connections()
    async with _listening(services) as url, services.feeds.polling():
        with _announced(services, url):
            if settings.log_file:
                move_output_to(settings.log_file)
            log.info("Tidings %s serves %s at %s", VERSION, settings.home, url)
            gc.freeze()
            erasing = asyncio.create_task(_finish_erasing(services))
            await _until_stopped_or_idle(services)
            erasing.cancel()
        await _drain(services)
    log.info("Stopped.")


@contextlib.asynccontextmanager
async def _listening(services: Services) -> AsyncIterator[str]:
    settings = services.settings
    runner = web.AppRunner(
        create_app(services),
        handler_cancellation=True,  # so that an answer whose client has left is not marked as seen
        access_log=None,  # a search's words are in its URL
        max_line_size=MAX_URL_BYTES,
        shutdown_timeout=1,
    )
    await runner.setup()
    try:
        await web.TCPSite(runner, settings.host, settings.port, backlog=1024).start()
        address, port = runner.addresses[0][:2]
        host = LOOPBACK_OF.get(address, address)
        yield f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    finally:
        await runner.cleanup()


@contextlib.contextmanager
def _announced(services: Services, url: str) -> Iterator[None]:
    file, token = services.settings.home / ADDRESS_FILE, services.users.owner_token
    address = {"url": url, "token": token, "version": VERSION, "pid": os.getpid()}
    write_atomically(file, json.dumps(address).encode())
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            file.unlink()


async def _finish_erasing(services: Services) -> None:
    """The last server may have been killed between a removal and its erasure."""
    try:
        await erase_uncited(services.histories, services.pool.questions, services.pool.background)
    except TidingsError as error:
        log.warning("Could not erase the removed articles: %s", error)


def _allow_many_connections() -> None:
    """The usual limit of 1,024 open files lets one client's connections shut out all others."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, OPEN_FILES)), hard))


def _stop_on_signals(services: Services) -> None:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(services.stopping.set))


async def _until_stopped_or_idle(services: Services) -> None:
    settings = services.settings
    while not services.stopping.is_set():
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(services.stopping.wait(), min(5, settings.idle_seconds / 4))
        idle = services.gate.idle_seconds >= settings.idle_seconds and not services.feeds.active
        # With that file or the whole home deleted, it could never be found or stopped.
        if settings.background and (idle or not (settings.home / ADDRESS_FILE).exists()):
            return


async def _drain(services: Services) -> None:
    """aiohttp's own shutdown stops reading, which would cut off an upload that is in hand."""
    services.gate.closed = True
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(DRAIN_SECONDS):
            while services.gate.in_hand:
                await asyncio.sleep(0.02)
