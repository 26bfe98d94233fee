"""The ways into the chat."""

import sys

from typer import Typer

from tui.client import ClientError
from tui.client.servers import from_environment
from tui.commands.output import on_terminal
from tui.demo import throwaway_server

app = Typer(rich_markup_mode=None)


def chat(session: str | None) -> None:
    _need_terminal()
    from tui.chat.app import Chat

    if Chat(from_environment(), session=session).run() == "demo":
        demo()


@app.command()
def demo() -> None:
    """Try the chat on fictional stories, in a throwaway home.

    \b
    Example:
      tidings demo
    """
    _need_terminal()
    from tui.chat.app import Chat

    with throwaway_server() as server:
        Chat(server, demo=True).run()


def _need_terminal() -> None:
    if not (on_terminal() and sys.stdin.isatty()):
        raise ClientError('The chat needs a terminal. In a script, use: tidings ask "QUESTION"')
