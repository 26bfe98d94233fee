"""Keeps out web pages, which can reach a loopback port through the user's browser."""

import ipaddress
import socket
from urllib.parse import urlsplit

from server.errors import ForbiddenError
from server.settings import Settings, is_loopback


class Origins:
    def __init__(self, settings: Settings) -> None:
        self._public = not is_loopback(settings.host)
        self._proxies = {name.lower() for name in settings.allowed_hosts}
        own = {settings.host.lower(), socket.gethostname().lower()} if self._public else set()
        self._names = self._proxies | own

    def check(self, host: str, origin: str | None) -> None:
        name = _hostname(f"//{host}")
        # DNS rebinding needs a name, so an address is safe.
        if not (is_loopback(name) or name in self._names or (self._public and _is_address(name))):
            raise ForbiddenError("This Host is not served here. Add it to `allowed_hosts`.")
        same_origin = origin in (None, f"http://{host}", f"https://{host}")
        if not same_origin and _hostname(origin or "") not in self._proxies:
            raise ForbiddenError("Requests from another Origin are refused.")


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
