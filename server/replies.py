"""Replies that may be too large to hold in memory."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import hdrs, web

from server.problems import problem_for
from server.wire.articles import Progress

NDJSON = "application/x-ndjson"
CHUNK_BYTES = 2**20


async def send_file(request: web.Request, path: Path, media_type: str) -> web.StreamResponse:
    """Unlike `FileResponse`, this has been sent on return, so the file can be deleted."""
    response = web.StreamResponse(headers={hdrs.CONTENT_TYPE: media_type})
    response.content_length = path.stat().st_size
    await response.prepare(request)
    with path.open("rb") as file:
        while chunk := await asyncio.to_thread(file.read, CHUNK_BYTES):
            await response.write(chunk)
    return response


async def send_lines(request: web.Request, steps: AsyncIterator[Progress]) -> web.StreamResponse:
    response = web.StreamResponse(headers={hdrs.CONTENT_TYPE: NDJSON})
    await response.prepare(request)
    try:
        async for step in steps:
            await response.write(f"{step.model_dump_json()}\n".encode())
    except ConnectionError:
        pass
    except Exception as error:  # the status has been sent, so the last line must say it
        await response.write(f"{problem_for(error).model_dump_json()}\n".encode())
    return response


async def write_results(path: Path, steps: AsyncIterator[Progress]) -> Path:
    """One `Results` for all the steps, as an archive may have millions."""
    with path.open("w", encoding="utf-8") as file:
        file.write('{"results":[')
        comma = ""
        async for step in steps:
            for result in step.results:
                file.write(comma + result.model_dump_json())
                comma = ","
        file.write("]}")
    return path
