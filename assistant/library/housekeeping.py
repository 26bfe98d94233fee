"""Taking articles out, on a full disk too. Removing hides an article; erasing ends its text."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from assistant.dates import moment
from assistant.errors import StorageError
from assistant.library import index, reserve
from assistant.library.database import (
    Connection,
    Library,
    each,
    empty_log,
    listed,
    reading,
    rebuild,
    writing,
)
from assistant.library.filters import filter_for
from assistant.library.scope import Scope

ROWS_A_COMMIT = 500
WORTH_COMPACTING = 0.1  # the share of the file's pages that are free
INCREMENTAL = 2  # as `PRAGMA auto_vacuum` gives it

EARLIER_VERSIONS = """
    WITH RECURSIVE versions (id) AS (
        SELECT :revises UNION SELECT revises FROM articles JOIN versions USING (id))
    UPDATE articles SET state = 'removed' WHERE id IN versions AND +state = 'revised'"""
VERSIONS_AT_DESERTED_ADDRESS = """
    UPDATE articles INDEXED BY articles_by_address SET state = 'removed'
    WHERE address = :address AND address != '' AND shelf = :shelf AND state = 'revised'"""
IS_IN_USE = """
    SELECT 1 FROM articles INDEXED BY live_by_address
    WHERE address = :address AND address != '' AND shelf = :shelf AND state = 'live'"""

Step = Callable[[Connection, int], int]  # deals with at most so many rows, and says how many


@dataclass(frozen=True, slots=True)
class Pruned:
    removed: int
    kept_elsewhere: int  # left the collection, and stay in their others


def remove(library: Library, scope: Scope) -> int:
    """Removes every article in the scope, with its old versions, and says how many there were."""
    return _in_steps(library, partial(_remove_some, scope))


def prune(library: Library, scope: Scope, before: str) -> Pruned:
    """Removes the articles dated before `before`; an undated one goes by its arrival."""
    scope = replace(scope, until=(moment(before) - timedelta.resolution).isoformat())
    unlabelled = _in_steps(library, partial(_unlabel_some, scope)) if scope.collections else 0
    return Pruned(remove(library, scope), unlabelled)


def list_owners(library: Library) -> list[str]:
    with reading(library) as db:
        return [owner for (owner,) in db.execute("SELECT DISTINCT shelf FROM articles")]


def unerased(library: Library, among: Sequence[str] | None = None) -> set[str]:
    """The ids of the removed articles whose text is still there."""
    query = "SELECT id FROM articles INDEXED BY articles_removed WHERE state = 'removed'"
    if among is not None:
        query += f" AND id IN {each('ids')}"
    with reading(library) as db:
        return {id for (id,) in db.execute(query, {"ids": listed(among or ())})}


def erase(library: Library, ids: Sequence[str]) -> None:
    """Those that are removed leave no word in any file, and their space is given back."""
    _in_steps(library, partial(_erase_some, listed(ids)))
    with suppress(StorageError):  # the free pages then serve later articles
        _compact(library)
    reserve.renew(library.path)


def _in_steps(library: Library, step: Step) -> int:
    """Short commits let other writers in. On a full disk they get shorter, until they fit."""
    done, size = 0, ROWS_A_COMMIT
    while True:
        try:
            empty_log(library)
            with writing(library) as db:
                count = step(db, size)
        except StorageError:
            if size == 1:
                raise
            reserve.release(library.path)
            size //= 2
            continue
        if not count:
            return done
        done += count


def _remove_some(scope: Scope, db: Connection, limit: int) -> int:
    chosen = filter_for(db, scope)
    query = f"SELECT a.number, a.revises, a.address, a.shelf FROM {chosen.rows()} LIMIT :limit"
    rows = chosen.execute(query, limit=limit).fetchall()
    # The full-text index starts a new segment whenever a number is below the one before.
    for number, revises, address, owner in sorted(rows):
        index.withdraw(db, number)
        db.execute("DELETE FROM labels WHERE number = ?", (number,))
        db.execute("UPDATE articles SET state = 'removed' WHERE number = ?", (number,))
        db.execute(EARLIER_VERSIONS, {"revises": revises})
        place = {"address": address, "shelf": owner}
        if not db.execute(IS_IN_USE, place).fetchone():  # schema 2 could drop a link of the chain
            db.execute(VERSIONS_AT_DESERTED_ADDRESS, place)
    return len(rows)


def _unlabel_some(scope: Scope, db: Connection, limit: int) -> int:
    """Takes the scope's collections off the articles that are in another one as well."""
    chosen = filter_for(db, scope)
    rows = chosen.execute(
        f"SELECT a.number FROM {chosen.rows()} AND EXISTS (SELECT 1 FROM labels WHERE "
        f"number = a.number AND kind = 'collection' AND +name NOT IN {each('collections')}) "
        f"LIMIT {limit}"
    ).fetchall()
    db.executemany(
        "DELETE FROM labels WHERE number = :number AND kind = 'collection' "
        f"AND +name IN {each('collections')}",
        [chosen.values | {"number": number} for (number,) in rows],
    )
    return len(rows)


def _erase_some(ids: str, db: Connection, limit: int) -> int:
    erased = db.execute(
        "UPDATE articles SET state = 'erased', title = '', opening = '', url = '', outlet = '', "
        "place = '' WHERE number IN (SELECT number FROM json_each(:ids) CROSS JOIN articles "
        "INDEXED BY articles_removed ON articles.id = value WHERE state = 'removed' LIMIT :limit) "
        "RETURNING number",
        {"ids": ids, "limit": limit},
    ).fetchall()
    db.executemany("DELETE FROM texts WHERE number = ?", erased)
    return len(erased)


def _compact(library: Library) -> None:
    with reading(library) as db:
        is_worth_it = _pragma(db, "freelist_count") >= WORTH_COMPACTING * _pragma(db, "page_count")
        can_shrink = _pragma(db, "auto_vacuum") == INCREMENTAL
    if can_shrink:
        _in_steps(library, _shrink_some)
    if is_worth_it:
        _in_steps(library, index.tidy_some)
        if can_shrink:
            _in_steps(library, _shrink_some)
        else:
            rebuild(library)


def _shrink_some(db: Connection, limit: int) -> int:
    pages = min(_pragma(db, "freelist_count"), limit)
    for _ in range(pages):  # Python's driver takes only the first step of this statement
        db.execute("PRAGMA incremental_vacuum(1)")
    return pages


def _pragma(db: Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])
