from dataclasses import replace

import pytest

from assistant.answers import Intent, Status
from assistant.articles import Article
from assistant.formats import read
from tests import reports

NEWS = Article("Norway raised its interest rate on Monday, the central bank said.", "Norway rates")


@pytest.fixture(scope="module")
def review():
    return next(read("review.md", reports.markdown()))


def chapters(summary):
    return list(dict.fromkeys(line.sources[0].section for line in summary.lines))


def test_a_summary_gives_the_findings_and_the_advice_and_then_the_body(you, review):
    first = you.ask([review], words=60)
    assert chapters(first) == ["Main messages", "4 What ministers should do"]
    assert f"{reports.ADVICE[0]}." in first.text and not first.hidden and first.remaining
    second = you.ask([review], words=60)
    assert second.lines and not set(chapters(second)) & set(chapters(first))


def test_among_news_a_report_speaks_through_its_key_sections(you, review):
    news = Article("The island ferries will sail again on Friday, the operator said.", "Ferries")
    told = set(chapters(you.ask([review, news], "island ferry", words=200)))
    assert "Main messages" in told and told <= {"", "Main messages", "4 What ministers should do"}


@pytest.mark.parametrize("words", [20, 45, 100, 300])
def test_an_overview_follows_the_chapters_within_the_limit(you, review, words):
    summary = you.ask([review], intent=Intent.OVERVIEW, words=words)
    labels = [subtopic.label for subtopic in summary.subtopics]
    assert labels == ["The fleet", "Norway", "Harbours", "What ministers should do"]
    told = [line.subtopic for line in summary.lines]
    assert told == sorted(told) and 0 < len(summary.text.split()) <= words
    assert all(line.sources[0].section.endswith(labels[line.subtopic]) for line in summary.lines)
    assert words < 100 or set(told) == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("query", "chapter"),
    [
        ("summarize the Norway section", "2 Norway"),
        ("what does the chapter on harbours say?", "3 Harbours"),
        ("the part about the ports", "3 Harbours"),
        ("section 3", "3 Harbours"),
        ("chapter two of the ferry review", "2 Norway"),
        ("section 1.1", "1 The fleet"),
        ("the last chapter", "4 What ministers should do"),
        ("the recommendations", "4 What ministers should do"),
        ("the executive summary", "Main messages"),
        ("what does the report say about the fleet?", "1 The fleet"),
        ("what does the review say about gearboxes?", "1 The fleet"),
        ("what does the foreword say?", "Foreword"),
        ("the conclusions", "Main messages"),
        ("Norway", "2 Norway"),
    ],
)
def test_a_section_that_is_asked_for_is_kept_to(you, review, query, chapter):
    assert chapters(you.ask([review], query)) == [chapter]


def test_a_section_can_be_asked_a_question_and_a_missing_one_is_not_made_up(you, review):
    assert "31 days" in you.ask([review], "what does section 3 say about storms?").text
    assert you.ask([review], "section 9").status is Status.NO_MATCH
    assert chapters(you.ask([review], "the Sweden section")) != ["2 Norway"]


@pytest.mark.parametrize("query", ["Norway", "section 2 Norway rates"])
def test_a_subject_that_is_also_a_heading_does_not_shut_out_the_news(you, review, query):
    assert NEWS.text in [line.original for line in you.ask([review, NEWS], query, words=300).lines]


def test_a_row_is_shown_with_its_headings_and_every_word_has_its_place(you, review):
    [line] = you.ask([review], "how many cars went to Keldwick in 2025?", intent=Intent.FACT).lines
    [source] = line.sources
    assert line.text == (
        f"{reports.CAPTION} — Route: Keldwick; Passengers 2024: 410; Passengers 2025: 455; "
        "Cars 2024: 88; Cars 2025: 91."
    )
    assert line.original == review.text[source.start : source.end] == " | ".join(reports.ROWS[0])
    assert review.text[slice(*source.row.caption)] == reports.CAPTION
    assert review.text[slice(*source.row.header)].startswith("Route | Passengers")


def test_a_row_that_is_too_long_loses_the_cells_that_were_not_asked_for(you, review):
    [line] = you.ask([review], "Keldwick cars in 2025?", words=20).lines
    assert line.text.endswith("— Route: Keldwick; Cars 2025: 91.")
    assert [review.text[start:end] for start, end in line.cuts] == ["410", "455", "88"]


@pytest.mark.parametrize(
    ("query", "route"),
    [
        ("which route had the most passengers in 2025?", "Port Ellery"),
        ("which route had the fewest cars in 2025?", "Orrin"),
        ("Port Ellery", "Port Ellery"),
        ("how many cars went to Orrin in 2024?", None),
        ("how many passengers went to Orrin in 2019?", None),
        ("how many passengers went to Halden in 2025?", None),
        ("why did passengers to Orrin fall?", None),
    ],
)
def test_only_a_row_that_holds_the_answer_is_given(you, review, query, route):
    rows = [line.original for line in you.ask([review], query).lines if line.sources[0].row]
    assert [row.partition(" |")[0] for row in rows] == [route] * bool(route)


def test_a_row_is_not_told_twice_unless_it_is_asked_for_as_a_fact(you, review):
    query = "Orrin passengers in 2025?"
    assert you.ask([review], query).lines
    assert you.ask([review], query).status is Status.NOTHING_NEW
    assert you.ask([review], query, intent=Intent.FACT).lines[0].seen


def test_an_item_under_a_denial_is_not_given_as_advice(you):
    text = reports.markdown().replace(b"- Order", b"Ministers should not:\n\n- Order")
    assert "Order two" not in you.ask(list(read("a.md", text)), "the recommendations").text


def test_a_news_page_with_subheadings_is_summarized_as_before(you, models, review):
    headings = tuple(h for h in review.headings if review.text[h.start].isdigit())[:-1]
    page = replace(review, url="https://post.example/ferries", headings=headings)
    assert you.ask([page]).lines == type(you)(models).ask([replace(page, headings=())]).lines
