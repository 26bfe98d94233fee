"""A user's sessions: making, listing, searching, renaming, paging and deleting them."""

from dataclasses import dataclass, replace
from textwrap import shorten

from assistant.errors import BadInputError
from sessions.records import NO_LIMITS, Limits, Session, Turn, new_id
from sessions.store.history import Log
from sessions.users import Reader, on_disk

TITLE_CHARACTERS = 60
TURNS_TO_A_TITLE = 3


@dataclass(frozen=True, slots=True)
class Listing:
    id: str
    title: str
    created: str
    updated: str
    turns: int
    include_seen: bool
    limits: Limits


async def create(
    reader: Reader, title: str = "", limits: Limits = NO_LIMITS, include_seen: bool = False
) -> Listing:
    session = Session(new_id(), reader.stamp, title, limits=limits, include_seen=include_seen)
    await on_disk(reader.history.save, session)
    return await get(reader, session.id)


async def change(
    reader: Reader,
    id: str,
    title: str | None = None,
    limits: Limits | None = None,
    include_seen: bool | None = None,
) -> Listing:
    old = reader.history.log(id).session
    session = replace(
        old,
        title=old.title if title is None else title,
        limits=old.limits if limits is None else limits,
        include_seen=old.include_seen if include_seen is None else include_seen,
    )
    await on_disk(reader.history.save, session)
    return await get(reader, id)


async def get(reader: Reader, id: str) -> Listing:
    return _listing(reader.history.log(id))


async def search(reader: Reader, text: str = "") -> list[Listing]:
    """The latest first: those with all the words in their title, or in one question and answer."""
    return await on_disk(_search, list(reader.history.logs.values()), text.casefold().split())


async def delete(reader: Reader, id: str) -> None:
    """What only this session showed becomes unseen."""
    await on_disk(reader.history.delete, reader.history.log(id))
    reader.peeks.drop(reader.user, lambda session, _: session.id == id)


async def turns(
    reader: Reader, id: str, cursor: str | None = None, limit: int = 100, newest_first: bool = False
) -> tuple[list[Turn], str | None]:
    """A page of turns, and the cursor of the next: a place in the session, counted from 0."""
    entries = reader.history.log(id).entries
    if cursor and not (cursor.isascii() and cursor.isdigit() and len(cursor) < 10):
        raise BadInputError("The cursor is not one that this list gave.")
    if newest_first:
        end = min(int(cursor), len(entries)) if cursor else len(entries)
        start = max(end - limit, 0)
        page, following = entries[start:end][::-1], start or None
    else:
        start = int(cursor or 0)
        end = start + limit
        page, following = entries[start:end], end if end < len(entries) else None
    return await on_disk(reader.history.read, page), str(following) if following else None


def title_of(log: Log) -> str:
    """Until it is named, a session goes by its first topic."""
    first = log.entries[:TURNS_TO_A_TITLE]
    names = [*(entry.taken.topic for entry in first), *(entry.query for entry in first)]
    text = next(filter(None, names), "New session")
    return log.session.title or shorten(text, TITLE_CHARACTERS, placeholder="…")


def _search(logs: list[Log], words: list[str]) -> list[Listing]:
    listed = (log for log in reversed(logs) if log.entries or not log.session.forgotten)
    return [_listing(log) for log in listed if _holds(log, words)]


def _holds(log: Log, words: list[str]) -> bool:
    def has_all(text: str) -> bool:
        return all(word in text.casefold() for word in words)

    return has_all(log.session.title) or any(has_all(entry.text) for entry in log.entries)


def _listing(log: Log) -> Listing:
    session = log.session
    return Listing(
        session.id,
        title_of(log),
        session.created,
        log.updated,
        len(log.entries),
        session.include_seen,
        session.limits,
    )
