"""Admits requests within each user's rate and the server's bounds, and knows when it is idle."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from server.access.users import User
from server.errors import RateError, TryLaterError
from server.wire.limits import MAX_BODY_BYTES, MAX_LARGE_BODY_BYTES

MINUTE = 60
MAX_BYTES_IN_HAND = 4 * MAX_LARGE_BODY_BYTES
OVERLOADED = "The server has too much in hand. Try again in a moment."

Hold = Callable[[int], None]  # is told of each further piece of a body that is kept in memory


class Gate:
    def __init__(self, requests_per_minute: int, queue: int) -> None:
        self._rate = requests_per_minute
        self._queue = queue
        self._paid_until: OrderedDict[str, float] = OrderedDict()
        self._in_hand: Counter[str] = Counter()
        self._bytes_in_hand = 0
        self.closed = False
        self._last_left = time.monotonic()

    @property
    def in_hand(self) -> int:
        return self._in_hand.total()

    @property
    def idle_seconds(self) -> float:
        return 0 if self._in_hand else time.monotonic() - self._last_left

    def check_open(self) -> None:
        if self.closed:
            raise TryLaterError("The server is stopping.")

    @contextmanager
    def admit(self, user: User) -> Iterator[Hold]:
        """One user gets half of the queue at most."""
        self.check_open()
        if self.in_hand >= self._queue or self._in_hand[user.id] >= self._queue // 2:
            raise TryLaterError(OVERLOADED)
        if not user.is_owner:
            self._charge(user)
        held = 0

        def hold(size: int) -> None:
            nonlocal held
            held += size
            self._bytes_in_hand += size
            # Uploads can crowd out each other, but never a question.
            if held > MAX_BODY_BYTES and self._bytes_in_hand > MAX_BYTES_IN_HAND:
                raise TryLaterError(OVERLOADED)

        self._in_hand[user.id] += 1
        try:
            yield hold
        finally:
            self._in_hand -= Counter([user.id])
            self._bytes_in_hand -= held
            self._last_left = time.monotonic()

    def _charge(self, user: User) -> None:
        """Each request takes its share of a minute, and a user may run one minute ahead."""
        now = time.monotonic()
        while self._paid_until and next(iter(self._paid_until.values())) < now:
            self._paid_until.popitem(last=False)
        paid_until = max(self._paid_until.get(user.id, now), now) + MINUTE / self._rate
        if (wait := round(paid_until - now - MINUTE, 6)) > 0:
            raise RateError(f"The limit is {self._rate} requests a minute.", math.ceil(wait))
        self._paid_until[user.id] = paid_until
        self._paid_until.move_to_end(user.id)
