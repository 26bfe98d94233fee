from dataclasses import replace

import pytest

from assistant.articles import Article, Filing
from assistant.formats import read
from assistant.formats.continuations import followed_by
from assistant.lang.documents import analyze
from assistant.sections.tree import chapters_of
from assistant.structure import Heading, Table
from tests import reports


def document(name, data):
    (article,) = read(name, data if isinstance(data, bytes) else data.encode())
    return analyze(article, Filing("a"))


def rows(found):
    return [sentence.text for sentence in found.sentences if sentence.row]


def in_page(table):
    story = "<p>The harbour board published its figures on Monday, and they follow here.</p>"
    return document("a.html", f"<html><body><article><h1>Port</h1>{story}{table}{story}</article>")


@pytest.mark.parametrize("name", reports.FILES)
def test_chapters_and_rows_are_kept(name):
    found = document(name, reports.FILES[name]())
    chapters = chapters_of(found)
    assert found.article.title == reports.TITLE
    assert [c.title for c in chapters] == [text for level, text in reports.HEADINGS if level == 1]
    assert [(s.number, s.name) for s in chapters[2].children] == [("1.1", "Crews")]
    assert (
        rows(found)[1] == "Route: Orrin; Passengers 2024: 120; Passengers 2025: 98; Cars 2025: 14"
    )
    assert {s.row.caption for s in found.sentences if s.row} == {reports.CAPTION}
    assert "Orrin | 120 | 98 |" in found.article.text and reports.TITLE not in found.article.text
    assert len(rows(found)) == 3 and not found.article.excess


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("<tr><td>Berths<td>12<tr><td>Cranes<td>4", ["Berths: 12", "Cranes: 4"]),
        ("<tr><td>Oil<td>12<td>14<tr><td>Coal<td>4<td>5", []),
        (
            "<tr><th>Port<th>Cargo<th>Tonnes<tr><td rowspan=2>Orrin<td>Oil<td>9<tr><td>Coal<td>4",
            ["Port: Orrin; Cargo: Oil; Tonnes: 9", "Port: Orrin; Cargo: Coal; Tonnes: 4"],
        ),
        (
            "<tr><th><th>2025<tr><td colspan=2>In<tr><td>Oil<td>9<tr><td colspan=2>Out"
            "<tr><td>Oil<td>2<tr><td>Total<td>11",
            ["In; Oil; 2025: 9", "Out; Oil; 2025: 2", "Total; 2025: 11"],
        ),
        ("<tr><th>A<th colspan=9999>B<tr><td>Oil<td>9", []),
    ],
)
def test_each_figure_gets_its_own_heading_or_the_row_is_not_used(table, said):
    assert rows(in_page(f"<table>{table}</table>")) == said


def test_a_table_that_lays_out_a_page_stays_prose():
    cells = "<tr><td>Ferries<td>The ferry strike ended on Friday after nine days."
    found = in_page(f"<table>{cells}{cells.replace('ferry', 'dock')}</table>")
    assert not rows(found) and sum(sentence.prose for sentence in found.sentences) == 4


def test_a_pull_quote_is_no_heading_and_a_label_joins_its_title():
    text = (
        "Intro.\n\n## The port has never been so busy.\n\n## Chapter 2\n\n## Cranes\n\nFour work."
    )
    article = document("a.md", text).article
    assert [article.text[h.start : h.end].split() for h in article.headings] == [
        ["Chapter", "2", "Cranes"]
    ]


def test_a_printed_list_is_no_table_and_a_table_runs_on_over_pages():
    def line(*texts, font="F"):
        return [(text, 72 + 120 * at, 11, font) for at, text in enumerate(texts)]

    steps = [line(f"{n}.", "The board will dredge the channel.") for n in (1, 2, 3)]
    table = [line("Port", "Ships", "Cranes", font="B"), line("Orrin", "40", "2")]
    opening = [line("The board counted the ships and the cranes of every port last year."), []]
    pages = [[*steps, [], *opening, *table], [line("Keldwick", "75", "3")]]
    assert rows(document("a.pdf", reports.pdf(pages))) == [
        "Port: Orrin; Ships: 40; Cranes: 2",
        "Port: Keldwick; Ships: 75; Cranes: 3",
    ]


def test_a_further_page_brings_its_sections_and_tables():
    second = document("a.md", reports.markdown()).article
    first = Article(f"Preface\n\n{reports.FOUND}", headings=(Heading(0, 7),))
    whole = analyze(followed_by(first, second), Filing("a"))
    assert whole.article.text.count(reports.FOUND) == 1
    assert rows(whole) == rows(analyze(second, Filing("b")))
    assert [chapter.name for chapter in chapters_of(whole)][-3:-1] == ["Norway", "Harbours"]


@pytest.mark.parametrize(
    "places",
    [
        {"headings": (Heading(0, 99),)},
        {"headings": (Heading(3, 5), Heading(0, 4))},
        {"headings": (Heading(0, 2, 0),)},
        {"tables": (Table(()),)},
        {"tables": (Table((((0, 1), (2, 3)), ((4, 5),))),)},
        {"tables": (Table((((0, 1), (2, 3)),), caption=(-1, 2)),)},
        {"headings": (Heading(0, 3),), "tables": (Table((((0, 1), (2, 3)),)),)},
    ],
)
def test_places_that_do_not_fit_the_text_are_refused(places):
    assert replace(Article("Fine words here."), **places).excess


def test_the_lines_of_a_cover_are_no_chapters():
    names = ["Ships", "Cranes", "Berths", "Sheds"]
    chapters = "".join(f"**{name}**\n\nThe {name} were counted in May.\n\n" for name in names)
    found = document("a.md", f"# Port\n\n## For the board\n\n### May 2026\n\n{chapters}")
    assert [chapter.title for chapter in chapters_of(found)] == names
