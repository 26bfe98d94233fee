from dataclasses import replace

import pytest

from assistant.formats import read
from assistant.library import Scope, last_arrival, list_long_reports, load_documents
from assistant.sections.tree import chapters_of
from tests import reports


def stored(desk):
    entries = list_long_reports(desk.library, Scope(), 10)
    return load_documents(desk.library, [entry.filing for entry in entries])


def outline(document):
    rows = [sentence.text for sentence in document.sentences if sentence.row]
    return [chapter.title for chapter in chapters_of(document)], rows


def test_a_file_that_was_stored_without_its_structure_gains_it_and_nothing_else_changes(desk):
    [report] = read("/home/ada/review.pdf", reports.printed(larger=0))
    run_on = report.text.replace("\n\n", " ")
    [id] = desk.add(replace(report, text=run_on, headings=(), tables=()))
    arrived = last_arrival(desk.library, Scope())
    assert not stored(desk)

    assert [(r.status, r.id) for r in desk.receipts(report)] == [("duplicate", id)]
    [gained] = stored(desk)
    assert (gained.article.text, last_arrival(desk.library, Scope())) == (run_on, arrived)
    desk.add(replace(report, address="/home/ada/copy.pdf"))
    assert outline(gained) == outline(stored(desk)[0])


@pytest.mark.parametrize("name", ["review.docx", "review.html"])
def test_one_that_was_stored_without_its_captions_is_revised(desk, name):
    [report] = read(f"/home/ada/{name}", reports.FILES[name]())
    text = report.text.replace(f"{reports.CAPTION}\n\n", "")
    desk.add(replace(report, text=text, headings=(), tables=()))
    assert desk.statuses(report, now="2026-09-01T00:00:00+00:00") == ["revised"]
    assert len(desk.listed()) == len(stored(desk)) == 1


def test_a_private_report_is_listed_for_its_owner_alone(desk):
    desk.add(*read("review.md", reports.markdown()), owner="ann")
    assert not list_long_reports(desk.library, Scope(("", "bob")), 10)
    assert list_long_reports(desk.library, Scope(("", "ann")), 10)
