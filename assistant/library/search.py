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
from assistant.stories.profiles import TERM, Terms

ROWS_A_SEARCH = 1000  # ends a run of copies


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


@contextmanager
def searching(library: Library, scope: Scope) -> Iterator["Searcher"]:
    with filtered(library, scope) as chosen:
        yield Searcher(chosen)


class Searcher:
    """The articles of one scope, in one snapshot of the library."""

    def __init__(self, chosen: Filter) -> None:
        self._chosen, self._db = chosen, chosen.db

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

    def among(self, numbers: Iterable[int]) -> set[int]:
        """Those that are in the scope."""
        rows = "json_each(:numbers) CROSS JOIN articles a NOT INDEXED ON a.number = value"
        return self._numbers(f"{rows} WHERE {self._chosen.holds()}", numbers=listed(numbers))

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
        scope = self._chosen.scope
        is_narrow = scope.since or scope.until or self._chosen.narrow_source()
        numbers = (is_narrow and self.all_if_few(FEW)) or {0, sys.maxsize}
        return {"first": min(numbers), "last": max(numbers)}

    def _numbers(self, rows: str, **values: str) -> set[int]:
        found = self._chosen.execute(f"SELECT a.number FROM {rows}", **values)
        return {number for (number,) in found}


def _spelt(clause: Clause) -> str:
    groups = (index.tokens(np.array(terms, TERM), clause.part) for terms in clause.groups)
    return "(" + " AND ".join(f"({group.replace(' ', ' OR ')})" for group in groups) + ")"
