"""The SQLite file: its transactions, its migrations and its failures."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from filelock import FileLock

from assistant.errors import StorageError
from assistant.library import reserve
from assistant.library.signs import Signs
from assistant.models.encoder import Encoder

MIGRATIONS = Path(__file__).with_name("migrations")
OLDEST_SQLITE = (3, 35)  # for RETURNING
WAIT_FOR_WRITER_SECONDS = 120
STORAGE_FAILURES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}

Connection = sqlite3.Connection


class Library:
    """Opened, and brought up to date, on first use. Any number of processes may share the file."""

    def __init__(self, path: Path, encoder: Encoder) -> None:
        reserve.release_if_full(path)
        self.path = path
        self.encoder = encoder
        self.signs = Signs()
        self._connection: Connection | None = None
        self._lock = threading.RLock()

    def snapshot(self) -> AbstractContextManager[object]:
        """All the reads within it see the same library, whatever others write meanwhile."""
        return reading(self)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._connected() as db:
            if db.in_transaction:
                yield db
                return
            with db:
                db.execute(begin)
                yield db

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        with self._lock:
            try:
                self._connection = self._connection or _connect(self.path)
                yield self._connection
            except (sqlite3.Error, OSError) as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if isinstance(error, sqlite3.Error) and code not in STORAGE_FAILURES:
                    raise
                # A connection that found the file read-only stays so, even once that is mended.
                self.close()
                raise StorageError(f"Could not use the library {self.path}: {error}.") from error


def reading(library: Library) -> AbstractContextManager[Connection]:
    return library._transaction("BEGIN")


def writing(library: Library) -> AbstractContextManager[Connection]:
    """All or nothing, and on the disk when the block ends."""
    return library._transaction("BEGIN IMMEDIATE")


def empty_log(library: Library) -> None:
    """The write-ahead log holds pages as they were, and so text that has since been erased."""
    with library._connected() as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def rebuild(library: Library) -> None:
    """Makes a file of schema 2 one that can shrink. It needs room for a copy."""
    with library._connected() as db:
        db.executescript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM")
    empty_log(library)


def each(name: str) -> str:
    """SQL for the items of the value `name`, which `listed` made."""
    return f"(SELECT value FROM json_each(:{name}))"


def listed(items: Iterable[str | int]) -> str:
    return json.dumps(list(items))


def _connect(path: Path) -> Connection:
    _check_sqlite()
    path.parent.mkdir(parents=True, exist_ok=True)
    db = sqlite3.connect(
        path, WAIT_FOR_WRITER_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA cache_size = -32000")
        db.execute("PRAGMA journal_size_limit = 64000000")
        _migrate(db, path)
    except BaseException:
        db.close()
        raise
    return db


def _check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(
            f"Tidings needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python "
            f"has {sqlite3.sqlite_version}. Install it under a Python that has a newer one."
        )


def _migrate(db: Connection, path: Path) -> None:
    """The format's version is the number of scripts that have run."""
    scripts = sorted(MIGRATIONS.glob("*.sql"))
    if (found := _version(db)) > len(scripts):
        raise StorageError(
            f"The library {path} has format {found}, and this Tidings reads up to {len(scripts)}. "
            "Upgrade Tidings; the library was left as it is."
        )
    if found == len(scripts):
        return
    with FileLock(f"{path}.lock"):
        db.execute("PRAGMA auto_vacuum = INCREMENTAL")  # takes effect in a new file
        db.execute("PRAGMA journal_mode = WAL")
        for done in range(_version(db), len(scripts)):
            script = scripts[done].read_text("utf-8")
            db.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {done + 1}; COMMIT")


def _version(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def backup(library: Library, destination: Path) -> None:
    """A consistent copy, while others go on writing."""
    with reading(library) as db, closing(sqlite3.connect(destination)) as copy:
        db.backup(copy)
