"""The time of each entry in a live blog."""

import re
from bisect import bisect_left
from datetime import timedelta
from itertools import pairwise

from assistant.articles import Document, per_document
from assistant.dates import moment

# "14:05", or "14.05" where what follows shows that it is no amount.
ENTRY = re.compile(
    r"""^\W{0,3} (?:updated?\ (?:at\ )?)? ([01]?\d|2[0-3])
    (?: : | \.(?=\d\d\ ?(?:[ap]\.?m\b|(?-i:[A-Z]{2,3}T)\b|$)) )
    ([0-5]\d)(?!\d)\ ?(?:([ap])\.?m\b)?""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
FEWEST_ENTRIES = 2
HALF_A_DAY = timedelta(hours=12)


@per_document
def entry_times(document: Document) -> dict[int, str]:
    """By the start of each sentence. Empty unless lines begin with times of day."""
    entries = list(ENTRY.finditer(document.article.text))
    written = document.date or document.filing.time_added
    if len(entries) < FEWEST_ENTRIES or not written:
        return {}
    day = moment(written).replace(hour=0, minute=0, second=0, microsecond=0)
    clocks = _past_midnight([_clock(*entry.groups()) for entry in entries])
    starts = [entry.start() for entry in entries]
    return {
        sentence.start: (day + clocks[bisect_left(starts, sentence.end) - 1]).isoformat()
        for sentence in document.sentences
        if sentence.end > starts[0]
    }


def _clock(hour: str, minute: str, half: str | None) -> timedelta:
    hours = int(hour) % 12 + 12 * (half.lower() == "p") if half else int(hour)
    return timedelta(hours=hours, minutes=int(minute))


def _past_midnight(clocks: list[timedelta]) -> list[timedelta]:
    """Entries run either way, so a leap of over half a day is a step into another day."""
    found = clocks[:1]
    for before, clock in pairwise(clocks):
        found.append(found[-1] + (clock - before + HALF_A_DAY) % timedelta(days=1) - HALF_A_DAY)
    last_day = timedelta(max(found).days)
    return [clock - last_day for clock in found]
