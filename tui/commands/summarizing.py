"""Summaries of files, outside the library."""

from typing import Annotated, Any

from typer import Argument, Option, Typer
from typer.core import TyperCommand

from server.wire.articles import Article, ReadingOptions, Result
from server.wire.questions import Method, SummaryRequest
from tui.client import Client, ClientError
from tui.client.adding import find_files, skip_notices
from tui.commands import options
from tui.commands.output import remark, show_answer

app = Typer(rich_markup_mode=None)


class SeenTakesMany(TyperCommand):
    """Reads `--seen a b` as `--seen a --seen b`, so that a shell's `--seen old/*` works."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelt_out: list[str] = []
        option = ""
        for argument in args:
            if argument.startswith("-") and argument != "-":
                option = argument
            elif option == "--seen" and spelt_out[-1] != "--seen":
                spelt_out.append("--seen")
            spelt_out.append(argument)
        return super().parse_args(ctx, spelt_out)


@app.command(cls=SeenTakesMany)
def summarize(
    paths: Annotated[list[str], Argument(metavar="PATH", help="Files, folders, or - for stdin.")],
    query: Annotated[str | None, Option(metavar="Q", help="What to focus on.")] = None,
    details: options.Details = None,
    seen: Annotated[
        list[str] | None, Option(metavar="PATH...", help="What you have read already.")
    ] = None,
    words: options.Words = 100,
    method: Annotated[Method, Option(help="The summarizer.")] = "default",
    date_order: options.DateOrder = None,
    explain: options.Explain = False,
    as_json: options.AsJson = False,
) -> None:
    """Summarize files, touching neither library nor memory.

    \b
    Examples:
      tidings summarize report.pdf --query "costs" --words 150
      tidings summarize today/ --seen yesterday/
    """
    client, reading = Client(), ReadingOptions(date_order=date_order)
    request = SummaryRequest(
        articles=_read(client, paths, reading),
        seen=_read(client, seen, reading) if seen else None,
        query=query,
        details=details,
        words=words,
        method=method,
        explain=explain,
    )
    show_answer(client.summarize(request), as_json, explain)


def _read(client: Client, paths: list[str], reading: ReadingOptions) -> list[Article]:
    unread: list[Result] = []
    articles: list[Article] = []
    if files := [file for path in paths for file in find_files(path, unread)]:
        extracted = client.library.extract(files, reading)
        articles, unread = extracted.articles, unread + extracted.skipped
    for notice in skip_notices(unread):
        remark(notice)
    if not articles:
        raise ClientError(f"No article could be read from {', '.join(paths)}.")
    return articles
