"""TinyDB files that are replaced whole or not at all, and that say which format they have."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json
from tinydb import Storage, TinyDB
from tinydb.middlewares import CachingMiddleware

from assistant.errors import StorageError
from sessions.disk import make_folder, sync_folder, write_atomically
from sessions.records import new_id
from sessions.store.schema import Record, decode, encode

FORMAT = 1
DAMAGED = ".damaged"
JSON_OBJECT = TypeAdapter(dict[str, Any])

Table = dict[Annotated[str, Field(pattern=r"^[0-9]+$")], dict[str, Any]]
Tables = dict[str, Table]


@dataclass(frozen=True)
class _Format:
    version: int


class DamagedError(StorageError):
    pass


class AtomicStorage(Storage):
    """TinyDB's own storage overwrites the live file in place, which a crash would tear."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> Tables:
        try:
            parsed = JSON_OBJECT.validate_json(self._path.read_bytes())
        except FileNotFoundError:
            return {"format": {"1": {"version": FORMAT}}}
        version = decode(_Format, decode(Table, parsed.get("format")).get("1")).version
        if version > FORMAT:
            raise StorageError(
                f"The history file {self._path.name} has format {version}, which is newer than "
                f"the {FORMAT} that this Tidings reads. It was left untouched: upgrade Tidings."
            )
        return decode(Tables, parsed)

    def write(self, data: Tables) -> None:
        make_folder(self._path.parent)
        write_atomically(self._path, to_json(data))


@contextmanager
def opened(path: Path) -> Iterator[TinyDB]:
    """All changes made inside are one write, and none is made if the block fails."""
    with disk_errors():
        try:
            database = TinyDB(path, storage=CachingMiddleware(AtomicStorage))  # type: ignore[no-untyped-call]
            yield database
        except ValidationError as error:
            aside = path.rename(path.with_suffix(f".{new_id()}{DAMAGED}"))
            logging.getLogger(__name__).warning("Set aside a damaged history file: %s", aside)
            raise DamagedError(
                f"The history file {path.name} was damaged, and is set aside as {aside.name}. "
                "What it held may be told again."
            ) from error
        database.close()


def records(database: TinyDB, table: str, kind: type[Record]) -> list[Record]:
    return [decode(kind, document) for document in database.table(table)]


def put(database: TinyDB, table: str, values: Iterable[object]) -> None:
    """Makes `values` the whole of the table."""
    database.drop_table(table)
    database.table(table).insert_multiple(map(encode, values))


def delete(folder: Path, pattern: str, keep: str = "") -> None:
    with disk_errors():
        if paths := sorted(path for path in folder.glob(pattern) if path.name != keep):
            for path in paths:
                path.unlink(missing_ok=True)
            sync_folder(folder)


@contextmanager
def disk_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(
            f"The history could not be read or saved: {error.strerror}. Nothing earlier was lost; "
            "see that the disk has room and that the home folder can be written."
        ) from error
