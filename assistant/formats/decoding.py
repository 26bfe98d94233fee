"""Bytes to text: as browsers do where an encoding is named, and else in the one chardet finds."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import IO

import chardet
import webencodings

from assistant.errors import BadInputError, TooLargeError
from assistant.formats.limits import MAX_RECORD_CHARACTERS

SAMPLE_BYTES = 200_000
# Given all that it knows, chardet takes "He paid £40." from Windows for Greek from DOS.
IN_USE = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 mac-roman koi8-r koi8-u "
    "cp874 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 "
    "iso8859-2 iso8859-5 iso8859-6 iso8859-7 iso8859-8 iso8859-15 "
    "cp932 euc-jp iso2022-jp gb18030 big5 cp949"
)
# A few words say little, and then the Western encodings are the likeliest.
HEAD_START = {"cp1252": 0.03, "mac-roman": 0.029}
SUPERSETS = {"ascii": "utf-8", "gbk": "gb18030"}
MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
DECLARATION = re.compile(
    rb"(?i)<(?:meta\s[^<>]{0,200}?charset|\?xml\s[^<>]{0,50}?encoding) ?= ?[\"']?([\w:.-]{1,40})"
)
NOT_ASCII = re.compile(rb"[\0\x80-\xff]|\x1b\$")
UNDECODED = "\udfff"  # half a surrogate pair, which no decoder gives
codecs.register_error("tidings.mark", lambda error: (UNDECODED, error.end))


class _Borrowed(io.TextIOWrapper):
    def close(self) -> None:
        """The stream is its owner's to close."""


def open_text(stream: IO[bytes], charset: str = "") -> IO[str]:
    """The stream from its start, with every line end a line feed. `charset` is a header's."""
    stream.seek(0)
    opening = stream.read(SAMPLE_BYTES)
    encoding = _encoding(_sample(opening, stream), _codec(charset) or _declared_in(opening))
    stream.seek(0)
    return _Borrowed(stream, SUPERSETS.get(encoding, encoding), errors="tidings.mark")


def check_decoded(text: str) -> None:
    if (at := text.find(UNDECODED)) >= 0:
        words = " ".join(text[max(0, at - 30) : at].split())
        raise BadInputError(
            f"a byte after “{words}” is not in the encoding of the rest; save the file as UTF-8"
        )


def _sample(chunk: bytes, stream: IO[bytes]) -> bytes:
    """From near the first byte that is not ASCII, since those before it tell nothing."""
    while not (found := NOT_ASCII.search(chunk)) and (more := stream.read(SAMPLE_BYTES)):
        chunk = more
    start = max(0, found.start() - 1_000) // 4 * 4 if found else 0
    return chunk[start:] + stream.read(start + 4)


def _encoding(sample: bytes, declared: str) -> str:
    is_marked = sample.startswith(MARKS)
    # Editors and browsers save in UTF-8, and leave the old declaration in the file.
    is_utf_8 = not is_marked and _is_utf_8(sample)
    if is_utf_8 and b"\0" not in sample:
        return "utf-8"
    guesses = chardet.detect_all(
        sample,
        ignore_threshold=True,
        max_bytes=SAMPLE_BYTES,  # the sample's last bytes tell it that a character may be cut
        include_encodings=IN_USE.split(),
        compat_names=False,
    )
    best = max(guesses, key=lambda g: g["confidence"] + HEAD_START.get(g["encoding"] or "", 0))
    if best["encoding"] is None:
        raise BadInputError("not text, and not in a format that Tidings reads")
    if is_marked:
        return best["encoding"]
    return "utf-8" if is_utf_8 else declared or best["encoding"]


def _is_utf_8(sample: bytes) -> bool:
    """Even with a stray byte, which would have chardet garble all the other letters."""
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(sample)
    stray = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - stray >= max(2 * stray, 1)


def _declared_in(opening: bytes) -> str:
    found = DECLARATION.search(opening) if opening.lstrip().startswith(b"<") else None
    codec = _codec(found[1].decode()) if found else ""
    return "" if codec.startswith("utf-16") else codec  # or it could not have been read as ASCII


def _codec(label: str) -> str:
    """By the labels of the WHATWG. UTF-8 shows by itself, and is often named wrongly."""
    encoding = webencodings.lookup(label) if label.isascii() else None
    if encoding is None or encoding.name in ("utf-8", "replacement", "x-user-defined"):
        return ""
    return str(encoding.codec_info.name)


def lines(text: IO[str]) -> Iterator[str]:
    """Each line, without the marks that DOS and the joining of files leave at its ends."""
    while line := text.readline(MAX_RECORD_CHARACTERS):
        if len(line) == MAX_RECORD_CHARACTERS:
            raise TooLargeError(
                f"a line is over the limit of {MAX_RECORD_CHARACTERS:,} characters, "
                "so the rest of the file was not read"
            )
        yield line.strip("\ufeff\x1a")
