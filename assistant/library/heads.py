"""What the ranking of stories reads of every article in a period."""

from typing import NamedTuple

from assistant.library.catalog import NEWEST_FIRST
from assistant.library.database import Library
from assistant.library.filters import filtered
from assistant.library.scope import Scope
from assistant.stories.profiles import LEAD_TERMS, TERM


class Head(NamedTuple):
    id: str
    story: str
    report: str
    outlet: str
    dated: str
    arrived: str
    length: int  # in terms
    title: int  # this and the next two as in its `Profile`
    terms: bytes  # of the title and the lead only
    vector: bytes


def list_heads(library: Library, scope: Scope, limit: int = -1) -> list[Head]:
    """The newest first."""
    with filtered(library, scope) as chosen:
        rows = chosen.execute(
            "SELECT id, story, report, outlet, dated, arrived, "
            f"length(terms) / {TERM.itemsize}, title_terms, "
            f"substr(terms, 1, {TERM.itemsize} * (title_terms + {LEAD_TERMS})), vector FROM "
            "(SELECT a.number, a.id, a.story, a.report, a.outlet, a.dated, a.arrived "
            f"FROM {chosen.rows()} ORDER BY {NEWEST_FIRST} LIMIT :limit) a "
            f"CROSS JOIN profiles USING (number) ORDER BY {NEWEST_FIRST}",
            limit=limit,
        )
        return list(map(Head._make, rows))
