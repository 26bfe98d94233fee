"""How English brings in an incident: "a fire", where a follow-up has "the fire"."""

import re

ANOTHER_INCIDENT = re.compile(
    r"(?:^An?|\bin an?) (?:\w+ )?"
    r"(?:fire|blaze|shooting|stabbing|crash|collision|explosion|blast|bomb|robbery|attack)\b"
)
