"""Mail: one message (.eml, or a file of a Maildir) or an mbox, read a message at a time."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from email import message_from_bytes, policy
from email.utils import parseaddr, parsedate_to_datetime
from typing import IO, Any

from assistant.articles import Article
from assistant.errors import BadInputError
from assistant.formats.dates import date_if_clear
from assistant.formats.decoding import MARKS
from assistant.formats.files import File, Reading, Skipped, checked
from assistant.formats.furniture import without_pointers
from assistant.formats.limits import MAX_DOCUMENT_BYTES, MAX_MAIL_PARTS, MAX_PAGE_BYTES, check_size
from assistant.formats.markup import html_blocks, one_line
from assistant.formats.records import digest
from assistant.lang.en.boilerplate import speaks_to_reader

LONGEST_HEADER = 2_000  # the parser of headers takes quadratic time
SEPARATOR = re.compile(rb"From \S+ .{0,40}\d\d:\d\d")
ESCAPED_SEPARATOR = re.compile(rb">+From ")
PART = re.compile(rb"(?im)^content-type:")
SIGNATURE = re.compile(r"^-- $", re.MULTILINE)
# A link that is the recipient's alone, as those of newsletters are.
LINK = re.compile(r" ?(?:<https?://[^\s<>]+>|[\[(] ?https?://[^\s()\[\]]+ ?[\])])")
SMALL_PRINT = re.compile(r"(?i)unsubscribe|receiv(?:ed|ing) this|in (?:your|a) browser")
LONGEST_SMALL_PRINT = 400
HEAD_PARAGRAPHS, FOOT_PARAGRAPHS = 3, 6  # between them, such words are the news


class _Policy(policy.EmailPolicy):
    def header_fetch_parse(self, name: str, value: str) -> Any:
        return super().header_fetch_parse(name, value[:LONGEST_HEADER])


def read_message(file: File) -> Reading:
    yield from _entries(message_in(file))


def message_in(file: File) -> Any:
    file.check_size()
    return _parsed(_as_bytes(file).read().lstrip())


def read_mailbox(file: File) -> Reading:
    for number, data in enumerate(_messages(_as_bytes(file)), 1):
        where = f"message {number}"
        try:
            check_size(len(data), MAX_DOCUMENT_BYTES, "the message")
            for entry in _entries(_parsed(data)):
                yield replace(entry, where=where) if isinstance(entry, Skipped) else entry
        except BadInputError as error:
            yield Skipped(str(error), where)
        except Exception as error:  # one broken message must not cost the others
            yield Skipped(f"the message is damaged ({type(error).__name__})", where)


def _as_bytes(file: File) -> IO[bytes]:
    """Each part names its own encoding, unless an editor has saved the whole again."""
    file.stream.seek(0)
    opening = file.stream.read(1024)
    file.stream.seek(0)
    is_resaved = opening.startswith(MARKS) or b"\0" in opening or b"\n" not in opening
    return io.BytesIO(file.text().encode()) if is_resaved else file.stream


def _messages(stream: IO[bytes]) -> Iterator[bytes]:
    """The standard library's mbox needs a path. One over the limit is cut just past it."""
    message = bytearray()
    while line := stream.readline(MAX_DOCUMENT_BYTES):
        if SEPARATOR.match(line):
            if message.strip():
                yield bytes(message)
            message.clear()
        elif len(message) <= MAX_DOCUMENT_BYTES:
            message += line[1:] if ESCAPED_SEPARATOR.match(line) else line
    yield bytes(message)


def _parsed(data: bytes) -> Any:
    if len(PART.findall(data)) > MAX_MAIL_PARTS:
        raise BadInputError(f"the message is over the limit of {MAX_MAIL_PARTS:,} parts")
    with _shallow():
        return message_from_bytes(data, policy=_Policy())


def _entries(message: Any) -> Reading:
    with _shallow():
        yield from _read(message)


@contextmanager
def _shallow() -> Iterator[None]:
    try:
        yield
    except RecursionError as error:
        raise BadInputError("the message's parts or headers are nested too deeply") from error


def _read(message: Any) -> Reading:
    """A forwarded message is an article of its own."""
    attached = [part for part in message.iter_attachments() if not _is_decoration(part)]
    text = _text(message)
    if text or not attached:
        yield checked(_article(message, text))
    for part in attached:
        if part.get_content_type() == "message/rfc822":
            yield from _read(part.get_content())
        else:
            yield Skipped(f"the attachment {part.get_filename()} was not read; save it and add it")


def _is_decoration(part: Any) -> bool:
    is_named = part.get_filename() or part.get_content_type() == "message/rfc822"
    is_picture = part.get_content_maintype() == "image"
    return not is_named or is_picture or "signature" in part.get_content_subtype()


def _article(message: Any, text: str) -> Article:
    title = header(message, "subject")
    name, sender = parseaddr(header(message, "from"))
    identity = header(message, "message-id")
    return Article(
        text.removeprefix(f"{title}\n\n"),
        title,
        _date(message),
        outlet=name or sender.rpartition("@")[2],
        # Not its path: a Maildir renames a message when it is read, and an mbox holds it too.
        address=f"mail:{digest(sender, identity or text)}",
    )


def header(message: Any, name: str) -> str:
    with suppress(ValueError, LookupError, AttributeError, OverflowError):  # of a bad one
        return one_line(str(message.get(name, "")))
    return ""


def _date(message: Any) -> str | None:
    """As it is written: mail that is saved as text has it in words, and Outlook's under "Sent"."""
    raw = next((value for name, value in message.raw_items() if name.lower() == "date"), "")
    written = one_line(raw[:LONGEST_HEADER]) or header(message, "sent")
    with suppress(ValueError, OverflowError):
        return date_if_clear(written) or date_if_clear(parsedate_to_datetime(written).isoformat())
    return None


def _text(message: Any) -> str:
    """The HTML part is what its readers see; the plain one often only links to that."""
    recipient = parseaddr(header(message, "to"))[1].lower()
    for kind in ("html", "plain"):
        part = message.get_body((kind,))
        if part is not None and (data := part.get_payload(decode=True)).strip():
            body = File("", io.BytesIO(data), charset=part.get_content_charset(""))
            paragraphs = _paragraphs(body.text(MAX_PAGE_BYTES, "the message's text"), part)
            if kept := _without_small_print(paragraphs, recipient):
                return "\n\n".join(kept)
    return ""


def _paragraphs(text: str, part: Any) -> list[str]:
    if part.get_content_subtype() == "html":
        return [block.text for block in without_pointers(html_blocks(text))]
    text = SIGNATURE.split(text, maxsplit=1)[0]
    if str(part.get_param("format", "")).lower() == "flowed":  # RFC 3676
        joint = "" if str(part.get_param("delsp", "")).lower() == "yes" else " "
        text = re.sub(r" \n(?!\n)", joint, re.sub(r"(?m)^ ", "", text))
    return [p.strip() for p in re.split(r"\n[^\S\n]*\n", LINK.sub("", text)) if p.strip()]


def _without_small_print(paragraphs: list[str], recipient: str) -> list[str]:
    body = range(HEAD_PARAGRAPHS, len(paragraphs) - FOOT_PARAGRAPHS)
    return [p for at, p in enumerate(paragraphs) if not _is_small_print(p, recipient, at in body)]


def _is_small_print(paragraph: str, recipient: str, is_in_body: bool) -> bool:
    if len(paragraph) > LONGEST_SMALL_PRINT:
        return False
    if "@" in recipient and recipient in paragraph.lower():
        return True
    if not SMALL_PRINT.search(paragraph):
        return False
    is_notice = speaks_to_reader(paragraph) or len(paragraph.split()) < 8
    return "://" in paragraph or (is_notice and not is_in_body)
