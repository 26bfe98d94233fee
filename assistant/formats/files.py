"""What every reader takes and gives."""

import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import IO
from urllib.parse import unquote, urlsplit

from assistant.articles import MAX_ARTICLE_CHARACTERS, Article
from assistant.errors import BadInputError, TooLargeError
from assistant.formats.decoding import UNDECODED, check_decoded, open_text
from assistant.formats.limits import MAX_DOCUMENT_BYTES, MAX_TITLE_CHARACTERS, check_size

# Padding of fixed-width exports, and halves of JSON's surrogate pairs.
DEBRIS = re.compile(r"[\0\ud800-\udfff]")
COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")


@dataclass(frozen=True, slots=True)
class Skipped:
    reason: str
    where: str = ""  # "line 12", "row 3"; empty when the whole file is skipped

    def __str__(self) -> str:
        return f"{self.where}: {self.reason}" if self.where else self.reason


@dataclass(frozen=True, slots=True)
class Sequel(Skipped):
    """The further pages of the article before it."""

    link: str = ""


Reading = Iterator[Article | Skipped]


@dataclass(frozen=True, slots=True)
class File:
    path: str  # on the sender's machine, so never opened here; empty for standard input
    stream: IO[bytes]  # seekable
    date_order: str = ""  # "dmy" or "mdy", where the user has said how to read 01/02/2024
    # Of a download:
    url: str = ""
    charset: str = ""
    media_type: str = ""

    @property
    def name(self) -> str:
        return re.split(r"[/\\]", unquote(urlsplit(self.url).path) if self.url else self.path)[-1]

    def open(self) -> IO[str]:
        return open_text(self.stream, self.charset)

    def check_size(self, limit: int = MAX_DOCUMENT_BYTES, what: str = "the file") -> None:
        check_size(self.stream.seek(0, io.SEEK_END), limit, what)
        self.stream.seek(0)

    def text(self, limit: int = MAX_DOCUMENT_BYTES, what: str = "the file") -> str:
        self.check_size(limit, what)
        text = self.open().read().strip("\ufeff\x1a")
        if self.url or text.lstrip().startswith("<"):  # as its readers' browsers show it
            text = text.replace(UNDECODED, "\ufffd")
        check_decoded(text)
        return composed(text)

    def address_of(self, part: str) -> str:
        return f"{self.path}#{part}" if self.path else ""


def checked(article: Article) -> Article:
    """The article with its characters in one form, if it has text and is within the limit."""
    check_length(len(article.text))
    text = composed(article.text).replace("\r\n", "\n").replace("\r", "\n")
    if not re.search(r"\w", text):
        raise BadInputError("there is no text")
    if len(text) != len(article.text):  # their offsets no longer hold
        article = replace(article, headings=(), tables=())
    return replace(article, text=text, title=_label(article.title), outlet=_label(article.outlet))


def check_length(characters: int) -> None:
    if characters > MAX_ARTICLE_CHARACTERS:
        raise TooLargeError(f"the text is over the limit of {MAX_ARTICLE_CHARACTERS:,} characters")


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", DEBRIS.sub("", COLOUR.sub("", text)))


def _label(text: str) -> str:
    return " ".join(composed(text).split())[:MAX_TITLE_CHARACTERS]
