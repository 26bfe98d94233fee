"""The series that a story's reports lead with."""

from collections.abc import Iterator, Sequence

import numpy as np

from assistant.facts.mentions import Mention
from assistant.facts.record import Record
from assistant.facts.series import Series
from assistant.models.network import Floats

ALIKE_FROM = 0.5  # cosine
UNCHANGED_SHARE = 0.5  # what a mention of the same value counts for, beside one of another


def key_series(
    record: Record, leading: Sequence[Mention], tries: int, most: int
) -> Iterator[Series]:
    """The most told first. Each grows from the `leading` mention that most others are like."""
    if not leading:
        return
    support, left = _support(leading), np.ones(len(leading), bool)
    _, reports = np.unique(
        [f"{m.fact.article} {m.fact.date}" for m in leading], return_inverse=True
    )
    found: set[tuple[str, tuple[int, int]]] = set()
    for _ in range(tries):
        by_report = np.zeros((reports.max() + 1, len(leading)))
        np.maximum.at(by_report, reports[left], support[left])
        scores = by_report.sum(axis=0) * left
        if not scores.any():
            return
        series = record.series(seed := leading[int(scores.argmax())], most)
        own = {(m.fact.text, m.figure.span) for m in series.mentions}
        if 2 * len(own & found) < len(own):
            yield series
        found |= own
        left &= [m is not seed and (m.fact.text, m.figure.span) not in found for m in leading]


def _support(mentions: Sequence[Mention]) -> Floats:
    vectors = np.stack([mention.vector for mention in mentions])
    cosines = (vectors @ vectors.T).round(3)
    units = np.array([mention.figure.unit for mention in mentions])
    amounts = np.array([mention.figure.amount for mention in mentions])
    weights = np.where(amounts[:, None] == amounts, UNCHANGED_SHARE, 1) * (units[:, None] == units)
    return np.asarray(cosines * (cosines >= ALIKE_FROM) * weights)
