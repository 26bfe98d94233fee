"""What each intent wants of an answer. The steps read a `Goal`, and never the intent."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from assistant.answers import Intent, Request
from assistant.models.network import Floats
from assistant.summarizer.pool.sentences import Pool

MANY_STORIES = 3  # with more, each is known by its leads alone


class ListedBy(Enum):
    """Makes the answer a list of short lines, one for each of these, in their order."""

    DAY = auto()
    SUBTOPIC = auto()


def _anything(pool: Pool, _: Request) -> Floats:
    return np.ones(len(pool), np.float32)


def _developments(pool: Pool, _: Request) -> Floats:
    other = pool.purposes[:, 2]
    return np.asarray((1 - 0.7 * other) * (1 - 0.5 * pool.quoted) * ~pool.is_background)


def _background(pool: Pool, _: Request) -> Floats:
    return np.asarray(np.sqrt(pool.past) * pool.is_background)


def _events(pool: Pool, _: Request) -> Floats:
    return np.where(pool.position == 0, 1, 0.6 * pool.purposes[:, 0] * (pool.position < 4))


def _main_points(pool: Pool, request: Request) -> Floats:
    many_stories = pool.stories.max() >= MANY_STORIES and not (request.query or request.topic)
    return np.where(pool.position == 0, 1, 0 if many_stories else 0.3 + 0.5 * pool.purposes[:, 0])


@dataclass(frozen=True)
class Goal:
    floor: float  # below this share of the best sentence's salience per word, say nothing
    prior: Callable[[Pool, Request], Floats] = _anything  # whatever a sentence says; 0 rules it out
    listed_by: ListedBy | None = None
    repeats: bool = False  # what was seen may be said again
    overtaken: bool = False  # so may a figure that a later one replaces
    details: bool = False  # what was put off comes too, and what was cut from a shown sentence
    disputes: bool = False  # no answer follows this one, so both sides must be shown at once
    one_fact: bool = False
    one_subject: bool = False  # with no question to hold it together, keep to the opening's
    words: int = 0


GOALS = {
    Intent.SUMMARY: Goal(0.17),
    Intent.MORE: Goal(0.0, details=True),
    Intent.UPDATE: Goal(0.2, _developments, disputes=True, one_subject=True),
    Intent.FACT: Goal(0.0, repeats=True, disputes=True, one_fact=True),
    Intent.BACKGROUND: Goal(0.12, _background),
    Intent.TIMELINE: Goal(0.1, _events, ListedBy.DAY, repeats=True, overtaken=True),
    Intent.OVERVIEW: Goal(0.08, _main_points, ListedBy.SUBTOPIC, repeats=True),
    Intent.RECAP: Goal(0.17, repeats=True),
}


def goal_of(request: Request) -> Goal:
    goal = GOALS[request.intent]
    return replace(goal, words=request.words, repeats=goal.repeats or request.include_seen)
