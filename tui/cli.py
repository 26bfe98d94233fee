"""The `tidings` command. Each subcommand lives in `tui.commands`, and is loaded only if run."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from server.wire.launch import VERSION

COMMANDS = {
    "asking": ("ask", "brief", "dossier"),
    "summarizing": ("summarize",),
    "chatting": ("demo",),
    "adding": ("add",),
    "feeds": ("follow", "unfollow", "feeds", "refresh"),
    "library": ("articles", "collections", "outlets"),
    "stories": ("stories", "web"),
    "memory": ("watch", "mute", "read", "undo", "forget"),
    "sessions": ("sessions", "replay"),
    "operating": ("serve", "status", "stop", "backup", "mcp"),
    "users": ("user",),
}
MODULES = {command: module for module, commands in COMMANDS.items() for command in commands}


class LazyCommands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        # An unknown name loads them all, so that the nearest can be suggested.
        for module in [MODULES[cmd_name]] if cmd_name in MODULES else COMMANDS:
            if COMMANDS[module][0] not in self.commands:
                group = typer.main.get_group(import_module(f"tui.commands.{module}").app)
                self._share_home(group)
                self.commands.update(group.commands)
        return self.commands.get(cmd_name)

    def invoke(self, ctx: Any) -> Any:
        from tui.commands.output import reporting_failures

        with reporting_failures():
            return super().invoke(ctx)

    def _share_home(self, group: TyperGroup) -> None:
        """`--home` may stand before or after the command's name."""
        for command in group.commands.values():
            command.params += [param for param in self.params if param.name == "home"]
            if isinstance(command, TyperGroup):
                self._share_home(command)


def _use_home(home: Path | None) -> None:
    if home:
        os.environ["TIDINGS_HOME"] = str(home)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"tidings {VERSION}")
        raise typer.Exit


app = typer.Typer(
    cls=LazyCommands,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


@app.callback(invoke_without_command=True)
def tidings(
    context: typer.Context,
    home: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER",
            callback=_use_home,
            expose_value=False,
            help="Where all state lives; or set TIDINGS_HOME.",
        ),
    ] = None,
    resume: Annotated[
        str | None, typer.Option(metavar="SESSION", help="Open the chat on an earlier session.")
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """The news on any topic, with a source for every sentence, and never the same thing twice.

    With no command, opens the chat.

    \b
    Examples:
      tidings demo
      tidings follow https://example.org/feed.xml
      tidings ask "ferry strike"

    \b
    Exit codes:
      0  done, also when there is no match or nothing new
      1  failed, or a replay differs
      2  wrong usage, or an invalid value
      3  no server could be reached
    """
    if context.invoked_subcommand is None:
        from tui.commands.chatting import chat

        chat(resume)


def main() -> None:
    # Imports make many objects and no garbage: sweeping them, at exit too, costs a fifth of a run.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe may carry JSON, which is UTF-8 whatever the locale.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    app(prog_name="tidings")
