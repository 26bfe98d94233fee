"""TinyDB files that are replaced whole or not at all, and that say which format they have."""

import logging
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json
from tinydb import Storage, TinyDB
from tinydb.middlewares import CachingMiddleware

from assistant.errors import StorageError
from sessions.records import new_id

FORMAT = 1
DRAFT = ".draft"
DAMAGED = ".damaged"

Record = TypeVar("Record")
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
            content = self._path.read_bytes()
        except FileNotFoundError:
            return {"format": {"1": {"version": FORMAT}}}
        parsed = _adapter(dict[str, Any]).validate_json(content)
        version = decode(_Format, decode(Table, parsed.get("format")).get("1")).version
        if version > FORMAT:
            raise StorageError(
                f"The history file {self._path.name} has format {version}, which is newer than "
                f"the {FORMAT} that this Tidings reads. It was left untouched: upgrade Tidings."
            )
        return decode(Tables, parsed)

    def write(self, data: Tables) -> None:
        write_atomically(self._path, to_json(data))


def write_atomically(path: Path, content: bytes) -> None:
    """For the owner's eyes only. On return it has reached the disk."""
    draft = path.with_suffix(DRAFT)
    try:
        with open(draft, "wb", opener=_for_owner_only) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise
    _sync_folder(path.parent)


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


def encode(value: object) -> dict[str, Any]:
    kind: type = type(value)
    fields: dict[str, Any] = _adapter(kind).dump_python(value, mode="json", exclude_defaults=True)
    return fields


def decode(kind: type[Record], fields: object) -> Record:
    record: Record = _adapter(kind).validate_python(fields)  # type: ignore[arg-type]
    return record


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        with disk_errors():
            folder.mkdir(mode=0o700, exist_ok=True)
            _sync_folder(folder.parent)


def erase(paths: list[Path]) -> None:
    with disk_errors():
        for path in paths:
            path.unlink(missing_ok=True)
        if paths:
            _sync_folder(paths[0].parent)


@contextmanager
def disk_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(
            f"The history could not be read or saved: {error.strerror}. Nothing earlier was lost; "
            "see that the disk has room and that the home folder can be written."
        ) from error


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _for_owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _sync_folder(folder: Path) -> None:
    with suppress(PermissionError):  # Windows cannot open a folder, and has no need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
