"""The slash commands that bring news in, or look through it."""

import shlex
from asyncio import to_thread
from pathlib import Path

from server.wire.articles import AddingOptions, ArticleFilter
from server.wire.feeds import FeedResults
from tui.chat.screens.articles import ArticlesScreen
from tui.chat.screens.feeds import FeedsScreen
from tui.chat.screens.main import MainScreen
from tui.client import ClientError, adding
from tui.client.feeds import is_address
from tui.display.feeds import outcome, totals

MAX_LINES = 8


async def add(screen: MainScreen, typed: str) -> None:
    tally = adding.Tally()
    skipped: list[str] = []
    job = adding.add(screen.client, await to_thread(_sources, typed), AddingOptions())
    async with screen.activity(f"Adding {typed}") as activity:
        while batch := await to_thread(next, job, None):
            tally.count(batch)
            skipped += adding.skip_notices(batch.results)[: MAX_LINES - len(skipped)]
            if batch.progress:
                activity.advance(str(tally), batch.progress)
    await screen.dialogue.note(f"{typed}: {tally}", *skipped)


async def follow(screen: MainScreen, typed: str) -> None:
    source = typed if is_address(typed) else _sources(typed)[0]
    async with screen.activity(f"Fetching {typed}"):
        reply = await to_thread(screen.client.feeds.follow, source)
    await _show_results(screen, reply)


async def refresh(screen: MainScreen, _: str) -> None:
    async with screen.activity("Fetching your feeds"):
        reply = await to_thread(screen.client.feeds.refresh)
    await _show_results(screen, reply)


async def feeds(screen: MainScreen, _: str) -> None:
    screen.app.push_screen(FeedsScreen(screen.client))


async def search(screen: MainScreen, words: str) -> None:
    page = await to_thread(screen.client.library.articles, ArticleFilter(q=words, limit=50))
    if not page.items:
        raise ClientError(f"No article matches “{words}”.")
    screen.app.push_screen(ArticlesScreen(screen.client, f"Articles on “{words}”", page.items))


async def web(screen: MainScreen, _: str) -> None:
    link = await to_thread(screen.client.operating.browser_link)
    await screen.dialogue.note("This link signs one browser in, once:", link)
    screen.app.open_url(link)


async def _show_results(screen: MainScreen, reply: FeedResults) -> None:
    failures_first = sorted(reply.results, key=lambda result: result.status != "failed")
    lines = [outcome(result) for result in failures_first[:MAX_LINES]]
    await screen.dialogue.note(*lines if len(lines) == 1 else [totals(reply), *lines])


def _sources(typed: str) -> list[str]:
    """As a shell would split them, since a file dropped on a terminal arrives quoted."""
    if "://" in typed:
        return typed.split()
    try:
        names = [typed] if adding.absolute(typed).exists() else shlex.split(typed)
    except ValueError as error:
        raise ClientError(f"{typed}: {error}") from None
    return [str(path) for name in names for path in _matches(adding.absolute(name))]


def _matches(pattern: Path) -> list[Path]:
    return [pattern] if pattern.exists() else sorted(pattern.parent.glob(pattern.name)) or [pattern]
