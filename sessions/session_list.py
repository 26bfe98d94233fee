"""A user's sessions: making, searching, renaming, paging and deleting them."""

import asyncio
from dataclasses import replace
from textwrap import shorten
from typing import Any

from sessions.records import Session, new_id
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


def title_of(history: History, session: Session) -> str:
    """Until it is named, a session goes by its first topic."""
    first = history.entries_of(session.id)[:TURNS_TO_A_TITLE]
    names = [*(entry.topic for entry in first), *(entry.query for entry in first)]
    text = next(filter(None, names), "New session")
    return session.title or shorten(text, TITLE_CHARACTERS, placeholder="…")
