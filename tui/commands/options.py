"""Options that several commands take."""

from typing import Annotated, Literal

from typer import Option

from server.wire.limits import MAX_PAGE_ITEMS, MAX_WORDS, MIN_WORDS

AsJson = Annotated[bool, Option("--json", help="Print the server's reply.")]
WORDS = Option(min=MIN_WORDS, max=MAX_WORDS, metavar="N", help="The most words to answer in.")
Words = Annotated[int, WORDS]
MaybeWords = Annotated[int | None, WORDS]
Within = Annotated[
    list[str] | None, Option("--in", metavar="COLLECTION", help="Only this collection; repeatable.")
]
WithinOne = Annotated[
    str | None, Option("--in", metavar="COLLECTION", help="Only this collection.")
]
FromOutlets = Annotated[
    list[str] | None, Option("--outlet", metavar="NAME", help="Only this outlet; repeatable.")
]
FromFeeds = Annotated[
    list[str] | None, Option("--feed", metavar="ID", help="Only this feed; repeatable.")
]
FromArticles = Annotated[
    list[str] | None, Option("--article", metavar="ID", help="Only this article; repeatable.")
]
Details = Annotated[str | None, Option(metavar="TEXT", help="A longer statement of the need.")]
Explain = Annotated[
    bool, Option("--explain", help="Show subtopics, scores, cuts and what was left out.")
]
Peek = Annotated[bool, Option("--peek", help="Mark nothing as seen.")]
DateOrder = Annotated[
    Literal["dmy", "mdy"] | None, Option(help="How to read a date such as 01/02/2026.")
]
Private = Annotated[bool, Option("--private", help="Keep it out of the common library.")]
Since = Annotated[str | None, Option(metavar="DATE", help="From this day on, as in 2026-03-02.")]
SinceWhen = Annotated[
    str | None, Option(metavar="WHEN", help="A date, or a period such as 'yesterday'.")
]
Format = Annotated[Literal["text", "markdown", "json"], Option("--format", help="How to print it.")]
Until = Annotated[str | None, Option(metavar="DATE", help="Up to this day.")]
Limit = Annotated[int, Option(min=1, max=MAX_PAGE_ITEMS, metavar="N", help="The most to list.")]
Cursor = Annotated[str | None, Option(metavar="NEXT", help="Go on where a listing ended.")]
Yes = Annotated[bool, Option("--yes", "-y", help="Do not ask first.")]
