"""Starts the server of a home in the background, and sees it leave."""

import os
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from server.wire.launch import (
    EXIT_HOME_IN_USE,
    LOCK_FILE,
    LOG_FILE,
    ROLE_FILE,
    Role,
    check_ownership,
    role_in,
    server_command,
)
from tui.client.errors import ClientError, UnreachableError
from tui.client.servers import Address, LocalServer, RemoteServer, read_address
from tui.client.transport import Request, Transport

LAUNCH_LOCK_FILE = "launch.lock"
PATIENCE_SECONDS = 90  # a leaving server first finishes the requests in hand
PROBE_SECONDS = 5


def launch(server: LocalServer) -> Address:
    """Commands take turns here, so that the first starts a server and the rest find it."""
    home = server.home
    if role_in(home) == Role.SERVICE:
        return _service(server)
    check_ownership(home)
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(home / LAUNCH_LOCK_FILE, mode=0o600):
        deadline = time.monotonic() + PATIENCE_SECONDS
        known = LocalServer(home).find()
        while time.monotonic() < deadline:
            if address := _usable(known, home) or _spawn(home, server.progress):
                return server.signed(address)
            time.sleep(0.1)
            known = read_address(home)  # its holder lives, if perhaps in another container
    raise UnreachableError(f"Another server holds {home} and does not answer.")


def wait_until_stopped(home: Path) -> None:
    try:
        with FileLock(home / LOCK_FILE, timeout=PATIENCE_SECONDS, mode=0o600):
            return
    except Timeout:
        raise ClientError(f"The server is still at work; see {home / LOG_FILE}.") from None


def _service(server: LocalServer) -> Address:
    """Its settings are its manager's, so it is neither started nor replaced here."""
    if address := server.find():
        return address
    raise UnreachableError(
        f"The service that keeps {server} is not running. Start it, as with `systemctl start`; "
        f"or, if it is gone for good, delete {ROLE_FILE} there."
    )


def _usable(address: Address | None, home: Path) -> Address | None:
    if address is None:
        return None
    probe = Transport(RemoteServer(address.url, address.token))
    with suppress(ClientError):
        if not address.outdated:
            probe.send(Request("GET", "/healthz", timeout=PROBE_SECONDS))
            return address
        probe.send(Request("POST", "/v1/stop", timeout=PROBE_SECONDS))
        wait_until_stopped(home)
    return None


def _spawn(home: Path, progress: Callable[[str], object]) -> Address | None:
    """None if another server holds the home. The server closes stderr once it is serving."""
    before = read_address(home)
    process = subprocess.Popen(
        server_command(home, "--background"),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    assert process.stderr
    with process.stderr:
        while said := os.read(process.stderr.fileno(), 4096):
            progress(said.decode(errors="replace"))
    address = read_address(home)
    if address and address != before:
        return address
    if process.wait() == EXIT_HOME_IN_USE:
        return None
    raise UnreachableError("The server could not start.")
