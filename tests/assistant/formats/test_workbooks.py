import io
from datetime import date, datetime

import openpyxl
import pytest

from assistant.formats import read

TEXT = "The mill reopened, at last."


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "drafts" else "visible"
        for row in rows:
            sheet.append(row)
    del book["Sheet"]
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        (date(2026, 3, 4), "2026-03-04"),
        (datetime(2026, 3, 4, 9, 15), "2026-03-04 09:15"),
        (46085, "46085"),
        ("4 March 2026", "4 March 2026"),
        (None, ""),
    ],
)
def test_a_sheet_is_read_as_its_csv_is(cell, written):
    rows = [["Weekly export"], [], [None, "ID", "Date", "Body "], [None, 7.0, cell, TEXT], [], []]
    (article,) = read("/a", workbook(news=rows))
    assert [article] == list(read("/a", f'id,date,body\n7,{written},"{TEXT}"\n'.encode()))


def test_each_visible_sheet_is_read_and_each_skip_has_its_place():
    data = workbook(
        about=[["Exported by", "Jo"]],
        notes=[["A", "B", "C"]],
        news=[["title", "text"], ["Mill", "It shut._x000D_\nIt opened."], ["Quay"]],
        drafts=[["text"], ["Not yet."]],
    )
    assert [getattr(entry, "text", None) or str(entry) for entry in read("a.xlsx", data)] == [
        "sheet “notes”: no column is headed text, body or content; the first row is “A, B, C”",
        "It shut.\nIt opened.",
        "sheet “news”, row 3: there is no text",
    ]


def test_a_later_row_settles_the_order_of_day_and_month():
    rows = [
        ["date", "text"],
        *[["01/02/2024", f"Pier {n} shut."] for n in range(900)],
        ["13/02/2024", TEXT],
    ]
    assert [a.date for a in read("a.xlsx", workbook(news=rows))] == ["2024-02-01"] * 900 + [
        "2024-02-13"
    ]


@pytest.mark.parametrize("cell", ["A2", "B2", "formula"])
def test_a_cell_that_is_a_link_gives_its_address(cell):
    book, url, file = openpyxl.Workbook(), "https://post.example/mill?a=1&b=2", io.BytesIO()
    book.active.append(["title", "url", "text"])
    book.active.append(
        ["Mill", f'=HYPERLINK("{url}","Link")' if cell == "formula" else "Link", TEXT]
    )
    if cell != "formula":
        book.active[cell].hyperlink = url
    book.save(file)
    assert [(a.title, a.url) for a in read("a.xlsx", file.getvalue())] == [("Mill", url)]
