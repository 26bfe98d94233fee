"""An article as given, as filed, and as the engine reads it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import StrEnum
from functools import wraps
from typing import Any, TypeVar

from assistant.dates import moment
from assistant.structure import Heading, Span, Table, fault_of

T = TypeVar("T")

MAX_ARTICLE_CHARACTERS = 2_000_000
# Every citation repeats these, and every turn stores its citations.
MAX_FIELD_CHARACTERS = {
    "title": 2_000,
    "url": 8_000,
    "address": 8_000,
    "outlet": 500,
    "dateline": 500,
    "collection": 500,
    "language": 100,
}
MAX_PAGES = 10_000


class Purpose(StrEnum):
    NEW = "new"
    BACKGROUND = "background"
    REPEATED = "repeated"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Article:
    """One version of one text. Citations count code points of `text`, which is never altered."""

    text: str
    title: str = ""
    date: str | None = None  # ISO 8601: a day or a moment
    url: str = ""
    outlet: str = ""
    language: str = ""  # ISO 639-1; told from the text when empty
    collection: str = ""
    address: str = ""  # its identity where `url` is not: a file's path, a feed item's id
    dateline: str = ""  # where the source keeps it apart from the text
    page_starts: tuple[int, ...] = ()  # the offset of each page of a report
    headline_only: bool = False
    headings: tuple[Heading, ...] = ()
    tables: tuple[Table, ...] = ()

    def with_text_of(self, other: "Article") -> "Article":
        """And with the places in that text."""
        placed = replace(self, text=other.text, page_starts=other.page_starts)
        return replace(placed, headings=other.headings, tables=other.tables)

    @property
    def excess(self) -> str:
        """Names the limit that it is over, if any."""
        for name, limit in MAX_FIELD_CHARACTERS.items():
            if len(getattr(self, name)) > limit:
                return f"Its {name} is longer than {limit:,} characters."
        if len(self.title) + len(self.text) > MAX_ARTICLE_CHARACTERS:
            return f"It is longer than {MAX_ARTICLE_CHARACTERS:,} characters."
        if len(self.page_starts) > MAX_PAGES:
            return f"It has over {MAX_PAGES:,} pages."
        return fault_of(self.headings, self.tables, len(self.text))


@dataclass(frozen=True, slots=True)
class Filing:
    """What the library knew of an article when it was retrieved."""

    id: str
    story: str = ""
    report: str = ""  # shared by the copies of one wire story
    arrived: str = ""  # orders arrivals, and is ahead of the time if the clock once was
    revises: str = ""  # the id of the version before this one
    relevance: float = 1.0  # to the question, from 0 to 1
    added: str = ""  # the time of its arrival, where that is not `arrived`
    merged: str = ""  # the arrival at which its story last took in another
    former: tuple[tuple[str, str], ...] = ()  # its earlier stories, each with when it was merged

    @property
    def stories(self) -> tuple[str, ...]:
        """All that it has been in."""
        return (*(story for story, _ in self.former), self.story)

    def story_at(self, arrived: str) -> str:
        return next((story for story, until in self.former if until > arrived), self.story)

    def watermark(self, of_story: Callable[[str], str]) -> str:
        """The latest that its stories were given while it was in them."""
        given = ((story, of_story(story)) for story in self.stories)
        return max((mark for story, mark in given if self.story_at(mark) == story), default="")

    @property
    def time_added(self) -> str:
        return self.added or self.arrived


@dataclass(frozen=True, slots=True)
class Cell:
    column: str  # its heading
    text: str
    span: Span


@dataclass(frozen=True, slots=True)
class Row:
    cells: tuple[Cell, ...]  # those that are not empty; the first names the row
    header: Span  # empty where the table is a list of names and values
    title: Span | None  # of the table's caption
    caption: str

    @property
    def is_pair(self) -> bool:
        return self.header[0] == self.header[1]

    @property
    def text(self) -> str:
        """As in "Country: Peru; Exports ($m): 410"."""
        if self.is_pair:
            return ": ".join(cell.text for cell in self.cells)
        return "; ".join(f"{c.column}: {c.text}" if c.column else c.text for c in self.cells)


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    text: str  # as displayed: spacing, quotes and newswire marks mended
    stems: tuple[str, ...]  # of every word, in order
    terms: frozenset[str]  # the stems that are not stop words
    paragraph: int
    prose: bool  # false for headings, captions, tables, promotions and cut-off text
    whole: bool = False  # it is shown as it stands, though it may be no clause: "Ban dividends."
    row: Row | None = None  # it is a row of a table, and `text` has the columns' headings too


@dataclass(frozen=True, slots=True)
class Document:
    article: Article
    filing: Filing
    language: str
    place: str  # from the dateline; `stories.places` looks in the text too
    sentences: tuple[Sentence, ...]
    derived: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)

    @property
    def date(self) -> str | None:
        """An article dated well after its arrival would supersede all that really comes later."""
        date, added = self.article.date, self.filing.time_added
        if date and not "1000" < date < "9000":  # stands for "unknown"
            return None
        is_premature = date and added and moment(date) - moment(added) > timedelta(days=1)
        return added if is_premature else date


def per_document(derive: Callable[[Document], T]) -> Callable[[Document], T]:
    """Keep a result that depends on the article alone for as long as its document is kept."""

    @wraps(derive)
    def remembered(document: Document) -> T:
        if derive not in document.derived:
            document.derived[derive] = derive(document)
        result: T = document.derived[derive]
        return result

    return remembered
