"""Each key figure's history."""

from collections.abc import Iterator, Sequence

from assistant.dossier.labels import label_of
from assistant.dossier.tellings import line_at
from assistant.dossiers import KeyFigure, Value
from assistant.facts import series as facts
from assistant.facts.claims import SMALL_COUNT
from assistant.facts.figures import COUNT, DURATION
from assistant.summarizer.leaning import stands_alone
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.standing import row_of

MOST = 4
FEWEST_TELLINGS = 3  # of a figure that has not changed


def key_figures(pool: Pool, found: Sequence[facts.Series]) -> tuple[KeyFigure, ...]:
    """Those that have changed come first."""
    figures: dict[str, KeyFigure] = {}
    for series in sorted(found, key=lambda series: len(series.values) == 1):
        if _is_notable(series, len(pool.documents)):
            label, values = label_of(series), tuple(_history(pool, series))
            figures.setdefault(label, KeyFigure(label, series.current.figure.value, values))
    return tuple(figures.values())[:MOST]


def best_telling(pool: Pool, value: facts.Value) -> int:
    """The first that stands alone, of those on its first day."""
    day = (value.first.fact.date or "")[:10]
    rows = [row_of(m.fact) for m in value.tellings if (m.fact.date or "")[:10] == day]
    return next((row for row in rows if stands_alone(pool, row)), rows[0])


def _is_notable(series: facts.Series, reports: int) -> bool:
    """Among many reports, two or three figures are alike by chance; lengths of time most of all."""
    figure, tellings = series.current.figure, len(series.mentions)
    fewest = min(2 + reports // 12, 5) * (2 if figure.unit == DURATION else 1)
    if len(series.values) > 1:
        return tellings >= fewest
    is_small = figure.unit == COUNT and figure.value <= SMALL_COUNT
    return tellings >= max(fewest, FEWEST_TELLINGS) and not is_small


def _history(pool: Pool, series: facts.Series) -> Iterator[Value]:
    """In the unit of the current value, and without the reports that only lagged."""
    kept: list[facts.Value] = []
    for value in series.values:
        if value in series.standing or not any(_lags(value, one, series) for one in kept[-1:]):
            kept.append(value)
    for at, value in enumerate(kept):
        has_rival = any(not value.outdates(earlier) for earlier in kept[:at][-1:])
        is_disputed = len(series.standing) > 1 if value in series.standing else has_rival
        amount = float(f"{value.figure.amount / series.current.figure.size:.12g}")
        yield Value(amount, line_at(pool, best_telling(pool, value)), is_disputed)


def _lags(value: facts.Value, before: facts.Value, series: facts.Series) -> bool:
    """As a count does that is below the one before it, if the count went on to rise."""
    is_dip = value.figure.amount <= before.figure.amount <= series.current.figure.amount
    return before.outdates(value) or (is_dip and value.figure.unit == COUNT)
