"""The exact part of a series: given that figures measure one thing, which value stands."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.answers import Fact
from assistant.articles import Article, Filing
from assistant.facts.mentions import mentions
from assistant.facts.series import Series
from assistant.facts.statements import Statement
from assistant.lang.documents import analyze


def mention(figure, day, outlet="", arrived=""):
    date = day if isinstance(day, str) else f"2026-03-{day:02}"
    fact = Fact(f"It was {figure} then.", date=date, outlet=outlet, arrived=arrived)
    return mentions(Statement.of(fact, "en"))[0]


def standing(*told):
    return [value.figure.value for value in Series.of(told).standing]


@pytest.mark.parametrize(
    ("figures", "current"),
    [
        ("9; 12; 15", 15),
        ("9; 5", 5),
        ("at least 300; 320", 320),
        ("300; 450; 300", 450),
        ("450; more than 400", 450),
        ("14; at least 12; at least 12", 12),
        ("14; 12; 14; 12", 12),
        ("10,059; more than 10,000", 10_059),
        ("5; 45; 72; revised down to 41", 41),
        ("dozens; 40", 40),
        ("thousands; tens of thousands", 10_000),
        ("$41; $43; $41", 41),
        ("500 acres; 202 hectares", 500),
    ],
)
def test_a_day_apart_one_value_stands(figures, current):
    told = [mention(figure, day) for day, figure in enumerate(figures.split("; "), 1)]
    assert standing(*told) == [current]


@pytest.mark.parametrize(
    ("first", "second", "values"),
    [("at least six", "eight", [8]), ("six", "eight", [6, 8]), ("about 180", "nearly 200", [180])],
)
def test_on_one_day_only_values_that_exclude_each_other_are_a_dispute(first, second, values):
    assert standing(mention(first, 2, "Post"), mention(second, 2, "Herald")) == values


@pytest.mark.parametrize(
    ("clock", "outlet", "values"),
    [("19", "Herald", [8]), ("09", "Herald", [6, 8]), ("09", "Post", [8])],
)
def test_the_time_of_day_decides_unless_another_outlet_may_only_lag(clock, outlet, values):
    first = mention("six", "2026-03-02T08:00Z", "Post")
    assert standing(first, mention("eight", f"2026-03-02T{clock}:00Z", outlet)) == values


@pytest.mark.parametrize(
    ("figure", "clock", "values"),
    [("eight", "08:01", [8]), ("four", "08:01", [6, 4]), ("four", "19:00", [4])],
)
def test_failing_that_arrival_decides_but_one_batch_cannot_lower_a_count(figure, clock, values):
    first = mention("six", 2, arrived="2026-03-02T08:00Z")
    assert standing(first, mention(figure, 2, arrived=f"2026-03-02T{clock}Z")) == values


def test_a_lower_count_in_other_words_is_a_dispute_unless_it_says_that_it_corrects():
    lower = Statement.of(Fact("The death toll mounted to 41.", date="2026-03-03"), "en")
    series = Series.of([mention(72, 2), *mentions(lower)])
    assert ([v.figure.value for v in series.standing], series.current.figure.value) == (
        [72, 41],
        72,
    )


@given(st.lists(st.integers(2, 999), min_size=1, max_size=8, unique=True), st.randoms())
def test_the_last_of_distinct_values_stands_in_whatever_order_they_come(values, chance):
    told = [mention(value, day) for day, value in enumerate(values, 1)]
    assert standing(*chance.sample(told, len(told))) == values[-1:]


@pytest.mark.parametrize(
    ("clocks", "dates"),
    [
        (["14:05", "9:30"], ["02T14:05", "02T09:30"]),
        (["2.05pm BST", "11.15am BST"], ["02T14:05", "02T11:15"]),
        (["00:20", "23:50"], ["02T00:20", "01T23:50"]),
        (["23:50", "00:20"], ["01T23:50", "02T00:20"]),
        (["12.50 dollars", "11.25 dollars"], ["02", "02"]),
    ],
)
def test_the_entries_of_a_live_blog_have_their_own_times(clocks, dates):
    text = "\n\n".join(f"{clock}\n\nThe ferry is still on fire." for clock in clocks)
    document = analyze(Article(text, date="2026-03-02"), Filing(""))
    facts = [Fact.of(document, s) for s in document.sentences if s.prose]
    assert [fact.date[8:16] for fact in facts] == dates
