"""Pages of a list that is whole in memory."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from assistant.errors import BadInputError
from server.wire.base import Page, Paging

Item = TypeVar("Item")
Shown = TypeVar("Shown")


def page_of(items: Sequence[Item], paging: Paging, show: Callable[[Item], Shown]) -> Page[Shown]:
    start = offset(paging)
    end = start + paging.limit
    return Page(
        items=list(map(show, items[start:end])), next=str(end) if end < len(items) else None
    )


def offset(paging: Paging) -> int:
    cursor = paging.cursor or "0"
    if not cursor.isdecimal() or len(cursor) > 9:
        raise BadInputError("The cursor is not one that this list gave.")
    return int(cursor)
