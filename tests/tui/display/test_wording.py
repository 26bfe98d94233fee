import pytest

from tests.tui.samples import WIRE
from tui.display.wording import day, days, reference


def test_an_articles_day_is_the_one_in_its_own_zone():
    assert day("2026-03-03T23:30:00-08:00") == "Tue 3 Mar 2026"


@pytest.mark.parametrize(
    ("first", "last", "span"),
    [
        (None, None, "undated"),
        ("2026-03-02", "2026-03-02T10:00:00Z", "Mon 2 Mar 2026"),
        ("2026-03-02", "2026-03-04", "2 – 4 Mar 2026"),
        ("2026-02-27", "2026-03-04", "27 Feb – 4 Mar 2026"),
        ("2025-03-02", "2026-03-04", "2 Mar 2025 – 4 Mar 2026"),
    ],
)
def test_a_span_of_days_says_nothing_twice(first, last, span):
    assert days(first, last) == span


def test_a_source_with_no_outlet_is_named_by_its_host_or_else_its_id():
    unnamed = WIRE.model_copy(update={"outlet": "", "title": ""})
    assert reference(unnamed) == "wire.example · Tue 3 Mar 2026"
    assert reference(unnamed.model_copy(update={"url": ""})) == "Tue 3 Mar 2026 · article a"
