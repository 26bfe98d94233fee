from dataclasses import replace

import pytest

from assistant.answers import Status
from assistant.articles import Article, Filing
from assistant.dossier.pipeline import compile_dossier
from assistant.lang.documents import analyze
from bench.data import read_jsonl
from bench.home import DEMO


def documents(*articles):
    return [analyze(article, Filing(article.text)) for article in articles]


def lines_of(dossier):
    found = []
    dossier.with_lines(found.append)
    return found


@pytest.fixture(scope="module")
def reports():
    rows = [row for day in (1, 2, 3) for row in read_jsonl(DEMO / f"day{day}.jsonl")]
    return documents(*(Article(**row) for row in rows if "Ashcombe" in row["text"]))


@pytest.fixture(scope="module")
def flood(reports, models):
    return compile_dossier(reports, models)


def test_the_toll_is_followed_and_an_earlier_floods_is_no_part_of_it(flood):
    toll = flood.figures[0]
    assert (toll.label, toll.current) == ("killed", 15)
    assert [(v.value, v.disputed) for v in toll.values] == [(9, False), (12, False), (15, False)]


def test_two_estimates_of_one_day_are_a_dispute(flood):
    sides = [" ".join(line.text for line in dispute.sides) for dispute in flood.disputes]
    assert any("$800 million" in both and "$950 million" in both for both in sides)
    [cost] = (figure for figure in flood.figures if figure.current > 1e8)
    assert [value.disputed for value in cost.values] == [True, True]


def test_where_things_stand_has_only_the_latest_toll(flood):
    text = " ".join(line.text for line in flood.now).lower()
    assert "fifteen" in text and "nine" not in text and "twelve" not in text


def test_the_timeline_runs_from_the_flood_to_the_resignation(flood):
    dates = [line.sources[0].date for line in flood.timeline]
    assert dates == sorted(dates)
    assert "nine" in flood.timeline[0].text.lower() and "resigned" in flood.timeline[-1].text


def test_what_an_outlet_has_alone_no_other_has(flood):
    outlets = {outlet.name: outlet for outlet in flood.outlets}
    assert [outlet.articles for outlet in flood.outlets] == [3, 2, 1]
    only = " ".join(line.text for line in outlets["Imaginary Herald"].only)
    assert "boil" in only and "Twelve" not in only and "out of order" not in only
    assert outlets["Fable Wire"].first > outlets["Imaginary Herald"].first > 0


def test_every_line_is_its_sources_sentence(flood, reports):
    texts = {report.filing.id: report.article.text for report in reports}
    for line in lines_of(flood):
        source = line.sources[0]
        assert texts[source.article][source.start : source.end] == line.original


def test_what_was_seen_is_there_and_marked(flood, reports, models):
    shown = replace(flood.timeline[0].fact, seen="2026-03-02T09:00:00")
    again = compile_dossier(reports[::-1], models, [shown])
    assert (again.timeline[0].seen, again.timeline[-1].seen) == (shown.seen, None)
    assert again.with_lines(lambda line: replace(line, seen=None)) == flood


def test_only_the_dates_that_are_still_to_come_are_ahead(models):
    first = (
        "Police arrested Peter Harlow on Monday, and he will appear in court on Wednesday.\n\n"
        "The fraud trial of Peter Harlow is due to start on 4 May.\n\n"
        "The city will elect a mayor in January 2028."
    )
    second = "A judge refused bail to Peter Harlow on Friday."
    told = documents(Article(first, date="2026-03-03"), Article(second, date="2026-03-06"))
    assert [one.when for one in compile_dossier(told, models).ahead] == ["2026-05-04", "2028-01"]


def test_articles_without_prose_make_no_dossier(models):
    assert compile_dossier(documents(Article("12 | 14 | 16")), models).status is Status.NO_MATCH
