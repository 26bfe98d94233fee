"""On a dossier that is written out, so that the engine is free to improve."""

import pytest

from assistant.answers import Citation, Fact, Line, Status
from assistant.articles import Purpose
from assistant.dossiers import Coverage, Dispute, Dossier, KeyFigure, Value
from sessions.answering.views import viewed
from sessions.outlines import View
from sessions.records import Interpretation


def line(text):
    return Line(text, text, Purpose.NEW, (Citation("a", "", "", "", None, 0, 1),), Fact(text))


def figure(label, wording, *numbers):
    values = tuple(Value(number, line(wording.format(number))) for number in numbers)
    return KeyFigure(label, numbers[-1], values)


KILLED = figure("killed", "The flood has killed {} people.", *range(1, 10))
MISSING = figure("missing", "The toll rose, and {} are missing.", 14, 3)
COST = figure("damage", "Insurers put the cost at ${} million.", 800, 950)
DOSSIER = Dossier(
    Status.ANSWERED,
    now=(KILLED.values[-1].line,),
    figures=(COST, KILLED, MISSING),
    disputes=(Dispute(tuple(value.line for value in COST.values)),),
    outlets=(Coverage("Post", 2, 1, ()),),
)


async def view(home, intent, aspect="", words=250):
    meaning = Interpretation(intent, "Marrow flood", words, aspect=aspect)
    return await viewed(home.runner, DOSSIER, meaning)


async def test_a_line_is_kept_once_however_many_places_it_has(empty_home):
    summary, outline = await view(empty_home, View.DOSSIER, words=20)
    assert len(summary.lines) == 13
    assert outline.now == (outline.figures[1].values[-1][2],)
    assert outline.places == set(range(13))


@pytest.mark.parametrize(
    ("aspect", "labels"),
    [
        ("the toll", ["killed"]),
        ("the number of deaths in the Marrow flood", ["killed"]),
        ("the number of missing", ["missing"]),
        ("the cost", ["damage"]),
        ("the numbers", ["damage", "killed", "missing"]),
        ("the size", ["damage"]),
        ("the mood", []),
    ],
)
async def test_the_figure_is_the_one_that_the_question_names(empty_home, aspect, labels):
    _, outline = await view(empty_home, View.FIGURES, aspect)
    assert [series.label for series in outline.figures] == labels


async def test_a_short_history_keeps_its_ends_and_counts_the_rest(empty_home):
    summary, outline = await view(empty_home, View.FIGURES, "the toll", words=20)
    assert [value for value, *_ in outline.figures[0].values] == [1, 5, 9]
    assert (len(summary.lines), summary.remaining) == (3, 6)


async def test_one_side_of_a_dispute_is_never_given_alone(empty_home):
    summary, _ = await view(empty_home, View.DISPUTES, words=10)
    assert (summary.lines, summary.shortest) == ((), 14)


async def test_outlets_are_an_answer_even_with_nothing_to_quote(empty_home):
    assert (await view(empty_home, View.OUTLETS))[0].status is Status.ANSWERED
    assert (await view(empty_home, View.AHEAD))[0].status is Status.NO_MATCH
