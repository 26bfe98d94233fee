"""A list that only grows, kept in numbered files so that adding to it has a bounded cost."""

from collections.abc import Iterator
from pathlib import Path

from sessions.store.files import disk_errors

FULL_BYTES = 64 * 1024


class Journal:
    def __init__(self, folder: Path, name: str) -> None:
        self._folder = folder
        self._name = name
        self.numbers: list[int] = []

    def __iter__(self) -> Iterator[Path]:
        return map(self.path, list(self.numbers))

    def path(self, number: int) -> Path:
        return self._folder / f"{self._name}.{number:06}.json"

    def text(self, number: int) -> str:
        with disk_errors():
            return (
                self.path(number).read_text("utf-8", "replace")
                if self.path(number).exists()
                else ""
            )

    def open_number(self) -> int:
        """Of the file that the next item goes to."""
        if not self.numbers:
            self.numbers.append(1)
        elif _size(self.path(self.numbers[-1])) >= FULL_BYTES:
            self.numbers.append(self.numbers[-1] + 1)
        return self.numbers[-1]


def journals(folder: Path) -> dict[str, Journal]:
    found: dict[str, Journal] = {}
    with disk_errors():
        for path in sorted(folder.glob("*.[0-9][0-9][0-9][0-9][0-9][0-9].json")):
            name, number = path.stem.rsplit(".", 1)
            found.setdefault(name, Journal(folder, name)).numbers.append(int(number))
    return found


def _size(path: Path) -> int:
    with disk_errors():
        return path.stat().st_size if path.exists() else 0
