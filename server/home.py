"""The folder that holds all state, and the lock that gives it to one server."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from server.wire.launch import ADDRESS_FILE, LOCK_FILE

LIBRARY_FILE = "library.db"
HISTORY_FOLDER = "history"
SCRATCH_FOLDER = ".tidings-scratch"  # for uploads and backups; wiped, so named as no user's is


@contextmanager
def holding(home: Path) -> Iterator[None]:
    """Raises `filelock.Timeout` if another server has it. The system frees a dead one's lock."""
    os.umask(0o077)
    home.mkdir(parents=True, exist_ok=True)
    if (mode := home.stat().st_mode) & 0o077:
        home.chmod(mode & 0o700)
    with FileLock(home / LOCK_FILE, blocking=False):
        (home / ADDRESS_FILE).unlink(missing_ok=True)
        shutil.rmtree(home / SCRATCH_FOLDER, ignore_errors=True)
        (home / SCRATCH_FOLDER).mkdir(exist_ok=True)
        yield


@contextmanager
def scratch(home: Path) -> Iterator[Path]:
    with TemporaryDirectory(dir=home / SCRATCH_FOLDER, ignore_cleanup_errors=True) as folder:
        yield Path(folder)
