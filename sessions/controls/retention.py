"""A removed article's text survives only while some user's turns cite it."""

from collections.abc import Iterable

from assistant.engine import Runner
from assistant.library import erase, unerased
from sessions.store import HistoryStore


async def erase_uncited(
    store: HistoryStore, reading: Runner, writing: Runner, among: Iterable[str] | None = None
) -> None:
    """After a removal, or after turns that cited the articles `among` have gone.

    No user's history may be held meanwhile.
    """
    candidates = None if among is None else sorted(among)
    removed = await reading.on_library(unerased, candidates)
    if removed and (uncited := removed - await store.cited(removed)):
        await writing.on_library(erase, sorted(uncited))
