"""Downloads, within limits of time, size and politeness."""

import asyncio
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from weakref import WeakValueDictionary

import aiohttp
from yarl import URL

from assistant.errors import BadInputError, TooLargeError
from assistant.readers.limits import check_size
from server.fetching.guard import REFUSAL, host_of, public_socket
from server.wire.launch import VERSION

AT_ONCE = 100
AT_ONCE_PER_HOST = 10
MAX_REDIRECTS = 10
TIMEOUT = aiohttp.ClientTimeout(total=25, sock_connect=10, sock_read=15)
PERMANENT = {HTTPStatus.MOVED_PERMANENTLY, HTTPStatus.PERMANENT_REDIRECT}
REDIRECTS = {*PERMANENT, HTTPStatus.FOUND, HTTPStatus.SEE_OTHER, HTTPStatus.TEMPORARY_REDIRECT}


class FetchError(BadInputError):
    """Its message never holds the address, which may hold a secret."""

    def __init__(self, message: str, status: int = 0, retry_after: float = 0) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after  # seconds


@dataclass(frozen=True, slots=True)
class Download:
    url: str  # after all redirects
    permanent_url: str  # after the permanent ones only
    body: bytes | None  # none if it was not modified
    media_type: str
    charset: str
    etag: str
    modified: str


def typed_address(text: str) -> URL:
    """An address as people write one, perhaps with no scheme or as a feed: link."""
    text = re.sub(r"(?i)^feed:(//)?", "", text.strip())
    has_scheme = re.match(r"(?i)[a-z][a-z\d+.-]*:(?!\d+(/|$))", text)
    return _web_address(text if has_scheme else f"https://{text}")


class Fetcher:
    def __init__(self, timeout: aiohttp.ClientTimeout = TIMEOUT) -> None:
        self._timeout = timeout
        self._sessions: dict[bool, aiohttp.ClientSession] = {}
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._host_slots: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def aclose(self) -> None:
        for session in self._sessions.values():
            await session.close()

    async def get(
        self, address: str, trusted_host: str, limit: int, headers: Mapping[str, str] | None = None
    ) -> Download:
        """Of all the hosts on the way, only `trusted_host` may be a private one."""
        url = permanent = _web_address(address)
        for _ in range(MAX_REDIRECTS + 1):
            response, body = await self._request(url, trusted_host, limit, headers)
            if response.status not in REDIRECTS:
                return _download(response, body, url, permanent)
            target = _web_address(response.headers.get("Location", ""), url)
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
            async with (
                turn,
                self._slots,
                session.get(url, headers=headers, allow_redirects=False) as response,
            ):
                is_content = response.status < HTTPStatus.MULTIPLE_CHOICES
                return response, await _body(response, limit) if is_content else b""
        except (aiohttp.ClientError, OSError, ValueError, TooLargeError) as error:
            raise FetchError(_cause(error)) from error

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
            )
        return self._sessions[trusted]


def _web_address(text: str, base: URL | None = None) -> URL:
    try:
        url = base.join(URL(text)) if base else URL(text)
    except ValueError as error:
        raise FetchError("it is not a valid address") from error
    if url.scheme not in ("http", "https") or not url.raw_host:
        raise FetchError("only http and https addresses are fetched")
    return url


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
        raise FetchError(f"the server answered {response.status}{phrase}", response.status, wait)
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
        return (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError):
        return 0


def _cause(error: Exception) -> str:
    """Not aiohttp's own messages, which hold the address."""
    match error:
        case TooLargeError():
            return str(error)
        case TimeoutError():
            return "it timed out"
        case aiohttp.ClientConnectorDNSError():
            return "the host's name was not found"
        case aiohttp.ClientSSLError():
            return "the secure connection failed, or the certificate is not trusted"
        case aiohttp.ClientConnectorError() if REFUSAL in str(error.os_error):
            return REFUSAL
        case aiohttp.ClientConnectorError():
            return f"could not connect ({os.strerror(error.errno or 0).lower()})"
        case ValueError():
            return "it is not a valid address"
    return "the reply was cut off or malformed"
