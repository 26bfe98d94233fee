import os
import subprocess
import sys

import pytest

from assistant.errors import BadInputError
from assistant.formats.dates import AmbiguousDateError, date_if_clear, parse_date


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2026-03-04", "2026-03-04"),
        ("20260304", "2026-03-04"),
        ("2026/3/4", "2026-03-04"),
        ("2026.03.04", "2026-03-04"),
        ("2026-3-4 9:15", "2026-03-04T09:15:00"),
        ("2026-03-04 09:15:00 UTC", "2026-03-04T09:15:00+00:00"),
        ("2026-03-04T09:15:00.123Z", "2026-03-04T09:15:00+00:00"),
        ("20260304091500", "2026-03-04T09:15:00"),
        ("Tue, 3 Mar 2026 09:15:00", "2026-03-03T09:15:00"),
        ("Tue, 3 Mar 2026 09:15:00 CEST", "2026-03-03T09:15:00+02:00"),
        ("Tue, 03 Mar 26 09:15:00 EST", "2026-03-03T09:15:00-05:00"),
        ("Tue, 3 Mar 2026 09:15:00 IST", "2026-03-03"),
        ("March 3, 2026 9:15 AM ET", "2026-03-03T09:15:00-05:00"),
        ("July 3, 2026 9:15 PM PT", "2026-07-03T21:15:00-07:00"),
        ("Tue Mar 03 09:15:00 +0000 2026", "2026-03-03T09:15:00+00:00"),
        ("Ter, 25 Set 2018 19:42:40 -0300", "2018-09-25T19:42:40-03:00"),
        ("March 4th, 2026", "2026-03-04"),
        ("4. März 2026", "2026-03-04"),
        ("4-Mar-26", "2026-03-04"),
        ("04.03.2026", "2026-03-04"),
        ("3/14/26 9:15 PM", "2026-03-14T21:15:00"),
        ("14/03/2026", "2026-03-14"),
        ("03/03/2026", "2026-03-03"),
        ("46085", "2026-03-04"),
        ("46085.5", "2026-03-04T12:00:00"),
        ("1772615700", "2026-03-04T09:15:00+00:00"),
        ("1772615700000", "2026-03-04T09:15:00+00:00"),
        ("2026年3月4日(水) 9:15", "2026-03-04T09:15:00"),
        ("２０２６年０３月０４日", "2026-03-04"),
        ("令和8年3月4日", "2026-03-04"),
        ("民國115年3月4日", "2026-03-04"),
        ("2026년 3월 4일", "2026-03-04"),
        ("٤ مارس ٢٠٢٦", "2026-03-04"),
        ("4 марта 2026", "2026-03-04"),
        ("4 มี.ค. 2569", "2026-03-04"),
        ("2569-03-04T09:15:00+07:00", "2026-03-04T09:15:00+07:00"),
        ("", None),
        ("unknown", None),
        ("2026", None),
        ("March 2026", None),
    ],
)
def test_a_date_as_written(written, meant):
    assert parse_date(written) == meant


@pytest.mark.parametrize("written", ["01/02/2024", "1-2-2024 09:15", "1/2/24", "24-03-15"])
def test_an_ambiguous_date_is_not_guessed(written):
    with pytest.raises(AmbiguousDateError):
        parse_date(written)


@pytest.mark.parametrize(
    "written", ["yesterday", "3 March", "2026-02-30", "2026-13-04", "31/31/2026", "0001-01-01"]
)
def test_what_is_no_date_is_refused(written):
    with pytest.raises(BadInputError, match=written):
        parse_date(written)


@pytest.mark.parametrize(
    "written", ["1404/12/11 10:00", "۱۴۰۴/۱۲/۱۱", "1447-09-13", "2082-11-18", "13 Mar 5786"]
)
def test_a_year_of_another_calendar_is_not_taken_for_ours(written):
    assert date_if_clear(written) is None


def test_dates_in_words_are_read_under_a_posix_time_zone():
    code = "from assistant.formats.dates import parse_date; print(parse_date('3 mars 2026 10:00'))"
    said = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"TZ": "JST-9"})
    assert said.strip() == b"2026-03-03T10:00:00"


@pytest.mark.parametrize(
    "written",
    [
        "Thu, 01 Jan 1970 00:00:00 +0000",
        "Wed, 31 Dec 1969 19:00:00 -0500",
        "1970-01-01 01:00:00",
        "1899-12-30",
    ],
)
def test_the_zero_of_a_clock_is_no_date(written):
    assert parse_date(written) is None
