"""Where the server is: named by the user, or the one that holds a home folder."""

import json
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from server.wire.launch import ADDRESS_FILE, VERSION, find_home
from tui.client.errors import ClientError


@dataclass(frozen=True, slots=True)
class Address:
    url: str
    token: str
    version: str = VERSION
    pid: int | None = None

    @property
    def outdated(self) -> bool:
        return _release(self.version) < _release(VERSION)


@dataclass(frozen=True, slots=True)
class RemoteServer:
    url: str
    token: str

    def find(self) -> Address:
        return Address(self.url, self.token)


def _to_stderr(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)


@dataclass(frozen=True, slots=True)
class LocalServer:
    home: Path
    token: str | None = None  # the owner's, unless given
    progress: Callable[[str], object] = _to_stderr  # hears of a download while the server starts

    def __str__(self) -> str:
        return str(self.home)

    def find(self) -> Address | None:
        address = read_address(self.home)
        if address is None or (address.pid and _has_ended(address.pid)):
            return None
        return self.signed(address)

    def signed(self, address: Address) -> Address:
        return replace(address, token=self.token) if self.token else address


Server = LocalServer | RemoteServer


def from_environment() -> Server:
    url, token = os.environ.get("TIDINGS_URL"), os.environ.get("TIDINGS_TOKEN", "").strip()
    if not url:
        return LocalServer(find_home(), token)
    if not token:
        raise ClientError("TIDINGS_URL is set, so TIDINGS_TOKEN must hold a token of that server.")
    return RemoteServer(url, token)


def read_address(home: Path) -> Address | None:
    try:
        found = json.loads((home / ADDRESS_FILE).read_bytes())
        version, pid = str(found.get("version", VERSION)), int(found.get("pid", 0))
        return Address(str(found["url"]), str(found["token"]), version, pid or None)
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return None


def _release(version: str) -> list[int]:
    return [int(part) for part in version.split(".") if part.isdecimal()]


def _has_ended(pid: int) -> bool:
    """A dead server's port may be another program's by now, which must not be sent the token."""
    if os.name != "posix":  # elsewhere, signal 0 is not a harmless probe
        return False
    try:
        os.kill(pid, 0)
    except (OSError, OverflowError):
        return True
    return False
