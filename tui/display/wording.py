"""Small phrases: dates, and where a sentence comes from."""

import re
from datetime import datetime, time

from server.wire.answers import Earlier, Source
from server.wire.citations import place_of
from server.wire.memory import CheckedWatch, Forgotten
from server.wire.text import counted, one_line, spelt_day, with_weekday


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, (one_line(part or "") for part in parts)))


def only(outlets: list[str]) -> str:
    return f"only {', '.join(outlets)}" if outlets else ""


def day(date: str | None) -> str:
    return with_weekday(datetime.fromisoformat(date)) if date else "undated"


def days(first: str | None, last: str | None) -> str:
    if not first or not last or first[:10] == last[:10]:
        return day(first or last)
    start, end = datetime.fromisoformat(first), datetime.fromisoformat(last)
    month = "" if first[:7] == last[:7] else f" {start:%b}"
    year = "" if start.year == end.year else f" {start.year}"
    return f"{start.day}{month}{year} – {spelt_day(end)}"


def local_time(date: str) -> str:
    when = datetime.fromisoformat(date).astimezone()
    return f"{spelt_day(when)} {when:%H:%M}"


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
        *place_of(source),
        day(source.date),
        "headline only" if source.headline else None,
        source.title if source.title or outlet else f"article {source.article}",
    )


def quoted(earlier: Earlier) -> str:
    return f"{one_line(earlier.text)} ({dotted(earlier.outlet, day(earlier.date))})"


def _host(url: str) -> str:
    found = re.match(r"https?://(?:[^/@]*@)?(?:www\.)?([^/:?#]+)", url)
    return found[1] if found else ""


def erased_turns(forgotten: Forgotten) -> list[str]:
    return [
        dotted(local_time(turn.asked), one_line(turn.query), "briefing" * turn.is_briefing)
        for turn in forgotten.turns
    ]


def matches(watch: CheckedWatch) -> list[str]:
    """What a watch would have matched lately."""
    among = f"the latest week's {counted(watch.checked, 'article')}"
    if watch.matches:
        listed = (f"  {dotted(day(found.date), found.title)}" for found in watch.matches)
        return [f"It matches {counted(watch.stories, 'story', 'stories')} in {among}:", *listed]
    nearest = [f"The nearest miss: {one_line(watch.nearest.title)}"] if watch.nearest else []
    return [f"It matches none of {among}.", *nearest] if watch.checked else []
