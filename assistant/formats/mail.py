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
from assistant.formats.forwards import forward_in, is_header
from assistant.formats.furniture import without_pointers
from assistant.formats.limits import MAX_DOCUMENT_BYTES, MAX_MAIL_PARTS, MAX_PAGE_BYTES, check_size
from assistant.formats.markup import html_blocks, one_line
from assistant.formats.records import digest
from assistant.formats.small_print import addresses_in, without_small_print
from assistant.lang.punctuation import holds_sentence, length_in_words

LONGEST_HEADER = 2_000  # the parser of headers takes quadratic time
SEPARATOR = re.compile(rb"From \S+ .{0,40}\d\d:\d\d")
ESCAPED_SEPARATOR = re.compile(rb">+From ")
PART = re.compile(rb"(?im)^content-type:")
SIGNATURE = re.compile(r"^-- $", re.MULTILINE)
# A link that is the recipient's alone, as those of newsletters are.
LINK = re.compile(r" ?(?:<https?://[^\s<>]+>|[\[(] ?https?://[^\s()\[\]]+ ?[\])])")
READERS = ("to", "cc", "bcc", "delivered-to", "x-original-to", "resent-to")
GREETING_WORDS, SIGNED_GREETING_WORDS = 3, 20  # above a forward: "See below.", or "FYI" and a name
MOST_FORWARDS = 10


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
    articles = _articles(message)
    if not (articles or attached):
        raise BadInputError("there is no text")
    yield from map(checked, articles)
    for part in attached:
        if part.get_content_type() == "message/rfc822":
            yield from _read(part.get_content())
        else:
            yield Skipped(f"the attachment {part.get_filename()} was not read; save it and add it")


def _is_decoration(part: Any) -> bool:
    is_named = part.get_filename() or part.get_content_type() == "message/rfc822"
    is_picture = part.get_content_maintype() == "image"
    return not is_named or is_picture or "signature" in part.get_content_subtype()


def _article(headers: dict[str, str], text: str) -> Article:
    title, written = headers.get("subject", ""), headers.get("from", "")[:LONGEST_HEADER]
    name, sender = parseaddr(re.sub(r"\[mailto:(.*)\]", r"<\1>", written))
    if "@" not in sender and "message-id" not in headers:  # a copied header may give only a name
        name, sender = written.partition("<")[0].strip(), written
    return Article(
        text.removeprefix(f"{title}\n\n"),
        title,
        _date(headers.get("date", "")),
        outlet=name or sender.rpartition("@")[2],
        # Not its path: a Maildir renames a message when it is read, and an mbox holds it too.
        address=f"mail:{digest(sender, headers.get('message-id') or text)}",
    )


def header(message: Any, name: str) -> str:
    with suppress(ValueError, LookupError, AttributeError, OverflowError):  # of a bad one
        return one_line(str(message.get(name, "")))
    return ""


def _headers(message: Any) -> dict[str, str]:
    """The date as it is written: mail saved as text has it in words, and Outlook's under "Sent"."""
    raw = next((value for name, value in message.raw_items() if name.lower() == "date"), "")
    return {name: header(message, name) for name in ("from", "subject", "message-id")} | {
        "date": one_line(raw[:LONGEST_HEADER]) or header(message, "sent"),
        "to": " ".join(header(message, name) for name in READERS),
    }


def _date(written: str) -> str | None:
    with suppress(ValueError, OverflowError):
        return date_if_clear(written) or date_if_clear(parsedate_to_datetime(written).isoformat())
    return None


def _articles(message: Any) -> list[Article]:
    """The HTML part is what its readers see; the plain one often only links to that."""
    for kind in ("html", "plain"):
        part = message.get_body((kind,))
        if part is not None and (data := part.get_payload(decode=True)).strip():
            body = File("", io.BytesIO(data), charset=part.get_content_charset(""))
            text = _text(body.text(MAX_PAGE_BYTES, "the message's text"), part)
            if articles := [*_letters(_headers(message), text, is_plain=kind == "plain")]:
                return articles
    return []


def _letters(headers: dict[str, str], text: str, is_plain: bool) -> Iterator[Article]:
    """Each forward under its own headers, so that nobody is cited for another's words."""
    letters: list[tuple[dict[str, str], str]] = []
    while len(letters) < MOST_FORWARDS and (found := forward_in(text, headers.get("subject", ""))):
        longest = GREETING_WORDS if holds_sentence(found.note) else SIGNED_GREETING_WORDS
        is_greeting = length_in_words(found.note) <= longest
        letters.append((headers, "" if is_greeting else found.note))
        headers, text = found.headers, found.text
    forwarders = (forwarder.get("from", "") for forwarder, _ in letters)
    sent_to = (each.get("to", "") for each, _ in (*letters, (headers, text)))
    readers = addresses_in(" ".join((*forwarders, *sent_to)))
    for own, written in (*letters, (headers, text)):
        unsigned = SIGNATURE.split(written, maxsplit=1)[0] if is_plain else written
        paragraphs = [p.strip() for p in re.split(r"\n[^\S\n]*\n", unsigned) if p.strip()]
        if kept := without_small_print(paragraphs, readers):
            yield _article(own, "\n\n".join(kept))


def _text(text: str, part: Any) -> str:
    if part.get_content_subtype() == "html":
        blocks = html_blocks(text)
        kept = set(map(id, without_pointers(blocks)))
        # A forward's header with a linked address looks like a pointer.
        kept |= {id(block) for block in blocks if is_header(block.text) and "@" in block.text}
        return "\n\n".join(block.text for block in blocks if id(block) in kept)
    if str(part.get_param("format", "")).lower() == "flowed":  # RFC 3676
        joint = "" if str(part.get_param("delsp", "")).lower() == "yes" else " "
        text = re.sub(r"(?<!^--) \n(?!\n)", joint, re.sub(r"(?m)^ ", "", text), flags=re.MULTILINE)
    return LINK.sub("", text)
