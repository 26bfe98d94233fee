"""Taking articles out. The texts that histories cite stay, out of sight, for replay."""

from collections.abc import Set
from dataclasses import replace
from datetime import timedelta

from assistant.dates import moment, stamp
from assistant.library import index
from assistant.library.database import Library, each, listed
from assistant.library.scope import Scope, condition

ARTICLES_A_COMMIT = 500


def remove(library: Library, scope: Scope, cited: Set[str]) -> int:
    """Removes every article in the scope, and says how many there were."""
    removed = 0
    while True:
        with library.writing() as db:
            where, values = condition(db, scope)
            query = f"SELECT a.number FROM articles a WHERE {where} LIMIT {ARTICLES_A_COMMIT}"
            numbers = sorted(number for (number,) in db.execute(query, values))
            for number in numbers:
                index.withdraw(db, number)
                db.execute("DELETE FROM labels WHERE number = ?", (number,))
                db.execute("UPDATE articles SET state = 'removed' WHERE number = ?", (number,))
            removed += len(numbers)
            if len(numbers) < ARTICLES_A_COMMIT:
                db.execute(
                    "DELETE FROM texts WHERE number IN (SELECT number FROM articles "
                    f"WHERE state IN ('revised', 'removed') AND shelf IN {each('shelves')} "
                    f"AND id NOT IN {each('cited')})",
                    {"shelves": listed(scope.shelves), "cited": listed(cited)},
                )
                return removed


def prune(library: Library, scope: Scope, before: str, cited: Set[str]) -> int:
    """Removes the articles dated before `before`; an undated one goes by its arrival."""
    return remove(
        library, replace(scope, until=stamp(moment(before) - timedelta.resolution)), cited
    )
