"""The steps from all the articles of a period to its stories, the most important first."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

import numpy as np

from assistant.library import Head, Library, Scope, former_ids, list_heads
from assistant.ranking import scoring
from assistant.ranking.events import kinship
from assistant.ranking.interests import JUST_NOW, Interests
from assistant.ranking.scoring import DOUBTFUL_BELOW, TELLING_ARTICLES, Scored
from assistant.ranking.signals import ages
from assistant.stories.importance import appraise

SHORTLIST = 150  # stories; more than the longest briefing holds
BEST_ARTICLES, NEWEST_ARTICLES = 7, 3
RELEVANCE_FALL = 0.07  # of worth, over which an article's relevance falls by a factor of e
LEAST_RELEVANCE = 0.2
OVERTAKEN = -0.08  # for an article's age within its story: the outcome says more than the outset
LATEST_ARTICLES = 200


@dataclass(frozen=True, slots=True)
class Ranked:
    story: str
    articles: dict[str, float]  # its best and its newest, each with its relevance; the best first
    is_notice: bool
    is_doubtful: bool  # it may well be one
    besides: tuple[str, ...]  # the articles on its event that were told under another story


@dataclass(frozen=True, slots=True)
class Ranking:
    best: tuple[Ranked, ...] = ()  # each event once, and the notices last
    stories: int = 0  # of all in the scope
    notices: int = 0

    def without(self, articles: Set[str]) -> "Ranking":
        """A story goes with the last of its articles."""
        best = [
            replace(
                ranked, articles={id: r for id, r in ranked.articles.items() if id not in articles}
            )
            for ranked in self.best
        ]
        gone = [ranked.is_notice for ranked in best if not ranked.articles]
        kept = tuple(ranked for ranked in best if ranked.articles)
        return Ranking(kept, self.stories - len(gone), self.notices - sum(gone))


def rank_stories(
    library: Library, scope: Scope, interests: Interests, by_age: bool, latest: int = -1
) -> Ranking:
    """Of all the scope, or so many `latest` articles. Without `by_age`, every day is as good."""
    with library.snapshot():
        if not (heads := list_heads(library, scope, latest)):
            return Ranking()
        followed = {*interests.followed, *former_ids(library, interests.followed, scope)}
        stories = scoring.score_stories(heads, interests, followed, by_age)
        if stories[0].is_notice and _holds_only_notices(library, scope):
            stories = [replace(story, is_wanted=True) for story in stories]
        best = scoring.look_closer(library, scope, stories[:SHORTLIST], interests)
        of_told = Scope(scope.owners, articles=tuple(interests.told))
        told = list_heads(library, of_told) if interests.told else []
    notices = sum(story.is_notice for story in (*best, *stories[SHORTLIST:]))
    return Ranking(tuple(_each_event_once(best, told, interests)), len(stories), notices)


def _holds_only_notices(library: Library, scope: Scope) -> bool:
    """Then notices are what its reader came for."""
    part = Scope(
        scope.owners, scope.collections, scope.feeds, scope.articles, scope.stories, scope.outlets
    )
    return bool(appraise(list_heads(library, part, LATEST_ARTICLES)).is_news.max() < DOUBTFUL_BELOW)


def _each_event_once(
    stories: Sequence[Scored], told: Sequence[Head], interests: Interests
) -> Iterator[Ranked]:
    """Maximal marginal relevance. What is like a told story yields only if it is no newer."""
    threads = [*(story.heads[:TELLING_ARTICLES] for story in stories), *([head] for head in told)]
    # Notices from one template are much alike, whoever gives them.
    is_news = np.array([[story.is_news >= DOUBTFUL_BELOW] for story in stories])
    kin, kin_told = np.split(kinship(threads)[: len(stories)] * is_news, [len(stories)], axis=1)
    arrived = np.array([max(head.arrived for head in story.heads) for story in stories])
    watermarks = np.array([interests.told[head.id] for head in told], str)
    scores = np.array([story.standing for story in stories])
    kin_told = kin_told * (arrived[:, None] <= watermarks)
    scores += scoring.WEIGHTS.like_told * kin_told.max(axis=1, initial=0)
    nearest = kin_told[:, watermarks == JUST_NOW].max(axis=1, initial=0)
    while (waiting := np.flatnonzero(nearest < 1)).size:
        at = int(waiting[(scores + scoring.WEIGHTS.like_higher * nearest)[waiting].argmax()])
        yield _ranked(stories[at], [h for h, k in zip(told, kin_told[at], strict=True) if k == 1])
        nearest = np.maximum(nearest, kin[at])
        nearest[at] = 1


def _ranked(story: Scored, told: Sequence[Head]) -> Ranked:
    """The newest articles come too, or an item could not know what is out of date."""
    id = story.heads[0].story
    newest = sorted(story.heads, key=lambda head: (head.dated, head.arrived))[-NEWEST_ARTICLES:]
    merit = np.array(story.worth) + OVERTAKEN * ages(story.heads)
    relevance = np.exp((merit - merit.max()) / RELEVANCE_FALL).clip(LEAST_RELEVANCE).tolist()
    articles = {
        story.heads[at].id: round(relevance[at], 3)
        for place, at in enumerate(np.argsort(-merit, kind="stable").tolist())
        if place < BEST_ARTICLES or story.heads[at] in newest
    }
    besides = tuple(head.id for head in told if head.story != id)
    return Ranked(id, articles, story.is_notice, story.is_doubtful, besides)
