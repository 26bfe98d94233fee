"""Downloads, within limits of time, size and politeness."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from weakref import WeakValueDictionary

import aiohttp
from yarl import URL

from assistant.dates import moment, now
from assistant.errors import TooLargeError
from assistant.formats.limits import check_size
from server.fetching.addresses import typed_address, web_address
from server.fetching.errors import FetchError, PausedError, cause
from server.fetching.guard import host_of, public_socket
from server.wire.launch import VERSION

__all__ = ["Download", "FetchError", "Fetcher", "typed_address"]

AT_ONCE = 100
AT_ONCE_PER_HOST = 10
MAX_REDIRECTS = 10
LONGEST_PAUSE = timedelta(days=1)
MAX_HEADERS = 256
MAX_HEADER_BYTES = 2**18  # what Chrome allows them all
TIMEOUT = aiohttp.ClientTimeout(total=25, sock_connect=10, sock_read=15)
PERMANENT = {HTTPStatus.MOVED_PERMANENTLY, HTTPStatus.PERMANENT_REDIRECT}
REDIRECTS = {*PERMANENT, HTTPStatus.FOUND, HTTPStatus.SEE_OTHER, HTTPStatus.TEMPORARY_REDIRECT}


@dataclass(frozen=True, slots=True)
class Download:
    url: str  # after all redirects
    permanent_url: str  # after the permanent ones only
    body: bytes | None  # none if it was not modified
    media_type: str
    charset: str
    etag: str
    modified: str


class Fetcher:
    def __init__(self, timeout: aiohttp.ClientTimeout = TIMEOUT) -> None:
        self._timeout = timeout
        self._sessions: dict[bool, aiohttp.ClientSession] = {}
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._host_slots: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._pauses: dict[str, str] = {}

    def pause(self, host: str, until: str) -> None:
        """Until then, a request to the host fails without being made."""
        self._pauses[host] = max(until, self._pauses.get(host, ""))

    async def aclose(self) -> None:
        for session in self._sessions.values():
            await session.close()

    async def get(
        self, address: str, trusted_host: str, limit: int, headers: Mapping[str, str] | None = None
    ) -> Download:
        """Of all the hosts on the way, only `trusted_host` may be a private one."""
        url = permanent = web_address(address)
        for _ in range(MAX_REDIRECTS + 1):
            response, body = await self._request(url, trusted_host, limit, headers)
            if response.status not in REDIRECTS:
                return _download(response, body, url, permanent)
            target = web_address(response.headers.get("Location", ""), str(url))
            if response.status in PERMANENT and permanent == url:
                permanent = target
            url = target
        raise FetchError(f"it redirects more than {MAX_REDIRECTS} times")

    async def _request(
        self, url: URL, trusted_host: str, limit: int, headers: Mapping[str, str] | None
    ) -> tuple[aiohttp.ClientResponse, bytes]:
        session = self._session(trusted=host_of(url) == trusted_host)
        # Not the connector's own limits, which count the wait for a turn against the time limit.
        turn = self._host_slots.setdefault(url.raw_host or "", asyncio.Semaphore(AT_ONCE_PER_HOST))
        try:
            if url.user or url.password:  # in UTF-8, as browsers do; aiohttp would use Latin-1
                login = aiohttp.encode_basic_auth(url.user or "", url.password or "")
                url, headers = url.with_user(None), {**(headers or {}), "Authorization": login}
            async with turn, self._slots:
                self._check_pause(host_of(url))
                async with session.get(url, headers=headers, allow_redirects=False) as response:
                    is_content = response.status < HTTPStatus.MULTIPLE_CHOICES
                    return response, await _body(response, limit) if is_content else b""
        except (aiohttp.ClientError, OSError, ValueError, TooLargeError) as error:
            raise FetchError(cause(error)) from error

    def _check_pause(self, host: str) -> None:
        if (until := self._pauses.get(host, "")) > (start := now()):
            wait = (moment(until) - moment(start)).total_seconds()
            if wait <= LONGEST_PAUSE.total_seconds():  # or else the clock was ahead when it began
                raise PausedError("its host has asked for a pause", retry_after=wait)

    def _session(self, trusted: bool) -> aiohttp.ClientSession:
        """Two pools, so that a guarded request never gets a connection that was not judged."""
        if trusted not in self._sessions:
            self._sessions[trusted] = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(
                    limit=0, socket_factory=None if trusted else public_socket
                ),
                cookie_jar=aiohttp.DummyCookieJar(),
                headers={"User-Agent": f"Tidings/{VERSION} (feed reader)"},
                timeout=self._timeout,
                max_headers=MAX_HEADERS,
                max_field_size=MAX_HEADER_BYTES,
                max_line_size=MAX_HEADER_BYTES,
            )
        return self._sessions[trusted]


async def _body(response: aiohttp.ClientResponse, limit: int) -> bytes:
    check_size(response.content_length or 0, limit, "the reply")
    body = bytearray()
    async for chunk in response.content.iter_chunked(2**16):  # decompressed
        body += chunk
        check_size(len(body), limit, "the reply")
    return bytes(body)


def _download(response: aiohttp.ClientResponse, body: bytes, url: URL, permanent: URL) -> Download:
    unchanged = response.status == HTTPStatus.NOT_MODIFIED
    if response.status >= HTTPStatus.MULTIPLE_CHOICES and not unchanged:
        phrase = next((f" {s.phrase}" for s in HTTPStatus if s == response.status), "")
        wait = _seconds(response.headers.get("Retry-After", ""))
        message = f"the server answered {response.status}{phrase}"
        raise FetchError(message, response.status, wait, host_of(url))
    etag, modified = (response.headers.get(name, "") for name in ("ETag", "Last-Modified"))
    return Download(
        str(url),
        str(permanent),
        None if unchanged else body,
        response.content_type,
        response.charset or "",
        etag if etag.isprintable() else "",
        modified if modified.isprintable() else "",
    )


def _seconds(retry_after: str) -> float:
    try:
        if retry_after.isdigit():
            return float(retry_after)
        when = parsedate_to_datetime(retry_after)
    except (ValueError, OverflowError):
        return 0
    # The asctime form names no zone.
    return (when.replace(tzinfo=when.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
