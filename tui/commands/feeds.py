"""Following feeds."""

from typing import Annotated

from typer import Argument, Exit, Option, Typer

from server.wire.feeds import Feed, FeedResults
from tui.client import Client
from tui.commands import options
from tui.commands.output import ExitCode, remark, show, show_json, show_result
from tui.commands.progress import progress_bar
from tui.commands.tables import Columns, show_list
from tui.display.feeds import outcome, totals
from tui.display.wording import local_time

app = Typer(rich_markup_mode=None)

COLUMNS: Columns[Feed] = {
    "Id": lambda feed: feed.id,
    "State": lambda feed: feed.state,
    "Checked": lambda feed: feed.checked and local_time(feed.checked),
    "Collection": lambda feed: feed.collection,
    "Title": lambda feed: feed.title or "Untitled",
    "Address": lambda feed: feed.url,
    "Problem": lambda feed: feed.error,
}


@app.command()
def follow(
    source: Annotated[
        str, Argument(metavar="URL|OPML", help="A feed, a site that has one, or an OPML file.")
    ],
    collection: Annotated[
        str, Option(metavar="NAME", help="By default, the OPML category.", show_default=False)
    ] = "",
    private: options.Private = False,
    as_json: options.AsJson = False,
) -> None:
    """Follow a feed, or all the feeds of an OPML list.

    \b
    Examples:
      tidings follow https://example.org/feed.xml --collection local
      tidings follow subscriptions.opml
    """
    with progress_bar("Fetching"):
        reply = Client().feeds.follow(source, collection, private)
    _show_results(reply, as_json)


@app.command()
def unfollow(
    feeds: Annotated[list[str], Argument(metavar="FEED", help="An id, address or title.")],
    as_json: options.AsJson = False,
) -> None:
    """Stop following a feed. Its articles stay.

    \b
    Example:
      tidings unfollow https://example.org/feed.xml
    """
    for feed in map(Client().feeds.unfollow, feeds):
        show_result(feed, f"No longer following {feed.title or feed.url}", as_json)


@app.command()
def feeds(
    opml: Annotated[bool, Option("--opml", help="Print them as an OPML list.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """List your feeds, each with its state and last error.

    \b
    Examples:
      tidings feeds
      tidings feeds --opml > subscriptions.opml
    """
    if opml:
        show(Client().feeds.opml().rstrip())
    else:
        show_list(Client().feeds.followed(), COLUMNS, as_json, "No feeds. Try: tidings follow URL")


@app.command()
def refresh(
    feeds: Annotated[
        list[str] | None, Argument(metavar="FEED", help="An id, address or title; or all.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Fetch feeds now. Exits 1 if every one fails.

    \b
    Example:
      tidings refresh && tidings brief
    """
    with progress_bar("Fetching"):
        reply = Client().feeds.refresh(*feeds or [])
    _show_results(reply, as_json)


def _show_results(reply: FeedResults, as_json: bool) -> None:
    for result in reply.results:
        if result.status == "failed":
            remark(outcome(result))
        elif not as_json:
            show(outcome(result))
    if as_json:
        show_json(reply)
    elif len(reply.results) != 1:
        show(totals(reply))
    if reply.results and all(result.status == "failed" for result in reply.results):
        raise Exit(ExitCode.FAILED)
