"""The rows of a document's tables that a question names, with the cells that it asks for."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from assistant.articles import Cell, Document, Row, Sentence, per_document
from assistant.lang.en.names import CAPITALISED
from assistant.lang.en.questions import without_kind
from assistant.lang.en.reports import HIGHEST, LOWEST, SUM_OF_ROWS
from assistant.lang.words import subject_terms, terms
from assistant.models.lexicon import meanings, word_ids
from assistant.sections.matching import are_akin, names_in, own_terms
from assistant.sections.tree import chapters_of, path_to

SYNONYM_FROM = 0.6  # cosine of word vectors
NAMED_FROM = 0.5  # the share of a cell's terms that the question must have
UNITS = re.compile(r"\([^()]*\)")
PLAIN_FIGURE = re.compile(r"([^\d.,−-]*)([−-]?\d+(?:,\d{3})*(?:\.\d+)?)(\D*)")


@dataclass(frozen=True, slots=True)
class Hit:
    sentence: Sentence
    row: Row
    cells: tuple[Cell, ...]  # those that name it, and those asked for; none if those are blank
    named: frozenset[str]  # the question's terms that name the row
    asked: frozenset[str]  # those that name a column, or the table
    unmet: frozenset[str]  # those that nothing in or around the table accounts for

    @property
    def merit(self) -> tuple[int, int]:
        return -len(self.unmet), len(self.named) + len(self.asked)


def look_up(question: str, document: Document) -> list[Hit]:
    """A figure or a name in the question must be in the row or around it."""
    asked = frozenset(subject_terms(without_kind(question)))
    needed = own_terms(without_kind(question), document)
    names = names_in(document).union(terms(" ".join(CAPITALISED.findall(question))))
    exact = {term for term in asked if term[0].isdigit() or term in names}
    hits = (
        hit
        for rows in _tables(document)
        for hit in _Table(document, rows, asked, exact, needed).hits(question)
    )
    figures = {term for term in exact if term[0].isdigit()}
    return [
        replace(hit, cells=()) if figures & hit.unmet else hit
        for hit in hits
        if (exact - figures).isdisjoint(hit.unmet)
    ]


@per_document
def _tables(document: Document) -> list[list[tuple[Sentence, Row]]]:
    rows = [(sentence, sentence.row) for sentence in document.sentences if sentence.row]
    return [list(own) for _, own in groupby(rows, lambda one: (one[1].header, one[1].title))]


class _Table:
    """One table, as one question sees it."""

    def __init__(
        self,
        document: Document,
        rows: list[tuple[Sentence, Row]],
        asked: frozenset[str],
        exact: Set[str],
        needed: Set[str],
    ) -> None:
        self._rows, self._asked, self._exact, self._needed = rows, asked, exact, needed
        columns = {cell.column for _, row in rows for cell in row.cells}
        self._columns = {column: self._found_in(column) for column in columns}
        self._in_caption = self._found_in(rows[0][1].caption)
        around = path_to(chapters_of(document), rows[0][0].start)
        self._in_headings = self._found_in(" ".join(section.name for section in around))

    def hits(self, question: str) -> Iterator[Hit]:
        is_named = False
        used = set[str]().union(*(sentence.terms for sentence, _ in self._rows))
        akin = {other for other in used for term in self._asked if are_akin(term, other)}
        for sentence, row in self._rows:
            if akin.isdisjoint(sentence.terms):
                continue
            naming = {cell: held for cell in row.cells if (held := self._naming(cell))}
            if naming:
                is_named = True
                yield self._hit(sentence, row, naming)
        if not is_named and (extreme := HIGHEST.search(question) or LOWEST.search(question)):
            yield from self._extremes(frozenset(terms(extreme[0])), extreme.re is HIGHEST)

    def _hit(self, sentence: Sentence, row: Row, naming: dict[Cell, frozenset[str]]) -> Hit:
        named = frozenset().union(*naming.values())
        own = {cell.column for cell in naming}
        by_column = {c: held - named for c, held in self._columns.items() if c not in own}
        most = max(map(len, by_column.values()), default=0)
        wanted = [
            c for c in row.cells if c.column in by_column and len(by_column[c.column]) == most
        ]
        if row.is_pair:
            wanted = [cell for cell in row.cells if cell not in naming]
        if not wanted:
            blank = (held for held in by_column.values() if len(held) == most)
            return Hit(
                sentence,
                row,
                (),
                named,
                frozenset(),
                frozenset(self._needed).difference(named, *blank),
            )
        asked = self._in_caption.union(*(self._columns[cell.column] for cell in wanted)) - named
        met = asked.union(named, self._in_headings, *(self._columns[column] for column in own))
        cells = tuple(c for c in row.cells if c in naming or c in wanted or c is row.cells[0])
        return Hit(sentence, row, cells, named, asked, frozenset(self._needed - met))

    def _extremes(self, said: frozenset[str], is_highest: bool) -> Iterator[Hit]:
        """Only of one column, all of whose figures are in one unit."""
        first = self._rows[0][1].cells[0].column
        by_column = {c: held for c, held in self._columns.items() if c != first and held}
        most = max(map(len, by_column.values()), default=0)
        for column in [column for column, held in by_column.items() if len(held) == most]:
            figures = [
                (sentence, row, cell, found)
                for sentence, row in self._rows
                for cell in row.cells
                if cell.column == column and not SUM_OF_ROWS.match(row.cells[0].text)
                if (found := PLAIN_FIGURE.fullmatch(cell.text)) or re.search(r"\d", cell.text)
            ]
            units = {found and (found[1], found[3]) for *_, found in figures}
            if len(units) != 1 or None in units:
                continue
            values = [float(f[2].replace(",", "").replace("−", "-")) for *_, f in figures if f]
            met = said.union(by_column[column], self._columns[first], self._in_caption)
            unmet = frozenset(self._needed - met - self._in_headings)
            best = max(values) if is_highest else min(values)
            for value, (sentence, row, cell, _) in zip(values, figures, strict=True):
                if value == best:
                    yield Hit(sentence, row, (row.cells[0], cell), said, by_column[column], unmet)

    def _naming(self, cell: Cell) -> frozenset[str]:
        """The question's terms that are in a cell, if they are enough to name it."""
        own = _terms(UNITS.sub("", cell.text))
        held = self._asked.intersection(own) or frozenset(
            term for term in self._asked if any(are_akin(term, other) for other in own)
        )
        is_heading = any(held <= others for others in self._columns.values())
        if not held or (is_heading and len(held) < len(own)):
            return frozenset()
        is_named = len(held) >= min(NAMED_FROM * len(own), 2)
        return self._found_in(cell.text) if is_named else frozenset()

    def _found_in(self, text: str) -> frozenset[str]:
        own = _terms(text)
        return frozenset(
            term
            for term in self._asked
            if any(are_akin(term, other) for other in own)
            or (term not in self._exact and _has_synonym(term, own))
        )


@lru_cache(10_000)
def _terms(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(terms(text)))


def _has_synonym(term: str, others: Sequence[str]) -> bool:
    vectors = meanings(word_ids([term, *others]))
    return bool((vectors[1:] @ vectors[0] >= SYNONYM_FROM).any())
