"""Tells a file's format, from its content before its name, and runs that format's reader."""

import gzip
import io
import pkgutil
import re
import zlib
from dataclasses import replace
from enum import Enum
from pathlib import PurePath
from typing import IO
from zipfile import BadZipFile, ZipFile

from assistant.errors import BadInputError
from assistant.formats.files import File, Reading, Skipped
from assistant.formats.limits import (
    MAX_ARCHIVE_BYTES,
    MAX_COMPRESSION,
    MAX_RECORD_CHARACTERS,
    MAX_UNZIPPED_BYTES,
    check_size,
)
from assistant.formats.tables import opens_with_header


class Format(Enum):
    """Each names its reader, which is imported only when a file needs it."""

    TEXT = "plain:read_text"
    MARKDOWN = "markdown:read_markdown"
    PAGE = "pages:read_page"
    SAVED_PAGE = "saved_pages:read_saved_page"
    PDF = "pdf:read_pdf"
    WORD = "word:read_word"
    WORKBOOK = "workbooks:read_workbook"
    MESSAGE = "mail:read_message"
    MAILBOX = "mail:read_mailbox"
    JSON = "json_files:read_json"
    JSON_LINES = "json_files:read_json_lines"
    TABLE = "tables:read_table"
    NEWSWIRE = "newswire:read_newswire"
    FEED = "feeds:read_feed"


ARCHIVES = {Format.JSON_LINES, Format.TABLE, Format.NEWSWIRE, Format.MAILBOX}
SUFFIXES = {
    suffix: format_
    for format_, suffixes in {
        Format.MARKDOWN: ".md .markdown .mdown",
        Format.PAGE: ".html .htm .xhtml .shtml",
        Format.SAVED_PAGE: ".mhtml .mht",
        Format.JSON: ".json",
        Format.JSON_LINES: ".jsonl .ndjson .jsonlines",
        Format.TABLE: ".csv .tsv .tab",
        Format.NEWSWIRE: ".sgm .sgml",
        Format.FEED: ".rss .atom .rdf",
        Format.MESSAGE: ".eml",
    }.items()
    for suffix in suffixes.split()
}
MEDIA_TYPES = {
    "application/json": ".json",
    "application/x-ndjson": ".jsonl",
    "application/xhtml+xml": ".html",
    "message/rfc822": ".eml",
    "text/csv": ".csv",
    "text/html": ".html",
    "text/markdown": ".md",
}
ROOTS = {
    "html": Format.PAGE,
    "head": Format.PAGE,
    "rss": Format.FEED,
    "feed": Format.FEED,
    "rdf:rdf": Format.FEED,
    "doc": Format.NEWSWIRE,
    "docid": Format.NEWSWIRE,
    "docstream": Format.NEWSWIRE,
    "reuters": Format.NEWSWIRE,
}
REFUSALS = {
    b"\xd0\xcf\x11\xe0": (
        "an old or password-protected Office file; save it as .docx, .xlsx or .eml"
    ),
    b"{\\rtf": "Rich Text is not read; save it as .docx or .txt",
}
OPENING = 16_384
MAIL_HEADERS = re.compile(
    r"(From \S+ .{0,40}\d\d:\d\d.*\n)?((?:[!-9;-~]++:.*\n(?:[ \t].*\n)*+)++)(?:\n|.*\Z)"
)


def read(name: str, data: bytes | IO[bytes], date_order: str = "") -> Reading:
    """The articles in a file, and a reason for each part that is skipped. Never raises."""
    stream = io.BytesIO(data) if isinstance(data, bytes) else data
    return read_file(File("" if name == "-" else name, stream, date_order))


def read_file(file: File) -> Reading:
    found = False
    try:
        file = _decompressed(file)
        reader = pkgutil.resolve_name(f"{__package__}.{format_of(file).value}")
        for entry in reader(file):
            found = True
            yield entry
        if not found:
            yield Skipped("there are no articles in it")
    except BadInputError as error:
        yield Skipped(str(error))
    except Exception as error:  # parsers raise all kinds on a damaged file
        yield Skipped(f"the file is damaged ({type(error).__name__}: {str(error)[:200]})")


def is_archive(name: str, stream: IO[bytes]) -> bool:
    """Whether the file is read a record at a time, and so may be larger than memory."""
    try:
        return format_of(_decompressed(File(name, stream))) in ARCHIVES
    except (BadInputError, OSError, EOFError, zlib.error, BadZipFile):
        return False  # reading it gives the reason


def format_of(file: File) -> Format:
    file.stream.seek(0)
    magic = file.stream.read(1024)
    if re.match(rb"\s*%PDF-", magic):
        return Format.PDF
    if magic.startswith(b"PK\x03\x04"):
        return _office_format(file)
    for signature, reason in REFUSALS.items():
        if magic.startswith(signature):
            raise BadInputError(reason)
    return _text_format(file, MEDIA_TYPES.get(file.media_type) or _suffix(file.name))


def _office_format(file: File) -> Format:
    """Any other zip, and one that unpacks too far, is refused."""
    file.check_size()
    with ZipFile(file.stream) as archive:
        parts = archive.infolist()
    folders = {part.filename.partition("/")[0] for part in parts if part.filename.endswith(".xml")}
    if not folders & {"word", "xl"}:
        raise BadInputError("neither .docx nor .xlsx; unpack a zip, or save it as one of those")
    check_size(sum(part.file_size for part in parts), MAX_UNZIPPED_BYTES, "the unpacked file")
    return Format.WORD if "word" in folders else Format.WORKBOOK


def _text_format(file: File, suffix: str) -> Format:
    text = file.open()
    opening = (text.read(OPENING) + text.readline(MAX_RECORD_CHARACTERS)).lstrip("\ufeff \t\n")
    opening += text.read(OPENING)
    named = SUFFIXES.get(suffix)
    if not opening:
        raise BadInputError("the file is empty")
    if named in (Format.MARKDOWN, Format.TABLE):
        return named
    found = _markup_format(opening) or _json_format(opening, named) or _mail_format(opening)
    if found := found or named:
        return found
    if suffix in (".pdf", ".docx", ".xlsx", ".mbox"):
        raise BadInputError(f"named {suffix}, but damaged or of another format")
    if suffix not in ("", ".txt", ".text") and not file.url:
        raise BadInputError(f"Tidings does not read {suffix} files; if it is text, name it .txt")
    return _unnamed_format(opening, suffix)


def _markup_format(opening: str) -> Format | None:
    if not opening.startswith("<"):
        return None
    tags = re.findall(r"<([a-z][\w:]*)", re.sub(r"(?s)<!--.*?(-->|$)", "", opening.lower()))
    if tags[:1] == ["opml"]:
        raise BadInputError("a list of feeds; use `tidings follow` for it")
    if opening.lower().startswith("<!doctype html"):
        return Format.PAGE
    return next((ROOTS[tag] for tag in tags[:2] if tag in ROOTS), None)


def _json_format(opening: str, named: Format | None) -> Format | None:
    if not re.match(r'\[\s*\{|\{\s*"', opening):
        return None
    if re.search(r'"version"\s*:\s*"https?:\\?/\\?/jsonfeed\.org', opening):
        return Format.FEED
    first, _, rest = opening.partition("\n")
    if first.startswith("{") and first.rstrip().endswith("}") and rest.strip():
        return Format.JSON_LINES
    spread = first.strip() == "{" or first.startswith("[")
    return Format.JSON_LINES if named is Format.JSON_LINES and not spread else Format.JSON


def _mail_format(opening: str) -> Format | None:
    """A memo may open with "From:" and "Subject:" too, but gives no address."""
    found = MAIL_HEADERS.match(opening)
    if found and found[1]:
        return Format.MAILBOX
    headers = found[2].lower() if found else ""
    is_relayed = re.search(r"(?m)^(?:received|message-id|return-path|delivered-to):", headers)
    has_sender = re.search(r"(?m)^from:.*@", headers)
    is_headed = re.search(r"(?m)^(?:date|subject):", headers)
    is_outlooks = re.match(r"from:.*\nsent:", headers)  # which may give only the sender's name
    if is_relayed or is_outlooks or (has_sender and is_headed):
        return Format.MESSAGE
    return Format.SAVED_PAGE if re.search(r"content-type:\s*multipart/related", headers) else None


def _unnamed_format(opening: str, suffix: str) -> Format:
    if opens_with_header(opening.partition("\n")[0]):
        return Format.TABLE
    if re.match(r"<(p|div|article|body|h1|meta|title)\b.*</\w{1,20}>", opening, re.DOTALL):
        return Format.PAGE
    return Format.MARKDOWN if not suffix and re.match(r"#+ |---\n", opening) else Format.TEXT


def _suffix(name: str) -> str:
    """Empty where the name's ending says nothing, as in NYT19980612.0403."""
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix
    return suffix if re.fullmatch(r"\.[a-z][a-z\d]{0,8}", suffix) else ""


def _decompressed(file: File) -> File:
    file.stream.seek(0)
    if file.stream.read(2) != b"\x1f\x8b":
        return file
    file.stream.seek(0)
    stream = gzip.GzipFile(fileobj=file.stream, mode="rb")
    limit = min(MAX_ARCHIVE_BYTES, MAX_COMPRESSION * max(file.stream.seek(0, io.SEEK_END), 100_000))
    file.stream.seek(0)
    check_size(stream.seek(limit + 1), limit, "the decompressed file")
    return replace(file, stream=stream)  # type: ignore[arg-type]
