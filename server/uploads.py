"""The files of a multipart body. A file's name is only its address: no such path is opened."""

import io
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from urllib.parse import unquote

from aiohttp import BodyPartReader, web

from assistant.errors import BadInputError, TooLargeError
from assistant.formats.limits import MAX_ARCHIVE_BYTES, MAX_DOCUMENT_BYTES, check_size
from server.access.gate import Hold
from server.bodies import deadline
from server.wire.limits import MAX_FILES

CHUNK_BYTES = 2**18


@dataclass(frozen=True)
class Upload:
    name: str
    size: int
    content: Path | bytes

    def open(self) -> IO[bytes]:
        content = self.content
        return content.open("rb") if isinstance(content, Path) else io.BytesIO(content)


class Files:
    """All are received before any is read, as a client that is still sending takes no reply."""

    def __init__(self, request: web.Request, hold: Hold) -> None:
        self._hold = hold
        self._request = request
        self._received = 0

    async def save(self, folder: Path) -> list[Upload]:
        uploads: list[Upload] = []
        async with deadline() as extend:
            async for name, part in self._parts(MAX_ARCHIVE_BYTES):
                path = folder / str(len(uploads))
                with path.open("wb") as file:
                    async for chunk in self._chunks(part, MAX_ARCHIVE_BYTES):
                        extend(len(chunk))
                        file.write(chunk)
                    uploads.append(Upload(name, file.tell(), path))
        return uploads

    async def load(self) -> list[Upload]:
        """Without touching the disk."""
        uploads = []
        async with deadline() as extend:
            async for name, part in self._parts(MAX_DOCUMENT_BYTES):
                content = bytearray()
                async for chunk in self._chunks(part, MAX_DOCUMENT_BYTES):
                    extend(len(chunk))
                    self._hold(len(chunk))
                    content += chunk
                uploads.append(Upload(name, len(content), bytes(content)))
        return uploads

    async def _parts(self, max_bytes: int) -> AsyncIterator[tuple[str, BodyPartReader]]:
        check_size(self._request.content_length or 0, max_bytes, "The upload")
        count = 0
        try:
            async for part in await self._request.multipart():
                if not isinstance(part, BodyPartReader) or not part.filename:
                    raise BadInputError("Every part is a file with a name; options go in the URL.")
                if (count := count + 1) > MAX_FILES:
                    raise TooLargeError(f"One request takes {MAX_FILES:,} files at most.")
                yield unquote(part.filename.encode(errors="replace")), part
        except (ValueError, AssertionError, RuntimeError) as error:
            raise BadInputError(f"The multipart body is malformed: {error}") from None

    async def _chunks(self, part: BodyPartReader, max_bytes: int) -> AsyncIterator[bytes]:
        while not part.at_eof():
            try:
                chunk = await part.read_chunk(CHUNK_BYTES)
            except (ValueError, AssertionError):
                raise BadInputError("The multipart body is cut off.") from None
            self._received += len(chunk)
            check_size(self._received, max_bytes, "The upload")
            yield chunk
