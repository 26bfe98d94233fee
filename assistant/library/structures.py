"""Headings and tables for an article that was stored before they were kept."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace

from assistant.articles import Article
from assistant.library.database import Connection
from assistant.library.texts import as_json, from_json
from assistant.structure import Span

STORED = """SELECT number, article FROM articles JOIN texts USING (number)
    WHERE id = ? AND content = ? AND state = 'live'"""


def supply(db: Connection, id: str, content: str, given: Article) -> None:
    """From the same words, added again. The text stays, since turns and read marks cite it."""
    if not (given.headings or given.tables):
        return
    for number, stored in db.execute(STORED, (id, content)).fetchall():
        held = from_json(stored)
        if not (held.headings or held.tables):
            move = _mover(given.text, held.text)
            headings = tuple(heading.moved(move) for heading in given.headings)
            tables = tuple(table.moved(move) for table in given.tables)
            if not (whole := replace(held, headings=headings, tables=tables)).excess:
                db.execute(
                    "UPDATE texts SET article = ? WHERE number = ?", (as_json(whole), number)
                )


def _mover(text: str, other: str) -> Callable[[Span], Span]:
    """From places in one text to those in another, which differs only in its spacing."""
    own, theirs = ([word.span() for word in re.finditer(r"\S+", t)] for t in (text, other))
    starts = [start for start, _ in own]

    def moved(offset: int) -> int:
        at = max(0, bisect_right(starts, offset) - 1)
        start, end = theirs[at]
        return max(start, min(end, start + offset - starts[at]))

    return lambda span: (moved(span[0]), moved(span[1])) if span[0] < span[1] else span
