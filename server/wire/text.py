"""How text is shown, alike in a terminal, in Markdown and in the story browser."""

import re
from collections.abc import Sequence
from datetime import datetime

from server.wire.answers import Answer

TERMINAL_SEQUENCES = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)"
CONTROL_CODES = r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
MISSES_NAMED = 3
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


def titled(parts: Sequence[Answer], numbered: bool = False) -> list[Answer]:
    """A briefing's items as they are shown: the watches with no change share one line."""
    names = [f"{n}. " * numbered + (part.title or "Untitled") for n, part in enumerate(parts, 1)]
    shown = [
        part.model_copy(update={"title": name}) for part, name in zip(parts, names, strict=True)
    ]
    quiet = [part for part in shown if part.checked is not None]
    if quiet:
        line = _no_change(quiet)
        shown[shown.index(quiet[0])] = Answer(
            status="nothing_new", text="", hidden=0, sentences=[], notice=line
        )
    return [part for part in shown if part.checked is None]


def _no_change(quiet: Sequence[Answer]) -> str:
    nearest = sorted((-part.nearest.chance, at) for at, part in enumerate(quiet) if part.nearest)
    named = {at for _, at in nearest[:MISSES_NAMED]}
    topics = (
        f"{part.title} (nearest: “{part.nearest.title}”)"
        if part.nearest and at in named
        else part.title
        for at, part in enumerate(quiet)
    )
    checked = min(part.checked or 0 for part in quiet)
    return f"No change in {counted(checked, 'unread article')} on: {' · '.join(topics)}"
