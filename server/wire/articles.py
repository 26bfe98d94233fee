"""Adding, reading and removing articles."""

from typing import Literal

from pydantic import Field

from server.wire import limits
from server.wire.base import Body, Date, Model, Name, Outlets, Paging, Problem, Text

Purpose = Literal["new", "background", "repeated", "other"]


class Heading(Model):
    start: int
    end: int
    level: int = Field(1, description="From 1, the highest, to 9.")


class Table(Model):
    rows: list[list[tuple[int, int]]] = Field(
        description="Each cell's start and end. A merged cell is repeated, and [0, 0] is empty."
    )
    header_rows: int = 1
    caption: tuple[int, int] | None = None


class Article(Model):
    text: str
    title: str | None = None
    date: str | None = Field(None, description="ISO 8601: a day or a moment.")
    url: str | None = None
    outlet: str | None = None
    language: str | None = Field(None, description="ISO 639-1; told from the text if absent.")
    collection: str | None = None
    address: str | None = Field(None, description="Its identity, where `url` is not.")
    dateline: str | None = None
    page_starts: list[int] = Field([], description="The offset of each page of a report.")
    headings: list[Heading] = Field([], description="A report's, as offsets in `text`.")
    tables: list[Table] = Field([], description="A report's, as offsets in `text`.")
    private: bool = Field(False, exclude=True, description="Refused unless the request has it.")


class NewArticles(Body):
    articles: list[Article] = Field(max_length=limits.MAX_ARTICLES)
    collection: Name | None = Field(None, description="In place of each article's own.")
    private: bool = Field(False, description="Keeps the owner's out of the common library.")


class ReadingOptions(Body):
    date_order: Literal["dmy", "mdy"] | None = Field(None, description="For dates as 01/02/2024.")


class AddingOptions(ReadingOptions):
    folder: Name | None = Field(None, description="The collection for articles that have none.")
    collection: Name | None = Field(None, description="In place of each article's own.")
    private: bool = Field(False, description="Keeps the owner's out of the common library.")


class Result(Model):
    id: str | None
    status: Literal["added", "revised", "duplicate", "rejected"]
    reason: str | None = None
    source: str | None = Field(None, description="The file or address that it came from.")


class Results(Model):
    results: list[Result]


class PartialProblem(Problem):
    """Adding failed halfway."""

    results: list[Result] = Field(description="Those of the articles before the failure.")


class Progress(Results):
    """One line of the reply to an upload that accepts `application/x-ndjson`."""

    progress: float = Field(1.0, description="The share of the upload that has been dealt with.")


class Extracted(Model):
    articles: list[Article]
    skipped: list[Result]


class ArticleFilter(Paging):
    q: Text | None = Field(None, description="Words to search for; best match first.")
    within: Name | None = Field(None, alias="in", description="A collection.")
    outlet: Outlets = []
    story: Name | None = None
    feed: Name | None = None
    since: Date | None = None
    until: Date | None = None


class ArticleEntry(Model):
    id: str
    title: str
    date: str | None
    url: str
    place: str
    story: str
    outlet: str = ""
    arrived: str = ""


class Original(Model):
    """The earlier sentence that a repeated one copies."""

    article: str
    start: int
    end: int


class Span(Model):
    start: int
    end: int
    purpose: Purpose
    original: Original | None = None


class ArticleText(ArticleEntry):
    text: str
    sentences: list[Span]


class Pruning(Body):
    before: Date
    within: Name | None = Field(None, alias="in", description="A collection.")
    outlets: Outlets = []


class Collection(Model):
    name: str
    articles: int


class Outlet(Model):
    name: str
    articles: int
