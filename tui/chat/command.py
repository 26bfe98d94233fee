"""A slash command."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

Screen = TypeVar("Screen")  # that the command runs on


@dataclass(frozen=True, slots=True)
class Command(Generic[Screen]):
    usage: str  # as in "/add PATH|URL"; an argument in brackets may be left out
    help: str
    run: Callable[[Screen, str], Awaitable[object]] | str  # or an action of the screen

    @property
    def name(self) -> str:
        return self.usage.partition(" ")[0]

    @property
    def needs_argument(self) -> bool:
        return " " in self.usage and "[" not in self.usage
