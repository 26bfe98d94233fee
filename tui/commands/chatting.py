"""The ways into the chat."""

import signal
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

    # A closed terminal must not leave the home and its server behind.
    for ending in {"SIGHUP", "SIGTERM"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[ending], lambda number, _frame: sys.exit(128 + number))
    with throwaway_server() as server:
        Chat(server, demo=True).run()


def _need_terminal() -> None:
    if not (on_terminal() and sys.stdin.isatty()):
        raise ClientError('The chat needs a terminal. In a script, use: tidings ask "QUESTION"')
