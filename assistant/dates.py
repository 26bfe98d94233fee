"""Dates travel as ISO 8601 text, so that a day stays a day and a moment stays a moment."""

from datetime import UTC, datetime


def moment(date: str) -> datetime:
    """A day counts from its midnight, and a time with no zone as UTC."""
    parsed = datetime.fromisoformat(date)
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)


def stamp(when: datetime) -> str:
    """One fixed-width UTC form, so that stamps sort as text."""
    return when.astimezone(UTC).isoformat(timespec="microseconds")


def now() -> str:
    return stamp(datetime.now(UTC))
