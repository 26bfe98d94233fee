"""A user's sessions: making, searching, renaming, paging and deleting them."""

import asyncio
from dataclasses import replace
from textwrap import shorten
from typing import Any

from assistant.errors import BadInputError
from sessions.records import Session, Turn, new_id
from sessions.store import History
from sessions.users import UserContext

TITLE_CHARACTERS = 60
TURNS_TO_A_TITLE = 3


async def create(user: UserContext, **settings: Any) -> Session:
    session = Session(new_id(), user.stamp, **settings)
    await user.history.save(session)
    return session


async def change(user: UserContext, id: str, **settings: Any) -> Session:
    session = replace(user.history.session(id), **settings)
    await user.history.save(session)
    return session


async def search(user: UserContext, text: str = "") -> list[Session]:
    """The latest first: those with all the words in their title, or in one question and answer."""
    words = text.casefold().split()

    def has_all(text: str) -> bool:
        return all(word in text.casefold() for word in words)

    def is_listed(session: Session) -> bool:
        entries = user.history.entries_of(session.id)
        is_match = has_all(session.title) or any(has_all(entry.text) for entry in entries)
        return is_match and bool(entries or not session.forgotten)

    return await asyncio.to_thread(list, filter(is_listed, [*user.history.sessions()]))


async def delete(user: UserContext, id: str) -> None:
    """What only this session showed becomes unseen."""
    await user.history.delete_session(id)
    user.history.peeks.drop(lambda session, _: session.id == id)


async def turns(
    user: UserContext,
    id: str,
    cursor: str | None = None,
    limit: int = 100,
    newest_first: bool = False,
) -> tuple[list[Turn], str | None]:
    """A page of turns, and the cursor of the next: a place in the session, counted from 0."""
    entries = user.history.entries_of(user.history.session(id).id)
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
    return await user.history.read(*page), str(following) if following else None


def title_of(history: History, session: Session) -> str:
    """Until it is named, a session goes by its first topic."""
    first = history.entries_of(session.id)[:TURNS_TO_A_TITLE]
    names = [*(entry.topic for entry in first), *(entry.query for entry in first)]
    text = next(filter(None, names), "New session")
    return session.title or shorten(text, TITLE_CHARACTERS, placeholder="…")
