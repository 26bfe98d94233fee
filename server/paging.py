"""Pages of a list that is whole in memory."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from assistant.errors import BadInputError
from server.wire.base import Page, Paging

Item = TypeVar("Item")
Shown = TypeVar("Shown")


def page_of(items: Sequence[Item], paging: Paging, show: Callable[[Item], Shown]) -> Page[Shown]:
    chosen, following = part_of(items, paging)
    return Page(items=list(map(show, chosen)), next=following)


def part_of(
    items: Sequence[Item], paging: Paging, backwards: bool = False
) -> tuple[Sequence[Item], str | None]:
    """With the next one's cursor, which counts from the first item so that the list may grow."""
    if backwards:
        end = min(offset(paging), len(items)) if paging.cursor else len(items)
        start = max(end - paging.limit, 0)
        return items[start:end][::-1], str(start) if start else None
    end = offset(paging) + paging.limit
    return items[offset(paging) : end], str(end) if end < len(items) else None


def offset(paging: Paging) -> int:
    cursor = paging.cursor or "0"
    if not cursor.isdecimal() or len(cursor) > 9:
        raise BadInputError("The cursor is not one that this list gave.")
    return int(cursor)
