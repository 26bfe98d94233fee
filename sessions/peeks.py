"""Answers that were peeked at, held in memory only, until they are committed or crowded out."""

from assistant.errors import NotFoundError
from sessions.records import Session, Turn

MOST_PEEKS = 2_000
MOST_PEEKS_A_USER = 50


class Peeks:
    def __init__(self) -> None:
        self._held: dict[str, dict[str, tuple[Session, Turn]]] = {}  # by user, then by turn
        self._count = 0

    def hold(self, user: str, session: Session, turn: Turn) -> None:
        own = self._held[user] = self._held.pop(user, {})
        own[turn.id] = session, turn
        self._count += 1
        if len(own) > MOST_PEEKS_A_USER:
            del own[next(iter(own))]
            self._count -= 1
        if self._count > MOST_PEEKS:
            self.drop(next(iter(self._held)))

    def get(self, user: str, id: str) -> tuple[Session, Turn]:
        if id not in self._held.get(user, {}):
            raise NotFoundError(
                f"There is no answer {id[:40]} to commit. A peeked answer does not outlast the "
                f"server, nor {MOST_PEEKS_A_USER} later peeks: ask again."
            )
        return self._held[user][id]

    def drop(self, user: str) -> None:
        self._count -= len(self._held.pop(user, {}))
