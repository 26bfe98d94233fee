"""The few score of articles worth weighing for a question, however large the library is."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from assistant.library.database import Connection, each, listed
from assistant.library.index import ANYWHERE, HEAD, TITLE, tokens
from assistant.library.kin import FORM_LIKENESS
from assistant.library.profiles import TERM
from assistant.library.scope import Scope
from assistant.library.selection import FEW, Selection, select
from assistant.library.subject import Concept, Subject

WHOLE_SCOPE = 100  # up to this many articles, all are weighed
REPORTS_A_ROUND = 48
ENOUGH_REPORTS = 48
ROWS_A_SEARCH = 1000  # ends a run of copies
SEARCHED_CONCEPTS = 6
NEWEST_OF_A_STORY = 15


@dataclass(frozen=True, slots=True)
class Candidate:
    number: int
    id: str
    story: str
    report: str
    dated: str
    title: int
    terms: bytes
    vector: bytes


def gather(db: Connection, scope: Scope, subject: Subject) -> tuple[set[int], bool]:
    """The numbers of the candidates, and whether they are all that the scope holds."""
    chosen = select(db, scope)
    is_narrow = scope.since or scope.until or chosen.narrow_source()
    limit = FEW if is_narrow else WHOLE_SCOPE
    rows = db.execute(f"SELECT a.number FROM {chosen.rows()} LIMIT {limit + 1}", chosen.values)
    numbers = {number for (number,) in rows}
    if len(numbers) <= WHOLE_SCOPE:
        return numbers, True
    span = (min(numbers), max(numbers)) if len(numbers) <= limit else (0, sys.maxsize)
    return _matching(chosen, span, subject) if subject.held else set(), False


def within(db: Connection, scope: Scope, numbers: Iterable[int]) -> set[int]:
    chosen = select(db, scope)
    rows = db.execute(
        f"SELECT a.number FROM json_each(:numbers) CROSS JOIN articles a NOT INDEXED "
        f"ON a.number = value WHERE {chosen.holds()}",
        chosen.values | {"numbers": listed(numbers)},
    )
    return {number for (number,) in rows}


def _matching(chosen: Selection, span: tuple[int, int], subject: Subject) -> set[int]:
    """The latest arrivals that pass ever looser searches, one for each report."""
    query = (
        "SELECT a.report, a.number FROM search(:match) CROSS JOIN articles a NOT INDEXED "
        "ON a.number = search.rowid WHERE search.rowid BETWEEN :first AND :last "
        f"AND {chosen.holds()} ORDER BY search.rowid DESC LIMIT {ROWS_A_SEARCH}"
    )
    values = chosen.values | {"first": span[0], "last": span[1]}
    found: dict[str, int] = {}
    for always, matches in _searches(subject):
        if not always and len(found) >= ENOUGH_REPORTS:
            break
        for match in matches:
            goal = len(found) + REPORTS_A_ROUND // len(matches)
            for report, number in chosen.db.execute(query, values | {"match": match}):
                found.setdefault(report, number)
                if len(found) == goal:
                    break
    return set(found.values())


def newest_of(db: Connection, scope: Scope, stories: Iterable[str]) -> set[int]:
    chosen = select(db, scope)
    query = (
        "SELECT a.number FROM articles a INDEXED BY articles_by_story WHERE a.story = :story "
        f"AND {chosen.holds()} ORDER BY a.dated DESC, a.number DESC LIMIT {NEWEST_OF_A_STORY}"
    )
    return {n for story in stories for (n,) in db.execute(query, chosen.values | {"story": story})}


def load(db: Connection, numbers: Iterable[int], language: str) -> list[Candidate]:
    rows = db.execute(
        "SELECT number, id, story, report, dated, title_terms, terms, vector "
        f"FROM articles JOIN profiles USING (number) WHERE number IN {each('numbers')} "
        "AND language = :language ORDER BY number",
        {"numbers": listed(numbers), "language": language},
    )
    return [Candidate(*row) for row in rows]


def _searches(subject: Subject) -> Iterator[tuple[bool, list[str]]]:
    """In rounds, each with whether it is made even if those before it found enough."""
    main, asked = _weightiest(subject.concepts), _weightiest(subject.aspect)
    if asked:
        yield True, [_all([*main[:2], *some], ANYWHERE) for some in (asked, asked[:1])]
    yield True, [_all(main, TITLE, exactly=True)]
    yield True, [_all(main, HEAD, exactly=True)]
    yield False, [_all(main, ANYWHERE, exactly=True)]
    yield False, [_all(main, HEAD), _all(main, ANYWHERE)]
    loose = [_all([concept], HEAD, exactly=True) for concept in main[:2]]
    if len(main) > 2:
        most, pairs = combinations(main, len(main) - 1), combinations(main[:4], 2)
        loose += [" OR ".join(_all(some, ANYWHERE, exactly=True) for some in most)]
        loose += [" OR ".join(_all(two, HEAD, exactly=True) for two in pairs)]
    yield False, loose


def _weightiest(concepts: Sequence[Concept]) -> list[Concept]:
    held = [concept for concept in concepts if concept.likeness]
    return sorted(held, key=lambda concept: -concept.weight)[:SEARCHED_CONCEPTS]


def _all(concepts: Sequence[Concept], part: str, exactly: bool = False) -> str:
    def spelt(concept: Concept) -> str:
        terms = [
            t for t, alike in concept.likeness.items() if not exactly or alike >= FORM_LIKENESS
        ]
        return f"({tokens(np.array(terms or [concept.term], TERM), part).replace(' ', ' OR ')})"

    return f"({' AND '.join(map(spelt, concepts))})"
