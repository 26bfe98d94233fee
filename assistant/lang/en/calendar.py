"""The English names of days and months."""

import re

from assistant.lang.lists import any_of

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTH_NAMES = """
    january february march april may june july august september october november december
""".split()
SHORT_MONTHS = [name[:3] for name in MONTH_NAMES]
# Each way to write a month, with its number.
MONTHS = {
    name: number for names in (MONTH_NAMES, SHORT_MONTHS) for number, name in enumerate(names, 1)
} | {"sept": 9}
DAYS_AHEAD = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}
TIMES_OF_DAY = frozenset(("morning", "afternoon", "evening", "night"))
TIME_UNITS = ("minute", "hour", "day", "week", "month", "year")

WEEKDAY = any_of(WEEKDAYS)
MONTH = rf"(?i:{any_of(MONTHS)})\.?"
TIME_UNIT = any_of(TIME_UNITS)
YEAR = r"(?:19|20)\d\d"
IN_A_YEAR = re.compile(r"\b[Ii]n (?:[A-Z][a-z]+ )?([12]\d{3})\b")
YEAR_OF_EVENT = re.compile(r"\b(?i:in|since|until|by) (?:[A-Z][a-z]+ )?([12]\d{3})\b")
