import re

import pytest

from assistant import summarize
from assistant.articles import Article, Filing, Purpose
from assistant.lang.documents import analyze
from assistant.stories.copies import label, paragraph_originals


def story(*texts):
    return [
        analyze(Article(text, date=f"2026-03-0{day}"), Filing(f"day {day}"))
        for day, text in enumerate(texts, 2)
    ]


@pytest.fixture
def vogel(shared):
    """Figures 5 and 6 of Radev's paper."""
    [paper] = (shared / "papers").glob("000_*")
    text = paper.read_text("utf-8").replace("\\$", "$")
    bodies = re.findall(r"(?s)\n(BERLIN[, ].*?)\n\nFigure [56]:", text)
    return [Article(body, date="1996-01-09") for body in bodies]


def test_the_first_and_third_paragraphs_on_vogel_are_copies(vogel):
    first, second = (analyze(article, Filing(str(at))) for at, article in enumerate(vogel))
    copies = paragraph_originals(second, label(second, [first]))
    assert {at: original.sentence.paragraph for at, original in copies.items()} == {0: 0, 2: 1}


def test_a_reader_of_the_first_article_on_vogel_gets_the_fine_but_not_the_conviction(vogel):
    answer = summarize(vogel[1:], seen=vogel[:1]).text
    assert "$63,500" in answer
    assert "convicted" not in answer


def test_every_copy_links_to_the_first_telling():
    *earlier, last = story(
        "The flood swept away the Tanners Bridge on the main road.",
        "The Tanners Bridge on the main road was swept away by the flood.",
        "Engineers arrived. The Tanners Bridge on the main road was swept away by the flood.",
    )
    fresh, copy = label(last, earlier)
    assert fresh.original is None
    assert (copy.purpose, copy.original.article, copy.adds) == (Purpose.REPEATED, "day 2", False)


@pytest.mark.parametrize(
    "later",
    [
        "The dock union will strike at 12 northern ports over overtime pay.",
        "The dock union will not strike at nine northern ports over overtime pay.",
        "The dock union went on strike at nine northern ports over overtime pay.",
    ],
)
def test_a_change_is_no_copy(later):
    first, second = story(
        "The dock union will strike at nine northern ports over overtime pay.", later
    )
    assert label(second, [first])[0].purpose is Purpose.NEW


def test_a_sentence_that_puts_a_figure_on_a_known_fact_is_new():
    first, second = story(
        "The court fined the harbour company for the oil spill at Port Alder.",
        "The court fined the harbour company $80,000 for the oil spill at Port Alder.",
    )
    assert label(second, [first])[0].purpose is Purpose.NEW
