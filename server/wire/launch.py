"""How a client finds or starts the server of a home."""

import os
import sys
from pathlib import Path

VERSION = "0.1.0"

ADDRESS_FILE = "server.json"  # {"url", "token", "version", "pid"}; there only while it serves
LOCK_FILE = "server.lock"
LOG_FILE = "server.log"

EXIT_HOME_IN_USE = 75  # EX_TEMPFAIL


def find_home(named: Path | None = None) -> Path:
    if chosen := named or os.environ.get("TIDINGS_HOME"):
        return Path(chosen).expanduser().absolute()

    from platformdirs import user_data_path

    return user_data_path("tidings", appauthor=False)


def server_command(home: Path, *flags: str) -> list[str]:
    # -P: a folder named `server` in the working directory must not be taken for ours.
    return [sys.executable, "-P", "-m", "server", "--home", str(home), *flags]
