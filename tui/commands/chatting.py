"""The ways into the chat."""

import signal
import sys

from typer import Exit, Typer

from tui.client import Client, ClientError
from tui.client.servers import Server, from_environment
from tui.commands.output import interactive, show, show_answer
from tui.demo import DAYS, SUGGESTIONS, news, throwaway_server

app = Typer(rich_markup_mode=None)


def chat(session: str | None) -> None:
    if not interactive():
        raise ClientError('The chat needs a terminal. In a script, use: tidings ask "QUESTION"')
    _open_chat(from_environment(), session)


@app.command()
def demo() -> None:
    """Try the chat on fictional stories, in a throwaway home.

    Piped, it prints a short conversation instead.

    \b
    Example:
      tidings demo
    """
    # A closed terminal must not leave the home and its server behind.
    for ending in {"SIGHUP", "SIGTERM"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[ending], lambda number, _frame: sys.exit(128 + number))
    with throwaway_server() as server:
        if interactive():
            _open_chat(server, is_demo=True)
        else:
            _print_conversation(Client(server))


def _open_chat(server: Server, session: str | None = None, is_demo: bool = False) -> None:
    from tui.chat.app import Chat

    opened = Chat(server, session, is_demo)
    if opened.run() == "demo":
        demo()
    raise Exit(opened.return_code or 0)


def _print_conversation(client: Client) -> None:
    for day, (weekday, (question, *_)) in enumerate(zip(DAYS, SUGGESTIONS, strict=True), 1):
        client.library.add(news(day))
        show(f"{weekday}'s news is in. It is all fiction.\n\n> {question}")
        show_answer(client.ask(question), as_json=False)
        show("")
