"""Answers that were peeked at, held in memory only, until they are committed or crowded out."""

from collections.abc import Callable
from dataclasses import dataclass

from assistant.errors import NotFoundError
from sessions.records import Session, Turn

MOST_PEEKS_AN_ACCOUNT = 2_000
MOST_PEEKS_A_USER = 50

Held = dict[tuple[str, str], tuple[Session, Turn]]  # by user and turn, the oldest first


@dataclass(frozen=True)
class Peeks:
    _user: str
    _held: Held  # the whole account's, so that a service's readers crowd out no one else's

    def hold(self, session: Session, turn: Turn) -> None:
        self._held[self._user, turn.id] = session, turn
        if len(own := self._own()) > MOST_PEEKS_A_USER:
            del self._held[own[0]]
        if len(self._held) > MOST_PEEKS_AN_ACCOUNT:
            del self._held[next(iter(self._held))]

    def get(self, id: str) -> tuple[Session, Turn]:
        if (self._user, id) not in self._held:
            raise NotFoundError(
                f"There is no answer {id[:40]} to commit. A peeked answer does not outlast the "
                f"server, nor {MOST_PEEKS_A_USER} later peeks: ask again."
            )
        return self._held[self._user, id]

    def drop(self, unwanted: Callable[[Session, Turn], bool]) -> None:
        for key in self._own():
            if unwanted(*self._held[key]):
                del self._held[key]

    def _own(self) -> list[tuple[str, str]]:
        return [key for key in self._held if key[0] == self._user]
