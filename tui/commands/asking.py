"""Questions, briefings and dossiers."""

from typing import Annotated

from typer import Argument, BadParameter, Option, Typer

from server.wire.questions import BriefingRequest, DossierRequest, Method, Question
from tui.client import Client
from tui.commands import options
from tui.commands.output import show_answer, show_as
from tui.commands.progress import progress_bar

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
    since: options.SinceWhen = None,
    words: options.Words = 400,
    within: options.Within = None,
    outlets: options.FromOutlets = None,
    feeds: options.FromFeeds = None,
    articles: options.FromArticles = None,
    quiet: Annotated[
        bool, Option("--quiet", "-q", help="Print nothing if nothing is new.")
    ] = False,
    form: options.Format = "text",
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
        show_as("json" if as_json else form, briefing)


@app.command()
def dossier(
    topic: Annotated[list[str] | None, Argument(metavar="TOPIC")] = None,
    stories: Annotated[
        list[str] | None, Option("--story", metavar="ID", help="Only this story; repeatable.")
    ] = None,
    since: options.SinceWhen = None,
    within: options.Within = None,
    outlets: options.FromOutlets = None,
    form: options.Format = "text",
    peek: options.Peek = False,
    as_json: options.AsJson = False,
) -> None:
    """Tell where a topic or a story stands, seen or not.

    With its key figures, disputes, timeline, dates to come, and what each outlet had.

    \b
    Examples:
      tidings dossier ferry strike
      tidings dossier --story ID --format markdown > strike.md
      tidings dossier flood --since yesterday --peek
    """
    query = " ".join(topic or ()).strip() or None
    if not (query or stories or within or outlets):
        raise BadParameter("give a topic or --story")
    request = DossierRequest(
        query=query,
        stories=stories or [],
        since=since,
        within=within,
        outlets=outlets or [],
        peek=peek,
    )
    client = Client()
    with progress_bar("Reading the reports"):
        found = client.dossier(request)
    with client.delivering(found):
        show_as("json" if as_json else form, found)
