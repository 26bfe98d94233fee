"""Small phrases, and the cleaning of other people's text."""

import re
from datetime import datetime, time

from server.wire.answers import Earlier, Source

TERMINAL_SEQUENCES = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)"
CONTROL_CODES = r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"


def inert(text: str) -> str:
    """Without anything that a terminal would obey."""
    return re.sub(f"{TERMINAL_SEQUENCES}|{CONTROL_CODES}", "", text)


def one_line(text: str) -> str:
    return " ".join(inert(text).split())


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, (one_line(part or "") for part in parts)))


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def day(date: str | None) -> str:
    """With its weekday, so that an article's "on Tuesday" can be placed."""
    if not date:
        return "undated"
    when = datetime.fromisoformat(date)
    return f"{when:%a} {when.day} {when:%b %Y}"


def days(first: str | None, last: str | None) -> str:
    if not first or not last or first[:10] == last[:10]:
        return day(first or last)
    start, end = datetime.fromisoformat(first), datetime.fromisoformat(last)
    month = "" if first[:7] == last[:7] else f" {start:%b}"
    year = "" if start.year == end.year else f" {start.year}"
    return f"{start.day}{month}{year} – {end.day} {end:%b %Y}"


def local_time(date: str) -> str:
    when = datetime.fromisoformat(date).astimezone()
    return f"{when.day} {when:%b %Y %H:%M}"


def day_or_time(date: str) -> str:
    """Midnight stands for its whole day."""
    when = datetime.fromisoformat(date)
    if when.time() == time.min:
        return day(date)
    local = when.astimezone()
    return day(local.isoformat()) if local.time() == time.min else local_time(date)


def reference(source: Source) -> str:
    outlet = source.outlet or _host(source.url)
    return dotted(
        outlet,
        f"p. {source.page}" if source.page else None,
        day(source.date),
        "headline only" if source.headline else None,
        source.title if source.title or outlet else f"article {source.article}",
    )


def quoted(earlier: Earlier) -> str:
    return f"{one_line(earlier.text)} ({dotted(earlier.outlet, day(earlier.date))})"


def is_web_address(url: str) -> bool:
    """Whether it is safe to link or open: an article's `url` may say `javascript:` or `file:`."""
    return url.lower().startswith(("http://", "https://"))


def _host(url: str) -> str:
    found = re.match(r"https?://(?:[^/@]*@)?(?:www\.)?([^/:?#]+)", url)
    return found[1] if found else ""
