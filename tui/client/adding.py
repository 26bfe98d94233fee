"""Adds files, folders and pages in flat memory, telling how far it has come."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from server.wire.articles import AddingOptions, Progress, Result, Results
from server.wire.feeds import PageRequest
from server.wire.limits import MAX_NAME_CHARACTERS
from tui.client.api import Client
from tui.client.errors import RefusedError, describe
from tui.client.uploads import STANDARD_INPUT, is_piped

BATCH_FILES = 50
BATCH_BYTES = 8 * 2**20
NOMINAL_BYTES = 20_000  # added to each source's weight in the progress, since pages have no size
MAILDIR = frozenset({"cur", "new", "tmp"})
FAULTS_OF_THE_SOURCE = (400, 413, 415, 422, 502, 504)


@dataclass(frozen=True, slots=True)
class Batch:
    """What one request carries: some files, or else a page."""

    files: Sequence[Path] = ()
    url: str = ""
    folder: str = ""
    weight: int = NOMINAL_BYTES


class Tally(Counter[str]):
    """Of results, by their status."""

    def count(self, results: Results) -> None:
        self.update(result.status for result in results.results)

    @property
    def read_any(self) -> bool:
        return self.total() > self["rejected"]

    def __str__(self) -> str:
        return (
            f"{self['added']:,} added, {self['revised']:,} revised, "
            f"{self['duplicate']:,} duplicate, {self['rejected']:,} skipped"
        )


def add(client: Client, sources: Iterable[str], options: AddingOptions) -> Iterator[Progress]:
    """The `progress` is that of the whole job."""
    unread: list[Result] = []
    batches = list(_batches(sources, unread))
    total, done = sum(batch.weight for batch in batches), 0
    yield Progress(results=unread, progress=0)
    for batch in batches:
        for reply in _send(client, batch, options):
            yield Progress(
                results=reply.results, progress=(done + reply.progress * batch.weight) / total
            )
        done += batch.weight


def find_files(source: str, unread: list[Result]) -> list[Path]:
    """The readable files at or under a path; the others are noted in `unread`."""
    if source == str(STANDARD_INPUT):
        return [STANDARD_INPUT]
    if not source:  # an unset shell variable, which as a path is the whole working folder
        unread.append(_skipped('""', "the path is empty"))
        return []
    root = absolute(source)
    files = list(_walk(root, unread)) if root.is_dir() else [root]
    if not files:
        unread.append(_skipped(source, "the folder holds no files"))
    return [file for file in files if _is_readable(file, unread)]


def skip_notices(results: Iterable[Result]) -> list[str]:
    skipped = (result for result in results if result.status == "rejected")
    return [f"Skipped {result.source or 'an article'}: {result.reason}" for result in skipped]


def _batches(sources: Iterable[str], unread: list[Result]) -> Iterator[Batch]:
    by_folder: dict[str, list[Path]] = {}
    for source in sources:
        if "://" in source:
            yield Batch(url=source)
        elif source == str(STANDARD_INPUT):
            yield Batch([STANDARD_INPUT])
        elif is_piped(root := absolute(source)):
            yield from _pack(find_files(source, unread), "")
        else:
            folder = root if root.is_dir() else root.parent
            by_folder.setdefault(folder.name, []).extend(find_files(source, unread))
    for name, files in by_folder.items():
        yield from _pack(files, name[:MAX_NAME_CHARACTERS])


def _pack(files: list[Path], folder: str) -> Iterator[Batch]:
    packed: list[Path] = []
    weight = 0
    for file in files:
        size = file.stat().st_size + NOMINAL_BYTES
        if packed and (len(packed) == BATCH_FILES or weight + size > BATCH_BYTES):
            yield Batch(packed, folder=folder, weight=weight)
            packed, weight = [], 0
        packed.append(file)
        weight += size
    if packed:
        yield Batch(packed, folder=folder, weight=weight)


def _send(client: Client, batch: Batch, options: AddingOptions) -> Iterator[Progress]:
    try:
        if batch.url:
            page = PageRequest(url=batch.url, **options.model_dump(exclude={"folder"}))
            yield Progress(results=client.library.fetch(page).results)
        else:
            in_folder = options.model_copy(update={"folder": batch.folder})
            yield from client.library.upload(batch.files, in_folder)
    except RefusedError as refusal:
        if refusal.status not in FAULTS_OF_THE_SOURCE:
            raise
        names = [batch.url] if batch.url else batch.files
        yield Progress(results=[_skipped(name, str(refusal)) for name in names])


def absolute(source: str) -> Path:
    # Not resolve(): a link's own name may be all that tells the format.
    path = Path(source).expanduser() if source.startswith("~/") else Path(source)
    return Path(os.path.normpath(path.absolute()))


def _walk(root: Path, unread: list[Result]) -> Iterator[Path]:
    def note(error: OSError) -> None:
        unread.append(_skipped(error.filename, error.strerror or describe(error)))

    for folder, folders, names in os.walk(root, onerror=note):
        if MAILDIR.issubset(folders):  # the rest is half-delivered mail and a server's indexes
            folders[:], names = [name for name in folders if name != "tmp"], []
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        # Word keeps a `~$` file beside each open document; a named pipe would block for ever.
        paths = (Path(folder, name) for name in sorted(names) if not name.startswith((".", "~$")))
        yield from (path for path in paths if path.is_file() or not path.exists())


def _is_readable(file: Path, unread: list[Result]) -> bool:
    if os.access(file, os.R_OK):
        return True
    unread.append(_skipped(file, "permission denied" if file.exists() else "no such file"))
    return False


def _skipped(source: str | Path, reason: str) -> Result:
    name = os.fsencode(source).decode(errors="replace")
    return Result(id=None, status="rejected", reason=reason, source=name)
