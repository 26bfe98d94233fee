"""The period that a question names, as in "since Monday" or "in the last three days"."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from dateutil import parser
from dateutil.relativedelta import relativedelta

from assistant.errors import BadInputError
from assistant.lang.en.calendar import MONTH, TIME_UNIT, WEEKDAY, YEAR
from sessions.conversation.phrases import NUMBERS

SECOND = timedelta(seconds=1)
COUNTS = {"a": 1, "an": 1, "couple of": 2, "few": 3, **NUMBERS}
UNITS = {unit[0]: unit + "s" for unit in ("hour", "day", "week", "year")}
COUNT = rf"\d{{1,3}}|{'|'.join(COUNTS)}"
DAY = r"\d\d?(?:st|nd|rd|th)?"
TIME = r"(?:\d\d?:\d\d(?: ?[ap]m)?|\d\d? ?[ap]m|noon|midnight)"
RECENT = rf"today|yesterday|last night|overnight|this (?:morning|afternoon|evening|{TIME_UNIT})"
SPAN = rf"(?:the )?(?:last|past) (?:(?:{COUNT}) )?{TIME_UNIT}s?"
DATE = (
    rf"{YEAR}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.]*(?:Z|[+-]\d\d:?\d\d)?)?"
    rf"|(?:last )?{WEEKDAY}(?: (?:morning|afternoon|evening|night))?"
    rf"|(?:the )?{DAY} (?:of )?{MONTH}(?:,? {YEAR})?|{MONTH}(?: {DAY})?(?:,? {YEAR})?|{YEAR}"
)
WHEN = rf"(?:{RECENT}|{SPAN}|(?:{COUNT}) {TIME_UNIT}s? ago|{DATE}|{TIME})"
END = r"(?=[,?!.]*$|,? (?:on|about|in|with|regarding)\b|[,:] )"
ALONE = r"(?:the |my )?(day|week|month)(?:ly|end)?"
NAMED = (
    rf"\b(?:between|from) (?P<first>{WHEN}) (?:and|to|until) (?P<last>{WHEN}){END}",
    rf"\b(?:since|after) (?P<first>{WHEN}){END}",
    rf"\bbefore (?P<before>{WHEN}){END}",
    # "USA Today" and "the last days of Kabul" are topics.
    rf"\b(?:(?:in|over|during|for|from|within|of) )?(?P<during>(?-i:{RECENT})|{SPAN}){END}",
    rf"^(?P<during>{RECENT})(?:'s\b|(?=[,?!.]*$))",
    r"\b(?P<during>today|yesterday|this week)'s(?= (?:news|headlines|top|updates?)\b)",
    # In "elections in May" the date belongs to the event, not to the reports of it.
    rf"(?P<kept>^what happened\b.*?|\bnews) (?:on|in|during|from) (?P<during>{DATE}){END}",
)


@dataclass(frozen=True, slots=True)
class Period:
    since: str | None = None
    until: str | None = None


ANY_TIME = Period()


def take_period(text: str, now: datetime) -> tuple[str, Period]:
    """The text without the period that it names, and that period."""
    for pattern in NAMED:
        if found := re.search(pattern, text, re.IGNORECASE):
            try:
                period = _period(found.groupdict(), now)
            except ValueError:  # "since 31 February"
                continue
            kept = found.groupdict().get("kept", "")
            return " ".join(f"{text[: found.start()]}{kept} {text[found.end() :]}".split()), period
    return text, ANY_TIME


def named_alone(subject: str, now: datetime) -> Period | None:
    """ "The week", as a whole subject, is the last seven days."""
    unit = re.fullmatch(ALONE, subject, re.IGNORECASE | re.ASCII)
    return Period(start_of(f"1 {unit[1].lower()}", now)) if unit else None


def coming(text: str, now: datetime) -> Period:
    """The days to come that it names, if any. Its ends are dates."""
    today = now.date()
    monday, first = today + timedelta(7 - today.weekday()), today.replace(day=1)
    named = {
        "today": (today, today),
        "tomorrow": (today + timedelta(1),) * 2,
        "weekend": (monday - timedelta(2), monday - timedelta(1)),
        "next week": (monday, monday + timedelta(6)),
        "next month": (first + relativedelta(months=1), first + relativedelta(months=2, days=-1)),
        "month": (today, today + relativedelta(months=1)),
        "week|days": (today, today + timedelta(7)),
    }
    spans = (span for words, span in named.items() if re.search(rf"(?i)\b(?:{words})\b", text))
    return next((Period(*map(str, span)) for span in spans), ANY_TIME)


def start_of(text: str, now: datetime) -> str:
    """For an option that holds nothing else: a date, "yesterday", "3 days" or "12h"."""
    when = text.strip().removeprefix("since ")
    if span := re.fullmatch(rf"(\d{{1,3}}) ?({TIME_UNIT}|[hdwy])s?", when):
        when = f"last {span[1]} {UNITS.get(span[2], span[2])}"
    _, period = take_period(f"since {when}", now)
    if not period.since:
        raise BadInputError(
            f"“{text}” is not a date or a period. Try 2026-03-03, Monday, yesterday or 12h."
        )
    return period.since


def _period(named: dict[str, str], now: datetime) -> Period:
    if before := named.get("before"):
        return Period(until=_iso(_bounds(before, now)[0] - SECOND))
    start, end = _bounds(named.get("first") or named["during"], now)
    if last := named.get("last"):
        end = _bounds(last, now)[1]
    elif "first" in named:
        end = now
    return Period(_iso(start), _iso(end - SECOND) if end < now else None)


def _iso(when: datetime) -> str:
    return when.isoformat(timespec="seconds")


def _bounds(when: str, now: datetime) -> tuple[datetime, datetime]:
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    day = timedelta(days=1)
    named = {
        "yesterday": (today - day, today),
        "last night": (today - day / 4, now),
        "overnight": (today - day / 4, now),
        "midnight": (today, now),
        "this week": (today - today.weekday() * day, now),
        "this month": (today.replace(day=1), now),
        "this year": (today.replace(month=1, day=1), now),
    }
    words = when.lower()
    if words in named:
        return named[words]
    if re.fullmatch(RECENT, words):
        return today, now
    if span := re.search(rf"(?:\b({COUNT}) )?\b({TIME_UNIT})s?\b", words):
        count = COUNTS.get(span[1]) or int(span[1] or 1)
        return now - relativedelta(**{f"{span[2]}s": count}), now
    if weekday := re.search(WEEKDAY, words):
        days_back = (today.weekday() - parser.parserinfo().weekday(weekday[0])) % 7
        start = today - day * (days_back or 7 * words.startswith("last"))
        return start, start + day
    return _calendar_bounds(when.upper().removeprefix("THE ").replace("NOON", "12:00"), today, now)


def _calendar_bounds(when: str, today: datetime, now: datetime) -> tuple[datetime, datetime]:
    """A time or a date without a year is the latest one that has passed."""
    if re.fullmatch(TIME, when, re.IGNORECASE):
        start = parser.parse(when, default=today)
        return start - timedelta(days=start > now), now
    # What the text leaves open shows as the difference between two defaults.
    start = parser.parse(when, default=today.replace(month=1, day=1))
    last_day = parser.parse(when, default=today.replace(month=12, day=31))
    back = relativedelta(years=int(start > now and not re.search(YEAR, when)))
    return start - back, last_day - back + timedelta(days=1)
