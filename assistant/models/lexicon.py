"""What is known of an English word before any article is read: how common it is, what it means.

Words and word pairs are known by number alone, so the tables hold no text.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from assistant.models.network import WEIGHTS, Floats

Ids = NDArray[np.int64]


def word_ids(stems: Iterable[str]) -> Ids:
    return np.array([crc32(stem.encode(errors="replace")) >> 1 for stem in stems], np.int64)


def pair_ids(first: Ids, second: Ids) -> Ids:
    return (first << 31) | second


def split_pairs(pairs: Ids) -> tuple[Ids, Ids]:
    return pairs >> 31, pairs & (2**31 - 1)


@dataclass(frozen=True)
class Table:
    """A row for each of the sorted `ids`, and a last one for all others."""

    ids: Ids
    rows: Floats

    def __getitem__(self, ids: Ids) -> Floats:
        at = np.searchsorted(self.ids[:-1], ids)
        return self.rows[np.where(self.ids[at] == ids, at, -1)]


@cache
def load_table(name: str) -> Table:
    with np.load(WEIGHTS / f"{name}.npz") as saved:
        return Table(saved["ids"], saved["rows"].astype(np.float32) * saved["scale"])


def save_table(name: str, table: Table) -> None:
    """At one byte a number."""
    scale = (np.abs(table.rows).max(axis=0) / 127).astype(np.float32)
    rows = np.round(table.rows / scale).astype(np.int8)
    np.savez_compressed(WEIGHTS / f"{name}.npz", ids=table.ids, rows=rows, scale=scale)


def meanings(ids: Ids) -> Floats:
    """Unit vectors, with the most telling dimensions first; zeros for an unknown word."""
    return load_table("word_meanings")[ids]


def rarities(ids: Ids) -> Floats:
    """From 0, for a word in every story, to 1, for one in none."""
    return load_table("word_rarities")[ids][:, 0]
