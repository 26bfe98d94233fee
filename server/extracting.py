"""Reads an uploaded or fetched file in batches, off the event loop and in flat memory."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import IO

from assistant.articles import Article
from assistant.engine import Runner
from assistant.formats import Skipped, is_archive, read
from assistant.formats.limits import MAX_DOCUMENT_BYTES
from server.jobs import read_whole

BATCH_ARTICLES = 100
BATCH_CHARACTERS = 500_000

Batch = list[Article | Skipped]


async def batches(
    runner: Runner, name: str, file: IO[bytes], date_order: str | None
) -> AsyncIterator[Batch]:
    """An archive is cheap to cut into records, and too big to send to a worker."""
    if await asyncio.to_thread(is_archive, name, file):
        entries = read(name, file, date_order or "")
    else:
        file.seek(0)
        data = await asyncio.to_thread(file.read, MAX_DOCUMENT_BYTES + 1)
        entries = iter(await runner.run(read_whole, name, data, date_order or ""))
    while batch := await asyncio.to_thread(_next_batch, entries):
        yield batch


def _next_batch(entries: Iterator[Article | Skipped]) -> Batch:
    batch: Batch = []
    characters = 0
    for entry in entries:
        batch.append(entry)
        characters += len(entry.text) if isinstance(entry, Article) else 0
        if len(batch) == BATCH_ARTICLES or characters >= BATCH_CHARACTERS:
            break
    return batch
