"""Taking articles out. The texts that histories cite stay, out of sight, for replay."""

from collections.abc import Set
from dataclasses import replace
from datetime import timedelta

from assistant.dates import moment
from assistant.library import index
from assistant.library.database import Library, each, listed
from assistant.library.scope import Scope
from assistant.library.selection import select

ARTICLES_A_COMMIT = 500


def remove(library: Library, scope: Scope, cited: Set[str]) -> int:
    """Removes every article in the scope, with its old versions, and says how many there were."""
    removed = 0
    while count := _remove_some(library, scope):
        removed += count
    _erase_uncited(library, scope, cited)
    return removed


def prune(library: Library, scope: Scope, before: str, cited: Set[str]) -> int:
    """Removes the articles dated before `before`; an undated one goes by its arrival."""
    until = (moment(before) - timedelta.resolution).isoformat()
    return remove(library, replace(scope, until=until), cited)


def _remove_some(library: Library, scope: Scope) -> int:
    with library.writing() as db:
        chosen = select(db, scope)
        query = f"SELECT a.number, a.address, a.shelf FROM {chosen.rows()} LIMIT :limit"
        rows = db.execute(query, chosen.values | {"limit": ARTICLES_A_COMMIT}).fetchall()
        # The full-text index starts a new segment whenever a number is below the one before.
        for number, address, shelf in sorted(rows):
            index.withdraw(db, number)
            db.execute("DELETE FROM labels WHERE number = ?", (number,))
            db.execute("UPDATE articles SET state = 'removed' WHERE number = ?", (number,))
            db.execute(
                "UPDATE articles INDEXED BY articles_by_address SET state = 'removed' "
                "WHERE address = ? AND address != '' AND shelf = ? AND state = 'revised'",
                (address, shelf),
            )
    return len(rows)


def _erase_uncited(library: Library, scope: Scope, cited: Set[str]) -> None:
    """Also what an earlier removal had to keep, for a history that has since been deleted."""
    with library.reading() as db:
        rows = db.execute(
            "SELECT number, id FROM articles "
            f"WHERE shelf IN {each('shelves')} AND state = 'removed'",
            {"shelves": listed(scope.shelves)},
        )
        numbers = [number for number, id in rows if id not in cited]
    for start in range(0, len(numbers), ARTICLES_A_COMMIT):
        with library.writing() as db:
            erased = db.execute(
                "UPDATE articles SET state = 'erased', title = '', opening = '', url = '', "
                f"outlet = '', place = '' WHERE number IN {each('numbers')} AND state = 'removed' "
                "RETURNING number",
                {"numbers": listed(numbers[start : start + ARTICLES_A_COMMIT])},
            ).fetchall()
            db.executemany("DELETE FROM texts WHERE number = ?", erased)
