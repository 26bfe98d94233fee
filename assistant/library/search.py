"""What retrieval can ask of the index."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from assistant.articles import Filing
from assistant.library import index
from assistant.library.catalog import FILING, NEWEST_FIRST, OF_REPORT, filing_of
from assistant.library.database import Library, each, listed
from assistant.library.filters import FEW, Filter, filtered
from assistant.library.scope import Scope
from assistant.library.signs import Numbers, Signs, stored_vectors
from assistant.models.network import Floats
from assistant.stories.profiles import TERM, Terms

ROWS_A_SEARCH = 1000  # ends a run of copies
RESCORED = 400  # of the nearest by their signs, these are compared by their whole vectors
LISTED = 5000  # a narrow scope of up to this many is listed, and only its vectors are searched
OPENING_CHARACTERS = 1200


@dataclass(frozen=True, slots=True)
class Clause:
    """An article passes if that part of it holds a term of every group."""

    part: index.Part
    groups: Sequence[Sequence[int]]


@dataclass(frozen=True, slots=True)
class Candidate:
    number: int  # rises with arrival
    story: str
    report: str
    dated: str
    title: int  # this and the next two as in its `Profile`
    terms: bytes
    vector: bytes
    score: float = 0.0


@dataclass(frozen=True, slots=True)
class Opening:
    id: str
    title: str
    text: str  # its start
    place: str


@contextmanager
def searching(library: Library, scope: Scope) -> Iterator["Searcher"]:
    with filtered(library, scope) as chosen:
        yield Searcher(chosen, library.signs)


class Searcher:
    """The articles of one scope, in one snapshot of the library."""

    def __init__(self, chosen: Filter, signs: Signs) -> None:
        self._chosen, self._db, self._signs = chosen, chosen.db, signs

    def all_if_few(self, limit: int) -> set[int] | None:
        numbers = self._numbers(f"{self._chosen.rows()} LIMIT {limit + 1}")
        return numbers if len(numbers) <= limit else None

    def matching(self, any_of: Sequence[Clause]) -> Iterator[tuple[str, int]]:
        """The report and the number of each article that passes, the latest arrival first."""
        return self._chosen.execute(
            "SELECT a.report, a.number FROM search(:match) CROSS JOIN articles a NOT INDEXED "
            "ON a.number = search.rowid WHERE search.rowid BETWEEN :first AND :last "
            f"AND {self._chosen.holds()} ORDER BY search.rowid DESC LIMIT {ROWS_A_SEARCH}",
            match=" OR ".join(map(_spelt, any_of)),
            **self._span,
        )

    def nearest(self, vector: Floats, limit: int) -> list[int]:
        """The nearest first. Articles outside the scope have no effect on the result."""
        ordered = self._signs.by_distance(self._db, self._searched, vector)
        inside: list[int] = []
        start, step = 0, RESCORED
        while start < len(ordered) and len(inside) < RESCORED:
            some = ordered[start : start + step].tolist()
            inside += filter(self.among(some).__contains__, some)
            start, step = start + step, 2 * step
        numbers, vectors = stored_vectors(self._db, inside[:RESCORED])
        return list(numbers[np.argsort(-(vectors @ vector), kind="stable")[:limit]].tolist())

    def among(self, numbers: Iterable[int]) -> set[int]:
        """Those that are in the scope."""
        rows = "json_each(:numbers) CROSS JOIN articles a NOT INDEXED ON a.number = value"
        return self._numbers(f"{rows} WHERE {self._chosen.holds()}", numbers=listed(numbers))

    def newest(self, limit: int) -> set[int]:
        return self._numbers(f"{self._chosen.rows()} ORDER BY {NEWEST_FIRST} LIMIT {limit}")

    def newest_of(self, story: str, limit: int) -> set[int]:
        rows = "articles a INDEXED BY articles_by_story WHERE a.story = :story"
        newest = f"{rows} AND {self._chosen.holds()} ORDER BY {NEWEST_FIRST} LIMIT {limit}"
        return self._numbers(newest, story=story)

    def load(self, numbers: Iterable[int], language: str) -> list[Candidate]:
        rows = self._db.execute(
            "SELECT number, story, report, dated, title_terms, terms, vector "
            f"FROM articles JOIN profiles USING (number) WHERE number IN {each('numbers')} "
            "AND language = :language ORDER BY number",
            {"numbers": listed(numbers), "language": language},
        )
        return [Candidate(*row) for row in rows]

    def opening(self, of: Candidate) -> Opening:
        row = self._db.execute(
            f"SELECT id, title, substr(json_extract(article, '$.text'), 1, {OPENING_CHARACTERS}), "
            "place FROM articles JOIN texts USING (number) WHERE number = ?",
            (of.number,),
        )
        return Opening(*row.fetchone())

    def copies(self, of: Candidate, limit: int) -> list[Filing]:
        """Itself first."""
        query = (
            f"SELECT {FILING} FROM {OF_REPORT} AND {self._chosen.holds()} "
            f"ORDER BY a.number != :own, a.number DESC LIMIT {limit}"
        )
        return list(map(filing_of, self._chosen.execute(query, report=of.report, own=of.number)))

    def languages(self) -> dict[str, int]:
        """The number of articles in each, the most first. It counts all that the owners have."""
        return index.sizes(self._db, self._chosen.scope.owners)

    def frequencies(self, terms: Terms) -> NDArray[np.int64]:
        """Two rows: how many of the owners' articles hold each term, and how many as a name."""
        return index.frequencies(self._db, self._chosen.scope.owners, terms)

    @cached_property
    def _span(self) -> dict[str, int]:
        """A search of a narrow scope need not read the index outside it."""
        numbers = (self._is_narrow and self.all_if_few(FEW)) or {0, sys.maxsize}
        return {"first": min(numbers), "last": max(numbers)}

    @cached_property
    def _searched(self) -> Numbers:
        """At least those of the scope, the latest first."""
        numbers = self.all_if_few(LISTED) if self._is_narrow else None
        if numbers is not None:
            return np.array(sorted(numbers, reverse=True), np.intp)
        return np.arange(self._db.execute("SELECT max(number) FROM articles").fetchone()[0], 0, -1)

    @cached_property
    def _is_narrow(self) -> bool:
        scope = self._chosen.scope
        return bool(scope.since or scope.until or self._chosen.narrow_source())

    def _numbers(self, rows: str, **values: str) -> set[int]:
        found = self._chosen.execute(f"SELECT a.number FROM {rows}", **values)
        return {number for (number,) in found}


def _spelt(clause: Clause) -> str:
    groups = (index.tokens(np.array(terms, TERM), clause.part) for terms in clause.groups)
    return "(" + " AND ".join(f"({group.replace(' ', ' OR ')})" for group in groups) + ")"
