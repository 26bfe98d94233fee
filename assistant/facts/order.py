"""Which of two facts is the later: by revision, by date and time of day, and then by arrival."""

from datetime import datetime, timedelta

from assistant.answers import Fact
from assistant.dates import DAY_LENGTH, moment

SAME_NEWS_CYCLE = timedelta(hours=6)
SAME_BATCH = timedelta(hours=1)  # within which order may be only that of files, or of polls
AT_ONCE = timedelta()
UNDATED = "0001-01-02"


def is_later(fact: Fact, other: Fact) -> bool:
    """Clearly later: a revision, another day's report, or the same outlet's next."""
    revises, is_revised = "" != fact.revises == other.article, "" != other.revises == fact.article
    if revises != is_revised:  # both, where a version has been put back
        return revises
    own, theirs, by_arrival = _moments(fact, other)
    if fact.outlet == other.outlet:
        return own - theirs > (SAME_BATCH if by_arrival and not fact.revises else AT_ONCE)
    return own.date() > theirs.date() and own - theirs >= SAME_NEWS_CYCLE


def is_perhaps_later(fact: Fact, other: Fact) -> bool:
    """Enough for a count to have grown, though not for one estimate to replace another."""
    own, theirs, _ = _moments(fact, other)
    came_next = own - theirs > (AT_ONCE if fact.outlet == other.outlet else SAME_BATCH)
    return is_later(fact, other) or (came_next and not is_later(other, fact))


def chronology(fact: Fact) -> tuple[datetime, bool, str]:
    """A key to sort by."""
    return moment(fact.date or UNDATED), bool(fact.revises), fact.arrived


def _moments(fact: Fact, other: Fact) -> tuple[datetime, datetime, bool]:
    """An undated note may be of any age, so its arrival says nothing beside a dated report."""
    if fact.date and other.date:
        reach = DAY_LENGTH if DAY_LENGTH in (len(fact.date), len(other.date)) else None
        if (own := moment(fact.date[:reach])) != (theirs := moment(other.date[:reach])):
            return own, theirs, False
    is_known = fact.arrived and other.arrived and bool(fact.date) == bool(other.date)
    own, theirs = (moment(one.arrived if is_known else UNDATED) for one in (fact, other))
    return own, theirs, True
