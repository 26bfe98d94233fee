from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from assistant.errors import BadInputError
from sessions.conversation.periods import start_of, take_period

WEDNESDAY = datetime(2026, 3, 4, 14, 0, tzinfo=ZoneInfo("Europe/Paris"))


@pytest.mark.parametrize(
    ("text", "since", "until"),
    [
        ("flood since Monday", "2026-03-02T00:00", None),
        ("flood since Wednesday", "2026-03-04T00:00", None),
        ("flood since last Wednesday", "2026-02-25T00:00", None),
        ("since yesterday, flood", "2026-03-03T00:00", None),
        ("flood yesterday", "2026-03-03T00:00", "2026-03-03T23:59"),
        ("flood today", "2026-03-04T00:00", None),
        ("flood this week", "2026-03-02T00:00", None),
        ("flood in the last three days", "2026-03-01T14:00", None),
        ("flood in the last twelve hours", "2026-03-04T02:00", None),
        ("flood over the past 24 hours", "2026-03-03T14:00", None),
        ("flood since 2 weeks ago", "2026-02-18T14:00", None),
        ("flood since 9:30", "2026-03-04T09:30", None),
        ("flood since 6pm", "2026-03-03T18:00", None),
        ("flood since noon", "2026-03-04T12:00", None),
        ("flood since March 2", "2026-03-02T00:00", None),
        ("flood since the 3rd of December", "2025-12-03T00:00", None),
        ("flood since Sept 2019", "2019-09-01T00:00", None),
        ("flood since 2019", "2019-01-01T00:00", None),
        ("flood since 2026-03-03T09:15:00Z", "2026-03-03T09:15", None),
        ("flood between January and February", "2026-01-01T00:00", "2026-02-28T23:59"),
        ("flood from Monday to Tuesday", "2026-03-02T00:00", "2026-03-03T23:59"),
        ("flood before 2020", None, "2019-12-31T23:59"),
    ],
)
def test_a_period_is_taken_out(text, since, until):
    rest, period = take_period(text, WEDNESDAY)
    assert rest.strip(", ") == "flood"
    assert [date and date[:16] for date in (period.since, period.until)] == [since, until]


def test_a_day_begins_in_the_readers_zone():
    assert start_of("yesterday", WEDNESDAY) == "2026-03-03T00:00:00+01:00"
    assert start_of("12h", WEDNESDAY) == "2026-03-04T02:00:00+01:00"


@pytest.mark.parametrize("text", ["31 February", "soon", "25:99", "2026-13-45"])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(BadInputError, match="not a date"):
        start_of(text, WEDNESDAY)
