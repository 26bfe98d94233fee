"""Each key figure's history, under a label in its sources' words."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from assistant.dossier.tellings import line_at, stands_alone
from assistant.dossiers import KeyFigure, Value
from assistant.facts import series as facts
from assistant.facts.figures import COUNT
from assistant.facts.mentions import Mention, telling_words
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.standing import row_of

MOST = 4
FEWEST_TELLINGS = 3  # of a figure that has not changed
SECOND_WORD_FROM = 0.5  # of the first one's weight


def key_figures(pool: Pool, found: Sequence[facts.Series]) -> tuple[KeyFigure, ...]:
    """Those that have changed come first."""
    figures: dict[str, KeyFigure] = {}
    for series in sorted(found, key=lambda series: len(series.values) == 1):
        if len(series.values) > 1 or len(series.mentions) >= FEWEST_TELLINGS:
            label, values = _label(series), tuple(_history(pool, series))
            figures.setdefault(label, KeyFigure(label, series.current.figure.value, values))
    return tuple(figures.values())[:MOST]


def best_telling(pool: Pool, value: facts.Value) -> int:
    """The first that stands alone, of those on its first day."""
    day = (value.first.fact.date or "")[:10]
    rows = [row_of(m.fact) for m in value.tellings if (m.fact.date or "")[:10] == day]
    return next((row for row in rows if stands_alone(pool, row)), rows[0])


def _history(pool: Pool, series: facts.Series) -> Iterator[Value]:
    """In the unit of the current value, and without the reports that only lagged."""
    kept: list[facts.Value] = []
    for value in series.values:
        if value in series.standing or not any(earlier.outdates(value) for earlier in kept):
            kept.append(value)
    for at, value in enumerate(kept):
        has_rival = any(not value.outdates(earlier) for earlier in kept[:at][-1:])
        is_disputed = len(series.standing) > 1 if value in series.standing else has_rival
        amount = float(f"{value.figure.amount / series.current.figure.size:.12g}")
        yield Value(amount, line_at(pool, best_telling(pool, value)), is_disputed)


def _label(series: facts.Series) -> str:
    """The word or two that most make its mentions alike, after the unit if it has one."""
    centre = np.mean([mention.vector for mention in series.mentions], axis=0)
    words = [telling_words(mention, centre) for mention in series.mentions]
    weights: Counter[str] = sum(map(Counter, words), Counter())
    if not weights:
        return _unit(series.current.first)
    [(best, weight)] = weights.most_common(1)
    wordings = (own for own in words if best in own)
    fullest = max(wordings, key=lambda own: sum(sorted(weights[word] for word in own)[-2:]))
    two = sorted(fullest, key=weights.__getitem__)[-2:]
    label = [word for word in fullest if word in two and weights[word] >= SECOND_WORD_FROM * weight]
    return " ".join(dict.fromkeys([_unit(series.current.first), *label])).strip()


def _unit(mention: Mention) -> str:
    """As it is written."""
    if mention.figure.unit == COUNT:
        return ""
    (start, end), text = mention.figure.span, mention.fact.text
    sign = text[:start].strip()[-1:]
    return (
        sign
        if sign in tuple("$€£¥₹")
        else next(iter(text[end:].strip("- ").split()), "").strip(".,;")
    )
