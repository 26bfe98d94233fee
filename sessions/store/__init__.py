"""Users' histories. `HistoryStore.open` gives one `History`, and nothing else reaches the disk."""

from sessions.store.entries import Entry, Telling
from sessions.store.histories import HistoryStore
from sessions.store.history import History
from sessions.store.schema import decode, encode

__all__ = ["Entry", "History", "HistoryStore", "Telling", "decode", "encode"]
