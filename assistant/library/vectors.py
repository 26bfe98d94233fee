"""Keeping the stored vectors those of the encoder in use: another's would not compare with them."""

from collections.abc import Callable

import numpy as np

from assistant.articles import Filing
from assistant.lang.documents import analyze
from assistant.library.database import Connection, Library, reading, writing
from assistant.library.texts import from_json
from assistant.stories.profiles import vector_of

VECTORS_A_COMMIT = 500
SAMPLES = 5
SAME_FROM = 0.98  # cosine; processors round 8-bit arithmetic differently
DONE = -1

ROWS = "SELECT number, article, vector FROM profiles JOIN texts USING (number)"


def bring_up_to_date(library: Library, warn: Callable[[str], object]) -> None:
    """Makes them again if another encoder made them. If interrupted, it goes on from there."""
    version = library.encoder.version
    with reading(library) as db:
        made_by = db.execute("SELECT encoder, through FROM encoding").fetchone()
        if made_by == (version, DONE):
            return
        is_sound = made_by is None and _samples_agree(library, db)
    if not is_sound:
        warn("The library's vectors were made by another encoder. Making them again…")
        through = made_by[1] if made_by and made_by[0] == version else 0
        while through := _encode_some(library, through):
            pass
    with writing(library) as db:
        _note(db, version, DONE)


def _samples_agree(library: Library, db: Connection) -> bool:
    """For a library that does not say what made its vectors."""
    first, last = db.execute("SELECT min(number), max(number) FROM profiles").fetchone()
    for number in np.unique(np.linspace(first, last, SAMPLES).astype(int)) if first else ():
        query = f"{ROWS} WHERE number >= ? ORDER BY number LIMIT 1"
        _, article, stored = db.execute(query, (int(number),)).fetchone()
        old = np.frombuffer(stored, np.int8).astype(float)
        new = np.frombuffer(_vector(library, article), np.int8).astype(float)
        if old @ new < SAME_FROM * np.linalg.norm(old) * np.linalg.norm(new):
            return False
    return True


def _encode_some(library: Library, after: int) -> int:
    """Returns the last number that it reached, or 0 at the end."""
    with writing(library) as db:
        query = f"{ROWS} WHERE number > ? ORDER BY number LIMIT {VECTORS_A_COMMIT}"
        vectors = [(_vector(library, text), n) for n, text, _ in db.execute(query, (after,))]
        if not vectors:
            return 0
        db.executemany("UPDATE profiles SET vector = ? WHERE number = ?", vectors)
        through: int = vectors[-1][1]
        _note(db, library.encoder.version, through)
    return through


def _vector(library: Library, article: str) -> bytes:
    return vector_of(analyze(from_json(article), Filing("")), library.encoder).tobytes()


def _note(db: Connection, version: str, through: int) -> None:
    db.execute("DELETE FROM encoding")
    db.execute("INSERT INTO encoding VALUES (?, ?)", (version, through))
