"""How text is shown, alike in a terminal, in Markdown and in the story browser."""

import re
from datetime import datetime

from server.wire.answers import Answer

TERMINAL_SEQUENCES = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)"
CONTROL_CODES = r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
STATUS_NOTICES = {"no_match": "Nothing matches that.", "nothing_new": "Nothing new."}


def inert(text: str) -> str:
    """Without anything that a terminal would obey."""
    return re.sub(f"{TERMINAL_SEQUENCES}|{CONTROL_CODES}", "", text)


def one_line(text: str) -> str:
    return " ".join(inert(text).split())


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def spelt_day(when: datetime) -> str:
    return f"{when.day} {when:%b %Y}"


def with_weekday(when: datetime) -> str:
    """So that an article's "on Tuesday" can be placed."""
    return f"{when:%a} {spelt_day(when)}"


def is_web_address(url: str) -> bool:
    """Whether it is safe to link or open: an article's `url` may say `javascript:` or `file:`."""
    return url.lower().startswith(("http://", "https://"))


def notice_of(answer: Answer) -> str:
    """A summary comes with no notice, and an empty one must still say why it is empty."""
    return one_line(answer.notice) or STATUS_NOTICES.get(answer.status, "")
