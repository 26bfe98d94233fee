"""Headings and tables for an article that was stored before they were kept."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace

from assistant.articles import Filing
from assistant.lang.documents import analyze
from assistant.library.database import Connection
from assistant.library.offers import Offer
from assistant.library.texts import as_json, from_json
from assistant.models.encoder import Encoder
from assistant.sections.roles import is_long_report
from assistant.structure import Span

STORED = """SELECT number, article FROM articles JOIN texts USING (number)
    WHERE id = ? AND content = ? AND state = 'live'"""


def supply(db: Connection, id: str, offer: Offer, encoder: Encoder) -> None:
    """From the same words, added again. The text stays, since turns and read marks cite it."""
    given = offer.article
    found = (given.headings or given.tables) and db.execute(STORED, (id, offer.content)).fetchone()
    if not found or (held := from_json(found[1])).headings or held.tables:
        return
    move = _mover(given.text, held.text)
    headings = tuple(heading.moved(move) for heading in given.headings)
    whole = replace(held, headings=headings, tables=tuple(t.moved(move) for t in given.tables))
    if not whole.excess:
        is_long = is_long_report(analyze(whole, Filing(id)), encoder)
        db.execute("UPDATE texts SET article = ? WHERE number = ?", (as_json(whole), found[0]))
        db.execute("UPDATE articles SET is_long = ? WHERE number = ?", (is_long, found[0]))


def _mover(text: str, other: str) -> Callable[[Span], Span]:
    """From places in one text to those in another, which differs only in its spacing."""
    own, theirs = ([word.span() for word in re.finditer(r"\S+", t)] for t in (text, other))
    starts = [start for start, _ in own]

    def moved(offset: int) -> int:
        at = max(0, bisect_right(starts, offset) - 1)
        start, end = theirs[at]
        return max(start, min(end, start + offset - starts[at]))

    return lambda span: (moved(span[0]), moved(span[1])) if span[0] < span[1] else span
