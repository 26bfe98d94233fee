"""Running the server."""

import os
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Argument, Option, Typer

from server.wire.launch import find_home, server_command
from tui.client import Client, ClientError, UnreachableError
from tui.client.servers import LocalServer
from tui.commands import options
from tui.commands.output import show, show_json
from tui.commands.progress import progress_bar
from tui.display.status import status_text

app = Typer(rich_markup_mode=None)


@app.command()
def serve(
    host: Annotated[
        str | None, Option(metavar="ADDRESS", help="Listen here, rather than on loopback.")
    ] = None,
    port: Annotated[
        int | None, Option(min=0, max=65535, metavar="N", help="0 takes a free port.")
    ] = None,
    service: Annotated[
        bool, Option("--service", help="While it is down, let no command start one in its place.")
    ] = False,
) -> None:
    """Run the server in the foreground.

    Other commands start one in the background when they need it.

    \b
    Example:
      tidings serve --port 8417
    """
    flags = {"--host": host, "--port": port}
    given = [f"{flag}={value}" for flag, value in flags.items() if value is not None]
    command = server_command(find_home(), *given, *(["--service"] if service else []))
    os.execv(command[0], command)


@app.command()
def status(as_json: options.AsJson = False) -> None:
    """Show the home, counts, models and troubles.

    Starts no server: with none running, it exits 3.

    \b
    Example:
      tidings status --json
    """
    client = Client(start=False)
    state = client.operating.status()
    if as_json:
        show_json(state)
    else:
        address = client.http.server.find()
        show(status_text(state, address.url if address else ""))


@app.command()
def stop() -> None:
    """Stop the server, once it has finished the requests in hand.

    \b
    Example:
      tidings stop
    """
    client = Client(start=False)
    try:
        client.operating.stop()
    except UnreachableError:
        if not isinstance(client.http.server, LocalServer):
            raise
        show("No server is running.")
    else:
        show("Stopped.")


@app.command()
def backup(
    place: Annotated[
        str, Argument(metavar="FILE|FOLDER", help="A new zip file, or a folder to put it in.")
    ] = ".",
) -> None:
    """Write a consistent copy of the home, as a zip file.

    To restore it, unpack it into an empty folder and use that as the home.

    \b
    Example:
      tidings backup ~/backups/
    """
    target = Path(place)
    if target.is_dir() or place.endswith(("/", os.sep)):
        target /= f"tidings-{datetime.now():%Y%m%d-%H%M%S}.zip"
    if target.exists():
        raise ClientError(f"{target} exists already.")
    target.parent.mkdir(parents=True, exist_ok=True)
    # Made aside and then moved, so that a file under the final name is always whole.
    with TemporaryDirectory(dir=target.parent) as aside, progress_bar("Copying"):
        partial = Path(aside, target.name)
        partial.touch(mode=0o600)
        with partial.open("wb") as file:
            file.writelines(Client().operating.backup())
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    show(str(target))


@app.command()
def mcp() -> None:
    """Serve an MCP client over stdio.

    Its tools are ask, brief, summarize, search and add.

    \b
    Example, in the client's settings:
      {"mcpServers": {"tidings": {"command": "tidings", "args": ["mcp"]}}}
    """
    if find_spec("mcp") is None:
        raise ClientError("This needs the MCP extra: in the checkout, pip install '.[mcp]'")

    from tui.mcp import mcp_server

    mcp_server(Client()).run()
