"""A removed article's text survives only while some user's turns cite it."""

from collections.abc import Iterable

from assistant.engine import Runner
from assistant.library import housekeeping
from sessions.users import Readers


async def erase_uncited(
    readers: Readers, runner: Runner, among: Iterable[str] | None = None
) -> None:
    """After a removal, or after turns that cited the articles `among` have gone.

    `runner` does the writing. No user's history may be held meanwhile.
    """
    candidates = None if among is None else sorted(among)
    removed = await readers.runner.on_library(housekeeping.unerased, candidates)
    if removed and (uncited := removed - await readers.cited(removed)):
        await runner.on_library(housekeeping.erase, sorted(uncited))
