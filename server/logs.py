"""The log holds no tokens and no questions."""

import logging
import os
import sys
import traceback
from pathlib import Path

from server.errors import InternalError

MAX_LOG_BYTES = 2**20

log = logging.getLogger("tidings")


class DiscreetFormatter(logging.Formatter):
    def formatException(self, ei: "logging._SysExcInfoType") -> str:  # noqa: N802
        return stack(ei[1]) if ei[1] else ""


def stack(error: BaseException) -> str:
    """Where it happened, without the error's message, which may quote the request."""
    if isinstance(error, InternalError):
        return str(error)
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    log.setLevel(logging.INFO)


def move_output_to(path: Path) -> None:
    """Let go of the launching command's pipe, whose end tells it that start-up is over."""
    if path.exists() and path.stat().st_size > MAX_LOG_BYTES:
        path.replace(path.with_suffix(".old.log"))
    with path.open("ab") as file:
        os.dup2(file.fileno(), sys.stdout.fileno())
        os.dup2(file.fileno(), sys.stderr.fileno())
