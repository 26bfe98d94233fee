"""Results go to stdout; remarks and errors go to stderr."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum

import typer
from pydantic import BaseModel, ValidationError

from server.wire.answers import Reply
from server.wire.base import Done
from server.wire.markdown import markdown
from server.wire.text import CONTROL_CODES, one_line
from tui.client.errors import FAILURES, ClientError, RefusedError, UnreachableError, describe
from tui.display.layout import as_answer, lay_out
from tui.display.text import as_text, explanation

MAX_WIDTH = 100


class ExitCode(IntEnum):
    FAILED = 1
    INVALID = 2
    UNREACHABLE = 3


def on_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def interactive() -> bool:
    return on_terminal() and sys.stdin is not None and sys.stdin.isatty()


def text_width() -> int | None:
    return min(shutil.get_terminal_size().columns, MAX_WIDTH) if on_terminal() else None


def show(text: str) -> None:
    """Flushes, so that output which cannot be delivered fails here and now."""
    if sys.stdout is None:
        raise ClientError("Standard output is closed.")
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    typer.echo(text, color=False if plain else None)


def show_json(reply: BaseModel) -> None:
    text = reply.model_dump_json(exclude_unset=True, indent=2 if on_terminal() else None)
    show(re.sub(CONTROL_CODES, lambda code: f"\\u{ord(code[0]):04x}", text))


def show_answer(reply: Reply, as_json: bool, explain: bool = False) -> None:
    if as_json:
        show_json(reply)
        return
    answer = as_answer(reply)
    text = as_text(lay_out(answer), text_width())
    show(f"{text}\n\n{explanation(answer)}".rstrip() if explain else text)


def show_as(form: str, reply: Reply, explain: bool = False) -> None:
    if form == "markdown":
        show(markdown(as_answer(reply)))
    else:
        show_answer(reply, form == "json", explain)


def show_result(reply: BaseModel, summary: str, as_json: bool) -> None:
    if as_json:
        show_json(reply)
    else:
        show(one_line(summary))


def show_done(done: Done, summary: str, as_json: bool) -> None:
    show_result(done, done.notice or summary, as_json)


def remark(text: str) -> None:
    # Not typer.echo, which would write past a progress bar's hold on stderr.
    if text and sys.stderr:
        print(one_line(text), file=sys.stderr)


def confirm(question: str, already: bool) -> None:
    """Asks a person at a terminal; a script is taken at its word."""
    if not already and interactive():
        typer.confirm(question, abort=True, err=True)


@contextmanager
def reporting_failures() -> Iterator[None]:
    try:
        yield
    except FAILURES as failure:
        if not isinstance(failure, BrokenPipeError):  # `| head` is no error to speak of
            remark(f"tidings: {describe(failure)}")
        _drop_unwritable_output()
        raise typer.Exit(_exit_code(failure)) from None


def _exit_code(failure: Exception) -> ExitCode:
    match failure:
        case UnreachableError():
            return ExitCode.UNREACHABLE
        case ValidationError() | RefusedError(status=422):
            return ExitCode.INVALID
    return ExitCode.FAILED


def _drop_unwritable_output() -> None:
    """Or Python tries to flush it once more as it exits, and prints a traceback."""
    try:
        print(end="", flush=True)
    except OSError:
        with suppress(OSError):
            sys.stdout.close()
