"""What speaks for a story, each in the units of an article's importance."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache

import numpy as np

from assistant.dates import DAY_LENGTH, moment, stamp
from assistant.library import Head, Library, Scope, list_heads
from assistant.models.network import Floats
from assistant.stories.importance import vectors_of

OF_ONE_TEMPLATE = 0.75  # cosine
USUAL_PERIOD, USUAL_ARTICLES = timedelta(days=8), 4000
AGES_IN_FULL = timedelta(days=4)


@dataclass(frozen=True, slots=True)
class Weights:
    """The first four are near a regression's on the grades of Reuters; the rest are set."""

    text: float = 1.0
    length: float = 0.03  # this and the next three multiply a logarithm
    reports: float = 0.12
    usual: float = -0.09
    outlets: float = 0.05
    age: float = -0.06
    leftover_age: float = -0.24
    copy: float = -0.25  # of a report in a story that was heard
    followed: float = 0.3
    like_asked: float = 0.15
    like_dismissed: float = -0.35
    like_higher: float = -0.12
    like_told: float = -0.25


def relative_lengths(heads: Sequence[Head]) -> Floats:
    """Editors give more room to what matters. But one outlet sends teasers, and another essays."""
    lengths = np.log([head.length + 10 for head in heads])
    outlets = np.unique([head.outlet for head in heads], return_inverse=True)[1]
    means = np.bincount(outlets, lengths) / np.bincount(outlets)
    return np.asarray((lengths - means[outlets]).clip(-1, 1))


def ages(heads: Sequence[Head]) -> Floats:
    """From 0, for the newest, to 1."""
    times = np.array([_seconds(head.dated) for head in heads])
    return np.asarray(((times.max() - times) / AGES_IN_FULL.total_seconds()).clip(max=1))


def recurrences(library: Library, scope: Scope, leads: Sequence[Head]) -> tuple[Floats, Floats]:
    """On how many other days each has a near-copy, and how many it has on a usual day."""
    latest = max(lead.dated for lead in leads)
    recent = Scope(scope.owners, since=stamp(moment(latest) - USUAL_PERIOD), until=latest)
    others = list_heads(library, recent, USUAL_ARTICLES)
    days, day_of = np.unique([head.dated[:DAY_LENGTH] for head in others], return_inverse=True)
    counts = np.zeros((len(leads), len(days)))
    rows, columns = np.nonzero(vectors_of(leads) @ vectors_of(others).T > OF_ONE_TEMPLATE)
    np.add.at(counts, (rows, day_of[columns]), 1)
    counts *= np.array([lead.dated[:DAY_LENGTH] for lead in leads])[:, None] != days
    return (counts > 0).sum(axis=1), counts.sum(axis=1) / max(len(days) - 1, 1)


@lru_cache(4096)
def _seconds(dated: str) -> float:
    return moment(dated).timestamp()
