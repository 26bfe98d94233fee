"""Listings: aligned columns on a terminal, tab-separated lines in a pipe."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from server.wire.base import Page
from tui.commands.output import on_terminal, remark, show, show_json
from tui.display.wording import one_line

Item = TypeVar("Item")
Columns = Mapping[str, Callable[[Item], object]]

FREE_TEXT = {"Title", "Topic", "Outlet", "Place", "Address", "Problem", "Value", "Collection"}


def show_page(page: Page[Item], columns: Columns[Item], as_json: bool, empty: str) -> None:
    if as_json:
        show_json(page)
        return
    rows = [[one_line(str(cell(item) or "")) for cell in columns.values()] for item in page.items]
    if not rows:
        remark(empty)
    elif on_terminal():
        _show_table(list(columns), rows)
    else:
        show("\n".join("\t".join(row) for row in rows))
    if page.next:
        remark(f"There are more: raise --limit, or go on with --cursor '{page.next}'")


def show_list(items: list[Item], columns: Columns[Item], as_json: bool, empty: str) -> None:
    show_page(Page(items=items, next=None), columns, as_json, empty)


def _show_table(headings: list[str], rows: list[list[str]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(box=None, pad_edge=False, header_style="bold dim")
    filled = [index for index in range(len(headings)) if any(row[index] for row in rows)]
    for heading in (headings[index] for index in filled):
        style = "cyan" if heading == "Id" else None
        table.add_column(heading, style=style, no_wrap=heading not in FREE_TEXT, overflow="fold")
    for row in rows:
        table.add_row(*(row[index] for index in filled))
    Console(markup=False, emoji=False, highlight=False).print(table)
