"""What each kind of request wants from the sentences."""

from dataclasses import dataclass

import numpy as np

from assistant.answers import Intent, Request
from assistant.models.network import Floats
from assistant.summarizer.pool import BACKGROUND_FROM, Pool

RELEVANCE_POWER = 0.2  # retrieval has kept out what is off the topic, so its ranking counts little
MANY_STORIES = 3  # with more, each is known by its leads alone


@dataclass(frozen=True)
class Aim:
    trivia: float  # below this share of the best sentence's worth per word, say nothing
    repeats: bool = False  # what was seen may be said again
    lists: bool = False  # many short lines serve it better than a few full ones
    same_subtopic: float = 0.9  # what a sentence counts for once its subtopic has been drawn on


AIMS = {
    Intent.SUMMARY: Aim(trivia=0.17),
    Intent.MORE: Aim(trivia=0.0),
    Intent.UPDATE: Aim(trivia=0.2),
    Intent.FACT: Aim(trivia=0.0, repeats=True),
    Intent.BACKGROUND: Aim(trivia=0.12),
    Intent.TIMELINE: Aim(trivia=0.1, repeats=True, lists=True),
    Intent.OVERVIEW: Aim(trivia=0.08, repeats=True, lists=True, same_subtopic=0.0),
    Intent.RECAP: Aim(trivia=0.17, repeats=True),
}


def appeal(pool: Pool, request: Request) -> Floats:
    """How well each sentence suits the request, whatever it says; 0 rules it out."""
    new, _, other = pool.purposes.T
    is_background = pool.history > BACKGROUND_FROM
    suits = np.ones(len(pool), np.float32)
    if request.intent == Intent.UPDATE:
        suits = (1 - 0.7 * other) * (1 - 0.5 * pool.quoted) * ~is_background
    elif request.intent == Intent.BACKGROUND:
        suits = np.sqrt(pool.history) * is_background
    elif request.intent == Intent.TIMELINE:
        suits = np.where(pool.position == 0, 1, 0.6 * new * (pool.position < 4))
    elif request.intent == Intent.OVERVIEW:
        many_stories = pool.stories.max() >= MANY_STORIES and not (request.query or request.topic)
        suits = np.where(pool.position == 0, 1, 0 if many_stories else 0.3 + 0.5 * new)
    relevance = pool.relevance / pool.relevance.max()
    return np.asarray(suits * relevance[pool.article] ** RELEVANCE_POWER, np.float32)
