"""Excel workbooks: each visible sheet is read as a table is."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import date, datetime, time
from itertools import chain, islice
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from assistant.errors import BadInputError, TooLargeError
from assistant.formats.files import File, Reading, Skipped
from assistant.formats.limits import MAX_COLUMNS, MAX_ROWS
from assistant.formats.links import web_address
from assistant.formats.records import TEXT_NAMES, Records, field_named, read_records
from assistant.formats.sheet_links import links_in
from assistant.formats.tables import TITLE_ROWS, fields_in, header_score, named_columns

# About styles and drawings, which are not read.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(file: File) -> Reading:
    return read_records(file, _records)


def _records(file: File) -> Records:
    # The values that formulas last had, a row at a time.
    book = openpyxl.load_workbook(file.stream, read_only=True, data_only=True, keep_links=False)
    with closing(book):
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            name = f"sheet “{sheet.title}”" if len(sheets) > 1 else ""
            try:
                yield from _sheet_records(sheet, f"{name}, row" if name else "row")
            except BadInputError as error:
                yield Skipped(str(error), name)


def _sheet_records(sheet: Any, label: str) -> Records:
    rows = _rows(sheet)
    top = list(islice(rows, TITLE_ROWS))
    if not top:
        return
    above = max(range(len(top)), key=lambda n: header_score(top[n][1]))
    header = top[above][1]
    if not header_score(header):
        if len(sheet.parent.worksheets) > 1 and _is_note([cells for _, cells in top]):
            return
        first = ", ".join(filter(None, top[0][1]))[:80]
        raise BadInputError(f"no column is headed {TEXT_NAMES}; the first row is “{first}”")
    columns = named_columns(header)
    links, linking = links_in(sheet), _linking(columns)
    for number, row in chain(top[above + 1 :], rows):
        if row != header:
            fields = fields_in(row, columns)
            found = (web_address(links.get((number, column + 1), "")) for column in linking)
            url = fields.get("url") or next(filter(None, found), "")
            yield f"{label} {number}", fields | {"url": url}


def _linking(columns: dict[str, int]) -> list[int]:
    """The columns whose cells may link to the article: its address's, then its title's."""
    fields = {column: (field_named(name) or ("", 0))[0] for name, column in columns.items()}
    return [column for wanted in ("url", "title") for column in fields if fields[column] == wanted]


def _is_note(rows: list[list[str]]) -> bool:
    """A few lines that say where the export is from, and no table."""
    return len(rows) < TITLE_ROWS and all(
        sum(map(bool, row)) <= 2 and len("".join(row)) < 200 for row in rows
    )


def _rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some writers state a size that would cut the sheet short
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > MAX_ROWS or len(row) > MAX_COLUMNS:
            limit = f"{MAX_ROWS:,} rows or {MAX_COLUMNS:,} columns"
            raise TooLargeError(f"the sheet is over the limit of {limit}; the rest was not read")
        if row and any(cells := [_text(value) for value in row]):
            yield number, cells


def _text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else unescape(str(value)).strip()
