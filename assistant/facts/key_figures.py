"""The series that a story's reports lead with."""

from collections.abc import Sequence

import numpy as np

from assistant.answers import Fact
from assistant.facts.figures import Figure
from assistant.facts.mentions import Mention
from assistant.facts.record import Record
from assistant.facts.series import Series
from assistant.models.network import Floats

ALIKE_FROM = 0.5  # cosine
UNCHANGED_SHARE = 0.5  # what a mention of the same value counts for, beside one of another
SHARED_FROM = 0.4

Members = dict[tuple[Fact, Figure], Mention]


def key_series(record: Record, leading: Sequence[Mention], tries: int, most: int) -> list[Series]:
    """The most told first. Each grows from the `leading` mention that most others are like."""
    if not leading:
        return []
    support, left = _support(leading), np.ones(len(leading), bool)
    _, reports = np.unique(
        [f"{m.fact.article} {m.fact.date}" for m in leading], return_inverse=True
    )
    found: list[Members] = []
    for _ in range(tries):
        by_report = np.zeros((reports.max() + 1, len(leading)))
        np.maximum.at(by_report, reports[left], support[left])
        if not (scores := by_report.sum(axis=0) * left).any():
            break
        series = record.series(leading[int(scores.argmax())], most)
        own = {(mention.fact, mention.figure): mention for mention in series.mentions}
        left &= [(mention.fact, mention.figure) not in own for mention in leading]
        _file(own, found)
    return [Series.of(own.values()) for own in found]


def _file(own: Members, found: list[Members]) -> None:
    """A figure is of one series. Two that have much in common are one, in other words."""
    for earlier in found:
        if len(own.keys() & earlier.keys()) >= SHARED_FROM * len(own):
            earlier |= own
            return
        own = {key: mention for key, mention in own.items() if key not in earlier}
    found.append(own)


def _support(mentions: Sequence[Mention]) -> Floats:
    vectors = np.stack([mention.vector for mention in mentions])
    cosines = (vectors @ vectors.T).round(3)
    units = np.array([mention.figure.unit for mention in mentions])
    amounts = np.array([mention.figure.amount for mention in mentions])
    weights = np.where(amounts[:, None] == amounts, UNCHANGED_SHARE, 1) * (units[:, None] == units)
    return np.asarray(cosines * (cosines >= ALIKE_FROM) * weights)
