"""The signs of the articles' vectors, held in memory: 48 bytes each, quick to search exactly."""

from sqlite3 import Connection

import numpy as np
from numpy.typing import NDArray

from assistant.models.encoder import DIMENSIONS
from assistant.models.network import Floats

Numbers = NDArray[np.intp]

ROWS_A_READ = 10_000


class Signs:
    """Read as they are needed. An article's number and vector never change, so none goes stale."""

    def __init__(self) -> None:
        self._bits = np.zeros((DIMENSIONS // 64, 0), np.uint64)  # a column for each number
        self._is_read = np.zeros(0, bool)

    def by_distance(self, db: Connection, numbers: Numbers, vector: Floats) -> Numbers:
        """The nearest first, by Hamming distance. Ties stay in the order given."""
        self._read(db, numbers)
        distances = np.zeros(len(numbers), np.uint16)
        for theirs, own in zip(self._bits, _packed(vector)[0], strict=True):
            distances += np.bitwise_count(theirs[numbers] ^ own)
        return numbers[np.argsort(distances, kind="stable")]

    def _read(self, db: Connection, numbers: Numbers) -> None:
        if (more := numbers.max(initial=0) + 1 - len(self._is_read)) > 0:
            self._bits = np.pad(self._bits, ((0, 0), (0, more)))
            self._is_read = np.pad(self._is_read, (0, more))
        unread = np.sort(numbers[~self._is_read[numbers]])
        for start in range(0, len(unread), ROWS_A_READ):
            found, vectors = stored_vectors(db, unread[start : start + ROWS_A_READ].tolist())
            self._bits[:, found] = _packed(vectors).T
        self._is_read[unread] = True


def stored_vectors(db: Connection, numbers: list[int]) -> tuple[Numbers, NDArray[np.int8]]:
    """Of those that are live."""
    query = "SELECT number, vector FROM json_each(?) CROSS JOIN profiles ON number = value"
    rows = db.execute(query, (str(numbers),)).fetchall()
    vectors = np.frombuffer(b"".join(vector for _, vector in rows), np.int8)
    return np.array([number for number, _ in rows], np.intp), vectors.reshape(-1, DIMENSIONS)


def _packed(vectors: Floats | NDArray[np.int8]) -> NDArray[np.uint64]:
    return np.packbits(np.atleast_2d(vectors) > 0, axis=1).view(np.uint64)
