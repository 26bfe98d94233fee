"""Dates as people and programs write them, as ISO 8601. An ambiguous one is never guessed."""

import os
import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from typing import Any

from dateutil.tz import gettz

from assistant.dates import moment
from assistant.errors import BadInputError

LANGUAGES = "en de fr es pt it nl sv da pl cs tr ru zh"
IN_OTHER_SCRIPTS = "ru zh ja ko ar fa he hi bn th uk bg el"
OTHER_FORMATS = ["%a %b %d %H:%M:%S %z %Y", "%Y%m%d%H%M%S"]
SPREADSHEET_EPOCH = datetime(1899, 12, 30)
LONGEST = 80
# The first year of each, less one.
ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "民國": 1911, "民国": 1911}
BUDDHIST_ERA = 543
# Persian and Islamic years lie before the first newspaper; Nepali and Hebrew ones far ahead.
FIRST_YEAR = 1600
YEARS_AHEAD = 40
ZERO_DAYS = ("1601-01-01", "1753-01-01", "1899-12-3", "1900-01-01")
WIDEST_ZONE = 14 * 3600  # seconds

NO_DAY = re.compile(
    r"|-+|\?+|0|n\.d\.|unknown|undated|0000-00-00.*"
    r"|\d{4}(-\d\d)?|[a-z]{3,9}\.? \d{4}",
    re.IGNORECASE,
)
YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?) ?([./-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?!\d)")
EAST_ASIAN = re.compile(
    rf"({'|'.join(ERAS)})? ?(\d{{1,4}}|元) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일](?: ?\(.\))?"
)
VAGUE_ZONE = re.compile(r"\bIST\b")  # India, Ireland or Israel
# These leave it to the day to say whether it is summer.
AMERICAN_ZONES = {"ET": "New_York", "CT": "Chicago", "MT": "Denver", "PT": "Los_Angeles"}


class AmbiguousDateError(BadInputError):
    pass


def parse_date(written: str, order: str = "") -> str | None:
    """None where no day is given. `order` is "dmy" or "mdy", for dates such as 01/02/2024."""
    written = " ".join(written.split()).lstrip("'")
    if not written.isascii():
        written = _in_western_figures(written[: 2 * LONGEST])
    if NO_DAY.fullmatch(written):
        return None
    with suppress(ValueError, OverflowError):
        if len(written) <= LONGEST:
            date = _counted(written) or _iso(written) or _spelled(written, order)
            return None if _is_unset(date) else date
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


def _is_unset(date: str) -> bool:
    """The zero of a program's clock, which it may have put into its own zone."""
    return date.startswith(ZERO_DAYS) or abs(moment(date).timestamp()) <= WIDEST_ZONE


def _in_western_figures(written: str) -> str:
    def day(found: re.Match[str]) -> str:
        year = int(found[2].replace("元", "1")) + ERAS.get(found[1], 0)
        return f"{year:04}-{found[3]:0>2}-{found[4]:0>2} "

    written = re.sub(r"\d", lambda d: str(int(d[0])), unicodedata.normalize("NFKC", written))
    return EAST_ASIAN.sub(day, written).strip()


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
    languages = IN_OTHER_SCRIPTS if re.search(r"[^\0-ɏ\W]", written) else LANGUAGES
    found = _parser(order if match else "", languages).get_date_data(written, OTHER_FORMATS)
    if found.date_obj is None:
        raise ValueError(written)
    timed = ":" in written or written.isdigit() or found.period == "time"
    when = found.date_obj
    if zone := next(filter(None, map(AMERICAN_ZONES.get, re.findall(r"\w+", written))), None):
        when = when.replace(tzinfo=gettz(f"America/{zone}"))
    return _text(when, timed=timed and not VAGUE_ZONE.search(written))


def _text(when: datetime, timed: bool) -> str:
    last_year = datetime.now(UTC).year + YEARS_AHEAD
    if 1970 <= when.year - BUDDHIST_ERA <= last_year:
        when = when.replace(year=when.year - BUDDHIST_ERA)
    if not FIRST_YEAR <= when.year <= last_year:
        raise ValueError(when)
    return when.isoformat(timespec="seconds") if timed else when.date().isoformat()


@cache
def _parser(order: str, languages: str) -> Any:
    from dateparser.date import DateDataParser

    _settle_local_zone()
    settings: Any = {
        "NORMALIZE": languages == LANGUAGES,  # without its vowel sign, Thai's March is January
        "STRICT_PARSING": True,
        "PARSERS": ["custom-formats", "absolute-time"],
        "RETURN_TIME_AS_PERIOD": True,
        "DATE_ORDER": order.upper() or "MDY",
    }
    return DateDataParser(languages.split(), use_given_order=True, settings=settings)


def _settle_local_zone() -> None:
    """dateparser asks tzlocal for the zone, to drop it again; tzlocal rejects a TZ like JST-9."""
    import tzlocal

    try:
        tzlocal.get_localzone()
    except (LookupError, ValueError):
        zone = os.environ.get("TZ")
        os.environ["TZ"] = "UTC"
        tzlocal.reload_localzone()
        os.environ["TZ"] = zone or ":/etc/localtime"
