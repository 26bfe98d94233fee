"""Tables in JSON that are laid out by column, as pandas and R write them."""

from typing import Any

from assistant.formats.records import VALUE_KEYS, field_named


def rows_of(table: dict[str, Any]) -> list[dict[str, object]]:
    """Empty if the object is no such table."""
    names, rows = table.get("columns"), table.get("data")
    if isinstance(names, list) and isinstance(rows, list):
        headings = [str(name) for name in names]
        return [dict(zip(headings, row, strict=False)) for row in rows if isinstance(row, list)]
    named = {name: found[0] for name in table if (found := field_named(name))}
    columns = {name: _cells(table[name]) for name in named}
    labels = next(iter(columns.values()), {}).keys()
    if not labels or any(column.keys() != labels for column in columns.values()):
        return []
    # A lone list under "text" is one article's paragraphs.
    is_indexed = all(isinstance(label, str) and label.isdigit() for label in labels)
    # XML made into JSON may have every value in a list of one.
    if [*labels] == [0] or not (is_indexed or {"title", "date", "url"} & {*named.values()}):
        return []
    return [{name: column[label] for name, column in columns.items()} for label in labels]


def _cells(column: object) -> dict[Any, object]:
    cells: dict[Any, object] = dict(enumerate(column)) if isinstance(column, list) else {}
    if isinstance(column, dict) and column.keys().isdisjoint(VALUE_KEYS):
        cells = column
    return (
        {} if any(isinstance(cell, dict) and "text" in cell for cell in cells.values()) else cells
    )
