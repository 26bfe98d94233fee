"""Bytes to text, in the encoding that chardet finds."""

import io
from collections.abc import Iterator
from typing import IO

import chardet
from chardet.registry import lookup_encoding

from assistant.errors import BadInputError, TooLargeError
from assistant.readers.limits import MAX_RECORD_CHARACTERS, MEGABYTE

SAMPLE_BYTES = 2 * MEGABYTE
# Given all that it knows, chardet takes "He paid £40." from Windows for Greek from DOS.
IN_USE = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 mac-roman koi8-r koi8-u "
    "cp874 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 "
    "iso8859-1 iso8859-2 iso8859-5 iso8859-6 iso8859-7 iso8859-8 iso8859-9 iso8859-15 "
    "shift_jis cp932 euc-jp iso2022-jp gb18030 big5 euc-kr cp949"
)
# Not chardet's `prefer_superset`, which reads UTF-8 after a sample of ASCII as Windows-1252.
SUPERSETS = {"ascii": "utf-8", "iso8859-1": "cp1252"}


class _Borrowed(io.TextIOWrapper):
    def close(self) -> None:
        """The stream is its owner's to close."""


def open_text(stream: IO[bytes], charset: str = "") -> IO[str]:
    """The stream from its start, with every line end a line feed. `charset` is an HTTP header's."""
    declared = lookup_encoding(charset)
    stream.seek(0)
    encoding = chardet.detect(
        stream.read(SAMPLE_BYTES + 1),  # the extra byte tells it that a character may be cut
        max_bytes=SAMPLE_BYTES,
        include_encodings=[declared, "utf-8", "utf-8-sig"] if declared else IN_USE.split(),
        no_match_encoding=declared or "utf-8",
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise BadInputError("not text, and not in a format that Tidings reads")
    stream.seek(0)
    return _Borrowed(stream, SUPERSETS.get(encoding, encoding), errors="replace")


def lines(text: IO[str]) -> Iterator[str]:
    """Each line, without the marks that DOS and the joining of files leave at its ends."""
    while line := text.readline(MAX_RECORD_CHARACTERS):
        if len(line) == MAX_RECORD_CHARACTERS:
            raise TooLargeError(
                f"a line is over the limit of {MAX_RECORD_CHARACTERS:,} characters, "
                "so the rest of the file was not read"
            )
        yield line.strip("\ufeff\x1a")
