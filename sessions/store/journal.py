"""A list that only grows, kept in numbered files so that adding to it has a bounded cost."""

from dataclasses import dataclass, field
from pathlib import Path

from sessions.store.files import disk_errors

FULL_BYTES = 64 * 1024


@dataclass
class Journal:
    folder: Path
    name: str
    numbers: list[int] = field(default_factory=list)

    def path(self, number: int) -> Path:
        return self.folder / f"{self.name}.{number:06}.json"

    def text(self, number: int) -> str:
        with disk_errors():
            path = self.path(number)
            return path.read_text("utf-8", "replace") if path.exists() else ""

    def open_number(self) -> int:
        """Of the file that the next item goes to."""
        self.numbers = self.numbers or [1]
        with disk_errors():
            last = self.path(self.numbers[-1])
            if last.exists() and last.stat().st_size >= FULL_BYTES:
                self.numbers.append(self.numbers[-1] + 1)
        return self.numbers[-1]


def journals(folder: Path) -> dict[str, Journal]:
    found: dict[str, Journal] = {}
    with disk_errors():
        for path in sorted(folder.glob("*.[0-9][0-9][0-9][0-9][0-9][0-9].json")):
            name, number = path.stem.rsplit(".", 1)
            found.setdefault(name, Journal(folder, name)).numbers.append(int(number))
    return found
