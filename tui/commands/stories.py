"""Story threads, in the terminal and in a browser."""

import webbrowser
from typing import Annotated

from typer import Argument, Option, Typer

from server.wire.stories import Story, StoryFilter
from server.wire.text import one_line
from tui.client import Client
from tui.commands import options
from tui.commands.library import ARTICLE_COLUMNS
from tui.commands.output import on_terminal, remark, show, show_json
from tui.commands.tables import Columns, show_list, show_page

app = Typer(rich_markup_mode=None)

STORY_COLUMNS: Columns[Story] = {
    "Id": lambda story: story.id,
    "Latest": lambda story: story.last and story.last[:10],
    "Unseen": lambda story: f"{story.unseen} of {story.articles}",
    "Place": lambda story: ", ".join(story.places[:2]),
    "Title": lambda story: story.title,
}


@app.command()
def stories(
    story: Annotated[str | None, Argument(metavar="ID", help="Show this one's timeline.")] = None,
    unseen: Annotated[bool, Option("--unseen", help="Only those with unseen news.")] = False,
    place: Annotated[str | None, Option(metavar="NAME", help="Only from this place.")] = None,
    within: options.WithinOne = None,
    outlets: options.FromOutlets = None,
    since: options.Since = None,
    until: options.Until = None,
    limit: options.Limit = 50,
    cursor: options.Cursor = None,
    as_json: options.AsJson = False,
) -> None:
    """List story threads, or the articles of one.

    \b
    Examples:
      tidings stories --unseen
      tidings stories --place Ashcombe --since 2026-03-01
    """
    library = Client().library
    if story is None:
        wanted = StoryFilter(
            unseen=unseen,
            place=place,
            within=within,
            outlet=outlets or [],
            since=since,
            until=until,
            limit=limit,
            cursor=cursor,
        )
        show_page(library.stories(wanted), STORY_COLUMNS, as_json, "No stories.")
    elif as_json:
        show_json(library.story(story))
    else:
        show_list(library.story(story).timeline, ARTICLE_COLUMNS, False, "")


@app.command()
def web(
    browser: Annotated[bool, Option(help="Open the link as well.")] = True,
) -> None:
    """Browse the stories in a web browser.

    Prints a link that signs one browser in, once.

    \b
    Example:
      tidings web --no-browser
    """
    link = Client().operating.browser_link()
    show(one_line(link))
    if browser and not webbrowser.open(link) and on_terminal():
        remark("No browser was found: open the link yourself. It works once.")
