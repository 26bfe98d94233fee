"""HTTP: one connection a request, tried again where that can do no harm."""

import json
import socket
import ssl
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from typing import TypeVar
from urllib.parse import quote, urlencode, urlsplit
from weakref import WeakSet

from pydantic import BaseModel, ValidationError

from server.wire.base import Page, Paging
from server.wire.launch import VERSION
from server.wire.limits import MAX_PAGE_ITEMS
from tui.client.errors import ClientError, NotFoundError, RefusedError, UnreachableError, describe
from tui.client.servers import Address, Server

Reply = TypeVar("Reply", bound=BaseModel)

ATTEMPTS = 3
TIMEOUT_SECONDS = 300  # of silence; a briefing may wait for feeds, and a feed for its pages
MAX_WAIT_SECONDS = 5
CONNECTIONS: dict[str, type[HTTPConnection]] = {"http": HTTPConnection, "https": HTTPSConnection}
BUSY = (429, 503)
CHUNK_BYTES = 2**16


@dataclass(frozen=True, slots=True)
class Request:
    method: str
    path: str
    body: bytes | Callable[[], Iterable[bytes]] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    timeout: float = TIMEOUT_SECONDS

    @property
    def repeatable(self) -> bool:
        return self.method == "GET" or "Idempotency-Key" in self.headers


def route(template: str, *names: str, **query: object) -> str:
    path = template.format(*(quote(name, safe="", errors="replace") for name in names))
    given = {name: value for name, value in query.items() if value}
    return f"{path}?{urlencode(given, doseq=True, errors='replace')}" if given else path


class Transport:
    """Safe to share among threads. `launch` starts the server, where it is absent or outdated."""

    def __init__(
        self, server: Server, launch: Callable[[], Address] | None = None, reader: str | None = None
    ) -> None:
        self.server = server
        self._launch = launch
        self._headers = {"Tidings-User": reader} if reader else {}
        self._interruptible: WeakSet[socket.socket] = WeakSet()

    def call(
        self,
        method: str,
        path: str,
        reply: type[Reply],
        body: BaseModel | None = None,
        key: str = "",
    ) -> Reply:
        headers = {"Content-Type": "application/json"} | ({"Idempotency-Key": key} if key else {})
        content = body.model_dump_json(exclude_unset=True).encode() if body else None
        return self.parsed(Request(method, path, content, headers), reply)

    def parsed(self, request: Request, reply: type[Reply]) -> Reply:
        try:
            return reply.model_validate_json(self.send(request))
        except ValidationError as error:
            raise ClientError(f"The reply is not that of Tidings {VERSION}.") from error

    def page(self, path: str, reply: type[Page[Reply]], paging: Paging) -> Page[Reply]:
        return self.call("GET", route(path, **paging.model_dump(exclude_unset=True)), reply)

    def everything(self, path: str, reply: type[Page[Reply]]) -> list[Reply]:
        page = self.page(path, reply, Paging(limit=MAX_PAGE_ITEMS))
        items = page.items
        while page.next:
            page = self.page(path, reply, Paging(limit=MAX_PAGE_ITEMS, cursor=page.next))
            items += page.items
        return items

    def send(self, request: Request) -> bytes:
        with self._response(request) as response:
            return response.read()

    def lines(self, request: Request) -> Iterator[bytes]:
        with self._response(request) as response:
            # Unlike readline, read1 tells a reply that was cut short from one that ended.
            unfinished = b""
            while chunk := response.read1(CHUNK_BYTES):
                *whole, unfinished = (unfinished + chunk).split(b"\n")
                yield from filter(None, whole)
            if unfinished:
                yield unfinished

    def chunks(self, request: Request) -> Iterator[bytes]:
        with self._response(request) as response:
            while chunk := response.read(CHUNK_BYTES):
                yield chunk
            if response.length:
                raise ConnectionResetError

    def interrupt(self) -> None:
        """Ends the requests of other threads, but for turns, which must be seen through."""
        for connected in list(self._interruptible):
            with suppress(OSError):
                connected.shutdown(socket.SHUT_RDWR)
        self._launch = None

    @contextmanager
    def _response(self, request: Request) -> Iterator[HTTPResponse]:
        response = self._accepted(request)
        try:
            with response:
                yield response
        except (OSError, HTTPException) as error:
            raise UnreachableError("The server went away in the middle of its reply.") from error

    def _accepted(self, request: Request) -> HTTPResponse:
        address = self._address()
        for attempts_left in reversed(range(ATTEMPTS)):
            try:
                response = self._exchange(address, request)
            except (OSError, HTTPException) as error:
                harmless = request.repeatable or isinstance(error, ConnectionRefusedError)
                if not (attempts_left and harmless) or isinstance(error, TimeoutError):
                    raise UnreachableError(
                        f"No answer from the server at {address.url}: {describe(error)}."
                    ) from error
                address = self._launch() if self._launch else address
                continue
            if response.status == 200:
                break
            refusal, wait = _refusal(response), response.getheader("Retry-After", "")
            busy = response.status in BUSY and wait.isdecimal()
            if not (attempts_left and busy):
                raise refusal
            time.sleep(min(int(wait), MAX_WAIT_SECONDS))
            address = self._address()  # the refusal may have been a leaving server's
        return response

    def _address(self) -> Address:
        address = self.server.find()
        if self._launch and (address is None or address.outdated):
            return self._launch()
        if address is None:
            raise UnreachableError(f"No server is running for {self.server}.")
        return address

    def _exchange(self, address: Address, request: Request) -> HTTPResponse:
        headers = {"Authorization": f"Bearer {address.token}", "Connection": "close"}
        headers |= {**self._headers, **request.headers}
        if not all(value.isascii() and value.isprintable() for value in headers.values()):
            raise ClientError("A token or a reader's name can hold only printable ASCII.")
        connection, prefix = _connect(address.url, request.timeout)
        if "Idempotency-Key" not in headers:
            self._interruptible.add(connection.sock)
        body = request.body() if callable(request.body) else request.body
        try:
            # A server that refuses an upload stops reading it; its reply says why.
            with suppress(BrokenPipeError, ConnectionResetError, ssl.SSLError):
                connection.request(request.method, prefix + request.path, body, headers)
            return connection.getresponse()
        except BaseException:
            connection.close()
            raise


@dataclass(frozen=True)
class Resource:
    """The routes of one subject."""

    http: Transport


def _connect(url: str, timeout: float) -> tuple[HTTPConnection, str]:
    try:
        parts = urlsplit(url)
        kind = CONNECTIONS[parts.scheme]
        if not parts.hostname:
            raise ValueError
        connection = kind(parts.hostname, parts.port or kind.default_port, timeout=timeout)
    except (KeyError, ValueError, HTTPException):
        raise UnreachableError(f"{url} is not an http:// or https:// address.") from None
    connection.connect()
    return connection, parts.path.rstrip("/")


def _refusal(response: HTTPResponse) -> RefusedError:
    try:
        with response:
            detail = str(json.load(response)["detail"])
    except (ValueError, KeyError, TypeError, OSError, HTTPException):  # a proxy's page, say
        detail = f"The server replied {response.status} {response.reason}."
    return (NotFoundError if response.status == 404 else RefusedError)(response.status, detail)
