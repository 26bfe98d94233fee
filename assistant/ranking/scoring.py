"""A score for every story of a period, and a closer look at the best."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from math import log
from statistics import fmean

import numpy as np

from assistant.library import Head, Library, Scope
from assistant.models.network import Floats
from assistant.ranking.interests import Interests, like_asked, like_dismissed
from assistant.ranking.signals import Weights, ages, recurrences, relative_lengths
from assistant.stories.importance import appraise, importance, vectors_of

WEIGHTS = Weights()
TELLING_ARTICLES = 3  # a story's best, by which it is known
NOTICE_BELOW, DOUBTFUL_BELOW = 0.4, 0.55  # the chance of being news
BEYOND_DOUBT = 0.5  # score
STEP = 10  # more than any score
RECURS_ON_DAYS = 3
RECURRING_BELOW = 0.28  # importance


@dataclass(frozen=True, slots=True)
class Scored:
    heads: list[Head]  # the worthiest first
    worth: list[float]
    score: float
    is_news: float  # a chance
    is_wanted: bool  # whatever it is

    @property
    def is_notice(self) -> bool:
        return self.is_news < NOTICE_BELOW and not self.is_wanted

    @property
    def is_doubtful(self) -> bool:
        return self.is_news < DOUBTFUL_BELOW and self.score < BEYOND_DOUBT and not self.is_wanted

    @property
    def standing(self) -> float:
        """Its score, but that the doubtful come after all other news, and the notices last."""
        return self.score - STEP * (self.is_doubtful + 2 * self.is_notice)


def score_stories(
    heads: Sequence[Head], interests: Interests, followed: Container[str], by_age: bool
) -> list[Scored]:
    """The best first, and the notices last."""
    found = appraise(heads)
    worths = _worths(heads, found.importance, interests, by_age)
    members = defaultdict(list)
    for at in np.argsort(-worths, kind="stable").tolist():
        members[heads[at].story].append(at)
    worth, is_news, stories = worths.tolist(), found.is_news.tolist(), []
    for id, places in members.items():
        own = [heads[at] for at in places]
        score = worth[places[0]] + WEIGHTS.followed * (id in followed)
        score += WEIGHTS.reports * log(len({head.report for head in own}))
        score += WEIGHTS.outlets * log(len({head.outlet for head in own}))
        chance = max(is_news[places[0]], fmean(is_news[at] for at in places[:TELLING_ARTICLES]))
        stories.append(Scored(own, [worth[at] for at in places], score, chance, id in followed))
    return sorted(stories, key=lambda story: -story.standing)


def look_closer(
    library: Library, scope: Scope, stories: Sequence[Scored], interests: Interests
) -> list[Scored]:
    """With what takes a comparison: their burst against the usual, and the user's taste."""
    leads = [story.heads[0] for story in stories]
    vectors, (days, usual) = vectors_of(leads), recurrences(library, scope, leads)
    gains = WEIGHTS.usual * np.log1p(usual)
    gains += WEIGHTS.like_asked * like_asked(library, interests, vectors)
    gains += WEIGHTS.like_dismissed * like_dismissed(library, interests, scope, vectors)
    # Whatever the model makes of it, a slight item that comes day after day is a notice.
    recurs = (days >= RECURS_ON_DAYS) & (importance(leads) < RECURRING_BELOW)
    return [
        replace(story, score=story.score + gain, is_news=0 if is_routine else story.is_news)
        for story, gain, is_routine in zip(stories, gains.tolist(), recurs, strict=True)
    ]


def _worths(heads: Sequence[Head], importance: Floats, user: Interests, by_age: bool) -> Floats:
    ids = {head.id for head in heads}
    is_copy = np.array([head.report not in ids and head.story in user.heard for head in heads])
    is_leftover = [head.arrived <= user.briefed for head in heads]
    staleness = by_age * ages(heads) * np.where(is_leftover, WEIGHTS.leftover_age, WEIGHTS.age)
    own = WEIGHTS.text * importance + WEIGHTS.length * relative_lengths(heads)
    return np.asarray(own + staleness + WEIGHTS.copy * is_copy)
