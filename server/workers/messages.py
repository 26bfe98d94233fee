"""What the server and its own workers send down their pipes: pickles, each after its length."""

import asyncio
import pickle
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

LENGTH_BYTES = 8


@dataclass(frozen=True)
class Setup:
    """A worker's first message."""

    library: Path
    encoder: Path | None = None
    parsers: Mapping[str, str] = field(default_factory=dict)
    log: Path | None = None


def frame(value: object) -> bytes:
    message = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return len(message).to_bytes(LENGTH_BYTES) + message


def receive(pipe: IO[bytes]) -> bytes:
    length = int.from_bytes(pipe.read(LENGTH_BYTES))
    message = pipe.read(length)
    if not length or len(message) < length:
        raise EOFError
    return message


async def receive_async(pipe: asyncio.StreamReader) -> bytes:
    return await pipe.readexactly(int.from_bytes(await pipe.readexactly(LENGTH_BYTES)))
