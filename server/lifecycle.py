"""The server's life: start the workers, listen until it is time to stop, finish what is in hand."""

import asyncio
import contextlib
import gc
import importlib
import json
import os
import signal
from collections.abc import AsyncIterator, Iterator
from typing import TYPE_CHECKING

from server.home import LIBRARY_FILE
from server.logs import log, move_output_to
from server.settings import Settings
from server.wire.launch import ADDRESS_FILE, LOG_FILE, VERSION
from server.workers.messages import Setup
from server.workers.pool import Pool

if TYPE_CHECKING:
    from server.calls import Services

DRAIN_SECONDS = 30
LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


async def serve(settings: Settings) -> None:
    log_file = settings.home / LOG_FILE if settings.background else None
    setup = Setup(settings.home / LIBRARY_FILE, settings.encoder, settings.parsers, log_file)
    pool = Pool(setup, settings.workers, settings.worker_idle_seconds)
    async with contextlib.aclosing(pool):
        # The first answer waits for the worker's models, so the HTTP side loads beside them.
        loading = asyncio.create_task(asyncio.to_thread(importlib.import_module, "server.app"))
        await pool.start()
        await loading
        from server.app import assemble

        services = assemble(settings, pool)
        _stop_on_signals(services)
        async with _listening(services) as url, services.feeds.polling():
            with _announced(services, url):
                if log_file:
                    move_output_to(log_file)
                log.info("Tidings %s serves %s at %s", VERSION, settings.home, url)
                gc.freeze()
                await _until_stopped_or_idle(services)
            await _drain(services)
    log.info("Stopped.")


@contextlib.asynccontextmanager
async def _listening(services: "Services") -> AsyncIterator[str]:
    from aiohttp import web

    from server.app import create_app

    # A client that leaves cancels its handler, so that an answer nobody gets is not marked as seen.
    runner = web.AppRunner(
        create_app(services), handler_cancellation=True, access_log=None, shutdown_timeout=1
    )
    await runner.setup()
    try:
        await web.TCPSite(
            runner, services.settings.host, services.settings.port, backlog=1024
        ).start()
        address, port = runner.addresses[0][:2]
        host = LOOPBACK_OF.get(address, address)
        yield f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    finally:
        await runner.cleanup()


@contextlib.contextmanager
def _announced(services: "Services", url: str) -> Iterator[None]:
    from sessions.storage import write_atomically

    file = services.settings.home / ADDRESS_FILE
    address = {
        "url": url,
        "token": services.users.owner_token,
        "version": VERSION,
        "pid": os.getpid(),
    }
    write_atomically(file, json.dumps(address).encode())
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            file.unlink()


def _stop_on_signals(services: "Services") -> None:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(services.stopping.set))


async def _until_stopped_or_idle(services: "Services") -> None:
    settings = services.settings
    while not services.stopping.is_set():
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(services.stopping.wait(), min(10, settings.idle_seconds / 4))
        idle = services.gate.idle_seconds >= settings.idle_seconds and not services.feeds.active
        # With its home deleted it could never be found or stopped.
        if settings.background and (idle or not (settings.home / LIBRARY_FILE).exists()):
            return


async def _drain(services: "Services") -> None:
    """aiohttp's own shutdown stops reading, which would cut off an upload that is in hand."""
    services.gate.close()
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(DRAIN_SECONDS):
            while services.gate.in_hand:
                await asyncio.sleep(0.02)
