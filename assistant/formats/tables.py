"""CSV and its kin, with any of the usual separators, read a row at a time."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from assistant.errors import BadInputError
from assistant.formats.decoding import lines
from assistant.formats.files import File, Reading, Skipped
from assistant.formats.limits import MAX_RECORD_CHARACTERS
from assistant.formats.records import (
    TEXT_NAMES,
    Fields,
    Records,
    field_named,
    fields_of,
    read_records,
)

SAMPLE_LINES = 200
TITLE_ROWS = 20  # that may stand above the header
QUOTINGS: list[dict[str, Any]] = [{}, {"escapechar": "\\"}, {"quoting": csv.QUOTE_NONE}]

Dialect = dict[str, Any]


def read_table(file: File) -> Reading:
    return read_records(file, _records)


def opens_with_header(line: str) -> bool:
    return any(_header_score(line, delimiter) > 1 for delimiter in ",;\t|")


def named_columns(header: Sequence[str]) -> dict[str, int]:
    """The first column under each heading that names a field."""
    firsts: dict[tuple[str, int], tuple[str, int]] = {}
    for n, name in enumerate(header):
        if found := field_named(name):
            firsts.setdefault(found, (name, n))
    return dict(firsts.values())


def fields_in(row: Sequence[str], columns: dict[str, int]) -> Fields:
    return fields_of({name: row[n] if n < len(row) else "" for name, n in columns.items()})


def header_score(cells: Iterable[str]) -> int:
    """How many fields the cells name, if the text is among them."""
    fields = {found[0] for cell in cells if len(cell) < 60 and (found := field_named(cell))}
    return len(fields) if fields & {"text", "summary"} else 0


def _records(file: File) -> Records:
    csv.field_size_limit(MAX_RECORD_CHARACTERS)
    rest = lines(file.open())
    sample = list(islice(rest, SAMPLE_LINES))
    above, delimiter = _find_header(sample)
    dialect = _dialect(sample[above:], delimiter)
    rows = _rows(chain(sample[above:], rest), dialect)
    header = next(rows)
    if isinstance(header, csv.Error):
        raise BadInputError(f"the header has unbalanced quotes ({header})")
    columns = named_columns(header)
    for number, row in enumerate(rows, above + 2):
        where = f"row {number}"
        if isinstance(row, csv.Error):
            yield Skipped(f"a quotation mark is not closed or not doubled ({row})", where)
        elif "".join(row[len(header) :]).strip():
            reason = f"{len(row)} cells under {len(header)} headings"
            yield Skipped(f"{reason}; put text that holds {delimiter!r} in quotes", where)
        elif any(map(str.isalnum, "".join(row))) and row != header:  # not blank, nor a rule
            yield where, fields_in(row, columns)


def _find_header(sample: list[str]) -> tuple[int, str]:
    """The number of lines above the header, and the separator."""
    if not "".join(sample).strip():
        raise BadInputError("the file is empty")
    places = [(n, delimiter) for n in range(len(sample[:TITLE_ROWS])) for delimiter in ",;\t|"]
    above, delimiter = max(places, key=lambda place: _header_score(sample[place[0]], place[1]))
    if not _header_score(sample[above], delimiter):
        first = sample[0].strip()[:80]
        raise BadInputError(f"no column is headed {TEXT_NAMES}; the first row is “{first}”")
    return above, delimiter


def _header_score(line: str, delimiter: str) -> int:
    return header_score(line[:10_000].split(delimiter))


def _dialect(sample: list[str], delimiter: str) -> Dialect:
    """The way of quoting under which the fewest rows are broken; the standard one on a tie."""
    if delimiter not in sample[0]:
        delimiter = "\x1f"  # commas in a lone column are text
    dialects = [{"delimiter": delimiter, **quoting} for quoting in QUOTINGS]

    def broken(dialect: Dialect) -> int:
        header, *rows = _rows(sample, dialect)
        if len(sample) >= SAMPLE_LINES - TITLE_ROWS:
            rows = rows[:-1]  # which the end of the sample may have cut
        width = len(header) if isinstance(header, list) else 0
        return sum(not isinstance(row, list) or len(row) not in (0, width) for row in rows)

    return min(dialects, key=broken)


def _rows(source: Iterable[str], dialect: Dialect) -> Iterator[list[str] | csv.Error]:
    reader = csv.reader(source, strict=True, skipinitialspace=True, **dialect)
    while True:
        try:
            yield from reader
            return
        except csv.Error as error:
            yield error
