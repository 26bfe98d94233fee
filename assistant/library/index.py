"""Keeping the search tables in step with the live articles."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from assistant.library.database import Connection, each, listed
from assistant.stories.fingerprints import SIGNATURE, Signature
from assistant.stories.profiles import TERM, Profile, Terms

KEYWORDS = 20
KEYWORD = "(shelf, term, day, number) = (?, ?, ?, ?)"
TERMS_A_PAGE = 100


class Part(StrEnum):
    """A term is indexed under one token for each part of the article that holds it."""

    TITLE = "t"
    HEAD = "h"  # the title and the lead
    ANYWHERE = "a"


def enter(db: Connection, number: int, profile: Profile, signature: Signature) -> None:
    owner, language, day = _filed(db, number)
    arrays = profile.vector, profile.names, signature, profile.terms
    db.execute(
        "INSERT INTO profiles VALUES (?, ?, ?, ?, ?, ?)",
        (number, profile.title, *(array.tobytes() for array in arrays)),
    )
    db.execute("INSERT INTO search (rowid, tokens) VALUES (?, ?)", (number, _text(profile)))
    db.executemany(
        "INSERT INTO keywords VALUES (?, ?, ?, ?)",
        [(owner, term, day, number) for term in signature["term"][:KEYWORDS].tolist()],
    )
    _count(db, owner, language, profile, +1)


def withdraw(db: Connection, number: int) -> None:
    owner, language, day = _filed(db, number)
    profile, keywords = _entered(db, number)
    db.execute("DELETE FROM profiles WHERE number = ?", (number,))
    db.execute(
        "INSERT INTO search (search, rowid, tokens) VALUES ('delete', ?, ?)",
        (number, _text(profile)),
    )
    db.executemany(
        f"DELETE FROM keywords WHERE {KEYWORD}", [(owner, term, day, number) for term in keywords]
    )
    _count(db, owner, language, profile, -1)


def change_owner(db: Connection, number: int, to: str) -> None:
    """Before the article's own row is changed."""
    owner, language, day = _filed(db, number)
    profile, keywords = _entered(db, number)
    db.executemany(
        f"UPDATE keywords SET shelf = ? WHERE {KEYWORD}",
        [(to, owner, term, day, number) for term in keywords],
    )
    _count(db, owner, language, profile, -1)
    _count(db, to, language, profile, +1)


def tidy_some(db: Connection, limit: int) -> int:
    """Drops some of what withdrawals leave behind. Returns 0 when none is left."""
    before = db.total_changes
    db.execute("INSERT INTO search (search, rank) VALUES ('merge', ?)", (-limit,))
    if db.total_changes - before > 1:  # how FTS5 tells that it had work to do
        return limit
    return db.execute(
        "DELETE FROM frequencies WHERE (shelf, term) IN "
        "(SELECT shelf, term FROM frequencies WHERE articles = 0 LIMIT ?)",
        (limit * TERMS_A_PAGE,),
    ).rowcount


def tokens(terms: Terms, part: str) -> str:
    """As the full-text index spells them, with spaces between."""
    spelt = terms.tobytes().hex(" ", TERM.itemsize)
    return spelt and part + spelt.replace(" ", f" {part}")


def frequencies(db: Connection, owners: Sequence[str], terms: Terms) -> NDArray[np.int64]:
    """Two rows: how many of the owners' articles hold each term, and how many as a name."""
    rows = db.execute(
        "SELECT key, articles, as_name FROM json_each(:terms) CROSS JOIN frequencies "
        f"WHERE shelf IN {each('owners')} AND term = value",
        {"owners": listed(owners), "terms": listed(terms.tolist())},
    ).fetchall()
    found = np.array(rows, np.int64).reshape(-1, 3)
    counts = np.zeros((len(terms), 2), np.int64)
    np.add.at(counts, found[:, 0], found[:, 1:])
    return counts.T


def sizes(db: Connection, owners: Sequence[str]) -> dict[str, int]:
    """How many articles the owners hold in each language, the most first."""
    rows = db.execute(
        f"SELECT language, sum(articles) FROM sizes WHERE shelf IN {each('owners')} "
        "AND articles > 0 GROUP BY language ORDER BY 2 DESC, 1",
        {"owners": listed(owners)},
    )
    return dict(rows)


@lru_cache(4096)
def day_of(stamp: str) -> int:
    return date.fromisoformat(stamp.partition("T")[0]).toordinal()


def _filed(db: Connection, number: int) -> tuple[str, str, int]:
    owner, language, dated = db.execute(
        "SELECT shelf, language, dated FROM articles WHERE number = ?", (number,)
    ).fetchone()
    return owner, language, day_of(dated)


def _entered(db: Connection, number: int) -> tuple[Profile, list[int]]:
    title, vector, names, signature, terms = db.execute(
        "SELECT title_terms, vector, names, signature, terms FROM profiles WHERE number = ?",
        (number,),
    ).fetchone()
    profile = Profile(
        np.frombuffer(terms, TERM), title, np.frombuffer(names, TERM), np.frombuffer(vector, "i1")
    )
    return profile, np.frombuffer(signature, SIGNATURE)["term"][:KEYWORDS].tolist()


def _text(profile: Profile) -> str:
    parts = profile.terms[: profile.title], profile.head, profile.terms
    return " ".join(map(tokens, parts, Part))


def _count(db: Connection, owner: str, language: str, profile: Profile, change: int) -> None:
    db.execute(
        "INSERT INTO sizes VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET articles = articles + ?3",
        (owner, language, change),
    )
    terms, names = set(profile.terms.tolist()), set(profile.names.tolist())
    db.executemany(
        "INSERT INTO frequencies SELECT ?1, value, ?2, ?3 FROM json_each(?4) WHERE true "
        "ON CONFLICT DO UPDATE SET articles = articles + ?2, as_name = as_name + ?3",
        [(owner, change, 0, listed(terms - names)), (owner, change, change, listed(terms & names))],
    )
