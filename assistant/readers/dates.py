"""Dates as people and programs write them, as ISO 8601. An ambiguous one is never guessed."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from typing import Any

from assistant.errors import BadInputError

LANGUAGES = ["en", "de", "fr", "es", "pt", "it", "nl", "sv", "da", "pl", "cs", "tr", "ru", "zh"]
OTHER_FORMATS = ["%a %b %d %H:%M:%S %z %Y", "%Y%m%d%H%M%S"]
SPREADSHEET_EPOCH = datetime(1899, 12, 30)
LONGEST = 80

NO_DAY = re.compile(
    r"|-+|\?+|0|n\.d\.|unknown|undated|0000-00-00.*"
    r"|\d{4}(-\d\d)?|[a-z]{3,9}\.? \d{4}",
    re.IGNORECASE,
)
YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?) ?([./-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?!\d)")
# IST is India, Ireland or Israel; the others do not say whether it is summer.
VAGUE_ZONE = re.compile(r"\b(IST|[ECMP]T)\b")


class AmbiguousDateError(BadInputError):
    pass


def parse_date(written: str, order: str = "") -> str | None:
    """None where no day is given. `order` is "dmy" or "mdy", for dates such as 01/02/2024."""
    written = " ".join(written.split()).lstrip("'")
    if NO_DAY.fullmatch(written):
        return None
    with suppress(ValueError, OverflowError):
        if len(written) <= LONGEST:
            return _counted(written) or _iso(written) or _spelled(written, order)
    raise BadInputError(f"cannot read the date “{written[:LONGEST]}”; write it as 2026-03-31")


def date_if_clear(written: str) -> str | None:
    """For sources that the user cannot mend, where an unclear date leaves the text undated."""
    try:
        return parse_date(written)
    except BadInputError:
        return None


def order_shown(written: str) -> str:
    """The order of day and month that this date proves, if it proves one."""
    match = YEAR_LAST.search(written)
    if not match or (match[2] == "-" and len(match[4]) == 2):  # 24-03-15 may lead with its year
        return ""
    if int(match[3]) > 12:
        return "mdy"
    return "dmy" if int(match[1]) > 12 or match[2] == "." else ""


def _counted(written: str) -> str | None:
    """Unix seconds or milliseconds, or a spreadsheet's count of days."""
    if match := re.fullmatch(r"(\d{9,10})(\d{3})?(\.\d+)?", written):
        return datetime.fromtimestamp(int(match[1]), UTC).isoformat()
    if re.fullmatch(r"[2-6]\d{4}([.,]\d+)?", written):
        days = float(written.replace(",", "."))
        when = SPREADSHEET_EPOCH + timedelta(seconds=round(days * 86_400))
        return _text(when, timed=not days.is_integer())
    return None


def _iso(written: str) -> str | None:
    with suppress(ValueError):
        if not re.fullmatch(r"\d{9,}", written):
            return _text(datetime.fromisoformat(written), timed=len(written) > len("2026-03-31"))
    return None


@lru_cache(maxsize=1024)
def _spelled(written: str, order: str) -> str:
    if re.match(r"\d{4}[./-](1[3-9]|[2-9]\d)", written):  # dateparser would swap month and day
        raise ValueError(written)
    if match := YEAR_LAST.search(written):
        order = order_shown(written) or order or ("dmy" if int(match[1]) == int(match[3]) else "")
        if not order:
            raise AmbiguousDateError(
                f"the date “{written}” can be read in two ways; "
                "add --date-order dmy or --date-order mdy, or write it as 2026-03-31"
            )
    found = _parser(order if match else "").get_date_data(written, OTHER_FORMATS)
    if found.date_obj is None:
        raise ValueError(written)
    timed = ":" in written or written.isdigit() or found.period == "time"
    return _text(found.date_obj, timed=timed and not VAGUE_ZONE.search(written))


def _text(when: datetime, timed: bool) -> str:
    if not 1000 < when.year < 9999:  # placeholders, which overflow when moved between zones
        raise ValueError(when)
    return when.isoformat(timespec="seconds") if timed else when.date().isoformat()


@cache
def _parser(order: str) -> Any:
    from dateparser.date import DateDataParser

    settings: Any = {
        "STRICT_PARSING": True,
        "PARSERS": ["custom-formats", "absolute-time"],
        "RETURN_TIME_AS_PERIOD": True,
        "DATE_ORDER": order.upper() or "MDY",
    }
    return DateDataParser(LANGUAGES, use_given_order=True, settings=settings)
