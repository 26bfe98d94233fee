"""Giving a place to the articles that came without a dateline before texts were searched."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from assistant.articles import Filing
from assistant.errors import StorageError
from assistant.lang.documents import analyze
from assistant.library.database import Library, reading, writing
from assistant.library.texts import from_json
from assistant.stories.places import place_of

PLACES_A_COMMIT = 500
OPENING_CHARACTERS = 4_000

UNPLACED = f"""
    SELECT number, article FROM articles INDEXED BY articles_unplaced JOIN texts USING (number)
    WHERE place = '' AND NOT is_placed_by_text AND state != 'erased' LIMIT {PLACES_A_COMMIT}"""


def place_older_articles(library: Library, warn: Callable[[str], object]) -> None:
    """If it is interrupted, or the disk is full, it goes on from there the next time."""
    with reading(library) as db:
        if not db.execute(UNPLACED).fetchone():
            return
    warn("Finding the places of the articles that have no dateline…")
    with suppress(StorageError):
        while _place_some(library):
            pass


def _place_some(library: Library) -> int:
    with writing(library) as db:
        places = [(_place(stored), number) for number, stored in db.execute(UNPLACED).fetchall()]
        query = "UPDATE articles SET place = ?, is_placed_by_text = 1 WHERE number = ?"
        db.executemany(query, places)
    return len(places)


def _place(stored: str) -> str:
    article = from_json(stored)
    return place_of(analyze(replace(article, text=article.text[:OPENING_CHARACTERS]), Filing("")))
