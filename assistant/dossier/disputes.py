"""Where the sources still differ: on a figure, or because one denies what another reports."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise

from assistant.dates import days_between
from assistant.dossier.figures import best_telling
from assistant.dossier.tellings import Tellings, line_at
from assistant.dossiers import Dispute
from assistant.facts.series import Series
from assistant.facts.states import Bearing
from assistant.summarizer.leaning import stands_alone
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.standing import Standing, row_of

MOST, MOST_DAYS = 5, 14
LATEST_READ, DENIALS_READ = 20, 60


def open_disputes(
    standing: Standing, series: Sequence[Series], facts: Sequence[Tellings]
) -> tuple[Dispute, ...]:
    pool = standing.pool
    figures = (pairwise(best_telling(pool, value) for value in one.standing) for one in series)
    pairs = islice(chain(*figures, _on_states(standing, facts)), MOST)
    return tuple(Dispute((line_at(pool, a), line_at(pool, b))) for a, b in dict.fromkeys(pairs))


def _on_states(standing: Standing, facts: Sequence[Tellings]) -> Iterator[tuple[int, int]]:
    """The latest first, each fact once, and none that events have since settled."""
    pool, record = standing.pool, standing.record
    fact_of = {row: fact.rows[0] for fact in facts for row in fact.rows}
    rows = [fact.rows[0] for fact in reversed(facts) if stands_alone(pool, fact.rows[0])]
    denials = [row for row in rows if record.read(pool.fact(row)).claim.denials]
    used: set[int] = set()
    for row in dict.fromkeys([*denials[:DENIALS_READ], *rows[:LATEST_READ]]):
        for change in record.state_changes(record.read(pool.fact(row))):
            other = row_of(change.other)
            sides = {row, fact_of.get(other, other)}
            is_fresh = (
                change.bearing is Bearing.DISPUTES
                and _are_of_a_time(pool, row, other)
                and used.isdisjoint(sides)
            )
            if is_fresh and stands_alone(pool, other) and not any(map(standing.successor, sides)):
                used |= sides
                yield min(row, other), max(row, other)


def _are_of_a_time(pool: Pool, row: int, other: int) -> bool:
    return (days_between(pool.document(row).date, pool.document(other).date) or 0) <= MOST_DAYS
