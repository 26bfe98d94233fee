"""Bytes to text, in the encoding that chardet finds."""

import codecs
import io
from collections.abc import Iterator
from typing import IO

import chardet

from assistant.errors import BadInputError, TooLargeError
from assistant.readers.limits import MAX_RECORD_CHARACTERS

BLOCK = 65_536
# The web reads both of these labels as Windows-1252.
SUPERSETS = {"ascii": "cp1252", "iso8859-1": "cp1252"}


class _Borrowed(io.TextIOWrapper):
    def close(self) -> None:
        """The stream is its owner's to close."""


def open_text(stream: IO[bytes], charset: str = "") -> IO[str]:
    """The stream from its start, with every kind of line end read as a line feed."""
    encoding = _encoding(_sample(stream), charset)
    stream.seek(0)
    return _Borrowed(stream, encoding, errors="replace")


def lines(text: IO[str]) -> Iterator[str]:
    """Each line, without the marks that DOS and the joining of files leave at its ends."""
    while line := text.readline(MAX_RECORD_CHARACTERS):
        if len(line) == MAX_RECORD_CHARACTERS:
            raise TooLargeError(
                f"a line is over the limit of {MAX_RECORD_CHARACTERS:,} characters, "
                "so the rest of the file was not read"
            )
        yield line.strip("\ufeff\x1a")


def codec(label: str | None) -> str:
    """The encoding that an HTTP header names; empty if it is not one that chardet knows."""
    try:
        name = codecs.lookup(label or "").name
        chardet.detect(b"", include_encodings=[name, "utf-8"], no_match_encoding=name)
    except (LookupError, ValueError):
        return ""
    return SUPERSETS.get(name, name)


def _sample(stream: IO[bytes]) -> bytes:
    """The opening of the file, and its first stretch that is not plain ASCII."""
    stream.seek(0)
    opening = stream.read(BLOCK)
    block = b""
    if opening.isascii():
        block = next((b for b in iter(lambda: stream.read(BLOCK), b"") if not b.isascii()), b"")
    return opening + block + stream.read(2 * BLOCK)


def _encoding(sample: bytes, charset: str) -> str:
    found = chardet.detect(
        sample,
        max_bytes=3 * BLOCK - 1,
        prefer_superset=True,
        include_encodings=[charset, "utf-8", "utf-8-sig"] if charset else None,
        no_match_encoding=charset or "utf-8",
    )
    if found["encoding"] is None and b"\0" in sample:
        raise BadInputError("not text, and not in a format that Tidings reads")
    return found["encoding"] or "utf-8"
