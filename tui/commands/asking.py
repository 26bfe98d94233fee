"""Questions and briefings."""

from typing import Annotated, Literal

from typer import Argument, BadParameter, Option, Typer

from server.wire.markdown import markdown
from server.wire.questions import BriefingRequest, Method, Question
from tui.client import Client
from tui.commands import options
from tui.commands.output import show, show_answer
from tui.display.layout import as_answer

app = Typer(rich_markup_mode=None)


@app.command()
def ask(
    question: Annotated[list[str], Argument(metavar="QUESTION", help="A topic or a follow-up.")],
    words: options.MaybeWords = None,
    within: options.Within = None,
    outlets: options.FromOutlets = None,
    feeds: options.FromFeeds = None,
    articles: options.FromArticles = None,
    details: options.Details = None,
    include_seen: Annotated[
        bool, Option("--include-seen", help="Answer as for a new user, marking what was seen.")
    ] = False,
    peek: options.Peek = False,
    session: Annotated[str | None, Option(metavar="ID", help="Ask in this session.")] = None,
    new: Annotated[bool, Option("--new", help="Ask in a new session.")] = False,
    method: Annotated[Method, Option(help="The summarizer.")] = "default",
    explain: options.Explain = False,
    as_json: options.AsJson = False,
) -> None:
    """Answer a question with what you have not seen yet.

    It is a turn of your latest session, so follow-ups work.

    \b
    Examples:
      tidings ask "ferry strike"
      tidings ask more
      tidings ask "peace talks" --outlet reuters
      tidings ask "what's new on the flood?" --in local --words 50
    """
    if not (query := " ".join(question).strip()):
        raise BadParameter("the question is empty")
    if session and new:
        raise BadParameter("give either --session or --new")
    asked = Question(
        query=query,
        details=details,
        words=words,
        within=within,
        outlets=outlets or [],
        feeds=feeds or [],
        articles=articles or [],
        include_seen=include_seen,
        peek=peek,
        method=method,
        explain=explain,
    )
    client = Client()
    answer = client.ask(asked, client.sessions.create().id if new else session)
    with client.delivering(answer):
        show_answer(answer, as_json, explain)


@app.command()
def brief(
    since: Annotated[
        str | None, Option(metavar="WHEN", help="A date, or a period such as 'yesterday'.")
    ] = None,
    words: options.Words = 400,
    within: options.Within = None,
    outlets: options.FromOutlets = None,
    feeds: options.FromFeeds = None,
    articles: options.FromArticles = None,
    quiet: Annotated[
        bool, Option("--quiet", "-q", help="Print nothing if nothing is new.")
    ] = False,
    form: Annotated[
        Literal["text", "markdown", "json"], Option("--format", help="How to print it.")
    ] = "text",
    peek: options.Peek = False,
    as_json: options.AsJson = False,
) -> None:
    """Tell what is new since the last briefing, story by story.

    \b
    Examples:
      tidings brief
      tidings brief --since yesterday --words 200
      tidings brief --quiet --format markdown >> news.md
    """
    request = BriefingRequest(
        since=since,
        words=words,
        within=within,
        outlets=outlets or [],
        feeds=feeds or [],
        articles=articles or [],
        peek=peek,
    )
    client = Client()
    briefing = client.brief(request)
    if quiet and briefing.status != "answered":
        return
    with client.delivering(briefing):
        if form == "markdown" and not as_json:
            show(markdown(as_answer(briefing)))
        else:
            show_answer(briefing, as_json or form == "json")
