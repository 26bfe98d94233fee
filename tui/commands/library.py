"""Articles and collections."""

import re
from datetime import UTC, datetime, timedelta
from typing import Annotated

from typer import Argument, BadParameter, Option, Typer

from server.wire.articles import ArticleEntry, ArticleFilter, Collection, Outlet, Pruning
from server.wire.text import counted, inert, one_line
from tui.client import Client
from tui.commands import options
from tui.commands.output import confirm, show, show_done, show_json
from tui.commands.tables import Columns, show_list, show_page
from tui.display.wording import day, dotted

app = Typer(rich_markup_mode=None)
articles = Typer(rich_markup_mode=None, no_args_is_help=True)
app.add_typer(articles, name="articles", help="List, search, remove and prune articles.")

DAYS_IN = {"": 1, "d": 1, "w": 7, "m": 30, "y": 365}
ARTICLE_COLUMNS: Columns[ArticleEntry] = {
    "Id": lambda article: article.id,
    "Date": lambda article: article.date and article.date[:10],
    "Outlet": lambda article: article.outlet,
    "Title": lambda article: article.title,
}
COLLECTION_COLUMNS: Columns[Collection] = {
    "Collection": lambda collection: collection.name,
    "Articles": lambda collection: str(collection.articles),
}

OUTLET_COLUMNS: Columns[Outlet] = {
    "Outlet": lambda outlet: outlet.name,
    "Articles": lambda outlet: str(outlet.articles),
}


@articles.command("list")
def list_articles(
    within: options.WithinOne = None,
    outlets: options.FromOutlets = None,
    feed: Annotated[str | None, Option(metavar="ID", help="Only this feed.")] = None,
    since: options.Since = None,
    until: options.Until = None,
    limit: options.Limit = 100,
    cursor: options.Cursor = None,
    as_json: options.AsJson = False,
) -> None:
    """List articles, newest first.

    \b
    Example:
      tidings articles list --in reports --since 2026-03-01
    """
    wanted = ArticleFilter(
        within=within,
        outlet=outlets or [],
        feed=feed,
        since=since,
        until=until,
        limit=limit,
        cursor=cursor,
    )
    show_page(Client().library.articles(wanted), ARTICLE_COLUMNS, as_json, "No articles.")


@articles.command()
def search(
    words: Annotated[list[str], Argument(metavar="WORDS")],
    within: options.WithinOne = None,
    outlets: options.FromOutlets = None,
    since: options.Since = None,
    until: options.Until = None,
    limit: options.Limit = 20,
    cursor: options.Cursor = None,
    as_json: options.AsJson = False,
) -> None:
    """Find articles, best match first.

    \b
    Example:
      tidings articles search flood sirens
    """
    wanted = ArticleFilter(
        q=" ".join(words),
        within=within,
        outlet=outlets or [],
        since=since,
        until=until,
        limit=limit,
        cursor=cursor,
    )
    show_page(Client().library.articles(wanted), ARTICLE_COLUMNS, as_json, "No article matches.")


@articles.command("show")
def show_article(
    article: Annotated[str, Argument(metavar="ID")], as_json: options.AsJson = False
) -> None:
    """Print an article.

    \b
    Example:
      tidings articles show ID | less
    """
    found = Client().library.article(article)
    if as_json:
        show_json(found)
    else:
        byline = dotted(found.outlet, day(found.date), found.url)
        show(f"{one_line(found.title)}\n{byline}\n\n{inert(found.text)}".strip())


@articles.command()
def remove(
    ids: Annotated[list[str], Argument(metavar="ID")], as_json: options.AsJson = False
) -> None:
    """Remove articles. What you saw of them stays seen.

    \b
    Example:
      tidings articles search sponsored | cut -f1 | xargs tidings articles remove
    """
    library = Client().library
    for article in ids:
        show_done(library.remove(article), f"Removed {article}.", as_json)


@articles.command()
def prune(
    older_than: Annotated[
        str | None, Option(metavar="AGE", help="Such as 90d, 6w, 3m or 1y.")
    ] = None,
    before: Annotated[str | None, Option(metavar="DATE", help="Such as 2026-01-01.")] = None,
    within: options.WithinOne = None,
    outlets: options.FromOutlets = None,
    yes: options.Yes = False,
    as_json: options.AsJson = False,
) -> None:
    """Remove old articles. History can still be read and checked.

    \b
    Example:
      tidings articles prune --older-than 90d
    """
    if bool(older_than) == bool(before):
        raise BadParameter("give either --older-than or --before")
    pruning = Pruning(before=before or _ago(older_than or ""), within=within, outlets=outlets or [])
    confirm(f"Remove the articles from before {day(pruning.before)}?", yes)
    done = Client().library.prune(pruning)
    show_done(done, f"Removed {counted(done.count, 'article')}.", as_json)


@app.command()
def collections(as_json: options.AsJson = False) -> None:
    """List the collections, which --in takes.

    \b
    Example:
      tidings collections
    """
    show_list(Client().library.collections(), COLLECTION_COLUMNS, as_json, "No collections.")


@app.command("outlets")
def list_outlets(as_json: options.AsJson = False) -> None:
    """List the outlets, which --outlet takes.

    \b
    Example:
      tidings outlets
    """
    show_list(Client().library.outlets(), OUTLET_COLUMNS, as_json, "No outlets.")


def _ago(age: str) -> str:
    spelt = re.fullmatch(r"(\d{1,5}) ?(|d|w|m|y)(?:ays?|eeks?|onths?|ears?)?", age.lower())
    if not spelt or (days := int(spelt[1]) * DAYS_IN[spelt[2]]) > 100 * DAYS_IN["y"]:
        raise BadParameter(f"{age!r} is not an age such as 90d, 6w, 3m or 1y")
    return (datetime.now(UTC) - timedelta(days=days)).isoformat()
