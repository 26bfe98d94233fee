"""Answers that were peeked at, held in memory only, until they are committed or crowded out."""

from collections.abc import Callable
from dataclasses import dataclass

from assistant.errors import NotFoundError
from sessions.records import Session, Turn

MOST_PEEKS_AN_ACCOUNT = 2_000
MOST_PEEKS_A_USER = 50


@dataclass(frozen=True, slots=True)
class _Peek:
    user: str
    session: Session
    turn: Turn


class Peeks:
    """Those of one account, so that a service's readers crowd out no one else's."""

    def __init__(self) -> None:
        self._held: dict[str, _Peek] = {}  # by turn, the oldest first

    def hold(self, user: str, session: Session, turn: Turn) -> None:
        self._held[turn.id] = _Peek(user, session, turn)
        own = [id for id, peek in self._held.items() if peek.user == user]
        if len(own) > MOST_PEEKS_A_USER:
            del self._held[own[0]]
        if len(self._held) > MOST_PEEKS_AN_ACCOUNT:
            del self._held[next(iter(self._held))]

    def get(self, user: str, id: str) -> tuple[Session, Turn]:
        peek = self._held.get(id)
        if not peek or peek.user != user:
            raise NotFoundError(
                f"There is no answer {id[:40]} to commit. A peeked answer does not outlast the "
                f"server, nor {MOST_PEEKS_A_USER} later peeks: ask again."
            )
        return peek.session, peek.turn

    def drop(self, user: str, unwanted: Callable[[Session, Turn], bool]) -> None:
        self._held = {
            id: peek
            for id, peek in self._held.items()
            if peek.user != user or not unwanted(peek.session, peek.turn)
        }
