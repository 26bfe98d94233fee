"""What every reader takes and gives."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from assistant.articles import Article
from assistant.readers.limits import MAX_DOCUMENT_BYTES, check_size


@dataclass(frozen=True, slots=True)
class Skipped:
    reason: str
    where: str = ""  # "line 12", "row 3"; empty when the whole file is skipped

    def __str__(self) -> str:
        return f"{self.where}: {self.reason}" if self.where else self.reason


Reading = Iterator[Article | Skipped]


@dataclass(frozen=True, slots=True)
class File:
    path: str  # on the sender's machine, so never opened here; empty for standard input
    stream: IO[bytes]  # seekable
    date_order: str = ""  # "dmy" or "mdy", where the user has said how to read 01/02/2024

    def whole(self) -> bytes:
        data = self.stream.read(MAX_DOCUMENT_BYTES + 1)
        check_size(len(data), MAX_DOCUMENT_BYTES, "the file")
        return data
