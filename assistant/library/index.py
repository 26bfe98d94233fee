"""Keeping the search tables in step with the live articles."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from assistant.dates import moment
from assistant.library.database import Connection
from assistant.library.profiles import TERM, Profile, Terms, tokens
from assistant.library.scope import each, listed


def enter(db: Connection, number: int, profile: Profile, keywords: Terms) -> None:
    shelf, language, day = _filed(db, number)
    blobs = profile.vector.tobytes(), keywords.tobytes(), profile.terms.tobytes()
    db.execute("INSERT INTO profiles VALUES (?, ?, ?, ?, ?)", (number, profile.head, *blobs))
    db.execute(
        "INSERT INTO search (rowid, head, body) VALUES (?, ?, ?)", (number, *_columns(profile))
    )
    db.executemany(
        "INSERT INTO keywords VALUES (?, ?, ?, ?)",
        [(shelf, term, day, number) for term in keywords.tolist()],
    )
    _count(db, shelf, language, profile.terms, +1)


def withdraw(db: Connection, number: int) -> None:
    shelf, language, day = _filed(db, number)
    head, vector, keywords, terms = db.execute(
        "DELETE FROM profiles WHERE number = ? RETURNING head, vector, keywords, terms", (number,)
    ).fetchone()
    profile = stored_profile(terms, head, vector)
    db.execute(
        "INSERT INTO search (search, rowid, head, body) VALUES ('delete', ?, ?, ?)",
        (number, *_columns(profile)),
    )
    db.executemany(
        "DELETE FROM keywords WHERE (shelf, term, day, number) = (?, ?, ?, ?)",
        [(shelf, term, day, number) for term in np.frombuffer(keywords, TERM).tolist()],
    )
    _count(db, shelf, language, profile.terms, -1)


def stored_profile(terms: bytes, head: int, vector: bytes) -> Profile:
    return Profile(np.frombuffer(terms, TERM), head, np.frombuffer(vector, np.int8))


def frequencies(db: Connection, shelves: Sequence[str], terms: Terms) -> NDArray[np.int64]:
    """How many articles on the shelves hold each term."""
    counts = dict.fromkeys(wanted := terms.tolist(), 0)
    for term, articles in db.execute(
        f"SELECT term, articles FROM frequencies "
        f"WHERE shelf IN {each('shelves')} AND term IN {each('terms')}",
        {"shelves": listed(shelves), "terms": listed(counts)},
    ):
        counts[term] += articles
    return np.array([counts[term] for term in wanted], np.int64)


def sizes(db: Connection, shelves: Sequence[str]) -> dict[str, int]:
    """How many articles the shelves hold in each language, the most first."""
    rows = db.execute(
        f"SELECT language, sum(articles) FROM sizes WHERE shelf IN {each('shelves')} "
        "AND articles > 0 GROUP BY language ORDER BY 2 DESC, 1",
        {"shelves": listed(shelves)},
    )
    return dict(rows)


def day_of(dated: str) -> int:
    return moment(dated).toordinal()


def _filed(db: Connection, number: int) -> tuple[str, str, int]:
    shelf, language, dated = db.execute(
        "SELECT shelf, language, dated FROM articles WHERE number = ?", (number,)
    ).fetchone()
    return shelf, language, day_of(dated)


def _columns(profile: Profile) -> tuple[str, str]:
    return tokens(profile.terms[: profile.head]), tokens(profile.terms[profile.head :])


def _count(db: Connection, shelf: str, language: str, terms: Terms, change: int) -> None:
    values = {"shelf": shelf, "language": language, "change": change}
    db.execute(
        "INSERT INTO sizes VALUES (:shelf, :language, :change) "
        "ON CONFLICT DO UPDATE SET articles = articles + :change",
        values,
    )
    db.execute(
        "INSERT INTO frequencies SELECT :shelf, value, :change FROM json_each(:terms) WHERE true "
        "ON CONFLICT DO UPDATE SET articles = articles + :change",
        values | {"terms": listed(np.unique(terms).tolist())},
    )
