"""The typed Python client of a Tidings server."""

from tui.client.api import Client
from tui.client.errors import ClientError, RefusedError, UnreachableError

__all__ = ["Client", "ClientError", "RefusedError", "UnreachableError"]
