"""Which stories an arriving article belongs to, by comparison with the nearest earlier articles."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean

import numpy as np

from assistant.answers import Method
from assistant.models.lexicon import rarities
from assistant.models.network import Floats, load_network
from assistant.stories.fingerprints import Fingerprint
from assistant.stories.thread_features import Comparison, compare

JOIN_FROM = 0.6
ALIKE_FROM, SURE_FROM = 0.45, 0.85  # chances: between two stories, and of the arrival for both
TIED_FROM = 0.15
MERGE_DOUBT, DOUBT_BY_SIZE = 0.4, 0.5
PAPER_THRESHOLD = 0.5

Chances = dict[str, float]  # of the stories that an article belongs to, the best supported first
# Given the story of each of the earlier articles. With no chances, the arrival starts a story.
Rule = Callable[[Comparison, Sequence[str]], Chances]


def join_likeliest(comparison: Comparison, stories: Sequence[str]) -> Chances:
    chances = same_event(comparison)
    elected = elect(chances, stories)
    if len(elected) < 2 or not comparison.own:
        return elected
    members = defaultdict(list)
    for at in np.argsort(-chances, kind="stable"):
        members[stories[at]].append(comparison.others[at])
    best, *rest = elected
    kept = {best: elected[best]}
    # A round-up also belongs to several stories, which have nothing to do with one another.
    for story in rest:
        ours, theirs = members[best], members[story][0]
        is_sure = min(elected[best], elected[story]) > SURE_FROM
        is_alike = same_event(compare(theirs, ours, len(stories))).max() > ALIKE_FROM
        if is_alike or (is_sure and _ties(comparison.own, ours[0], theirs)):
            kept[story] = elected[story]
    return kept


def _ties(own: Fingerprint, one: Fingerprint, other: Fingerprint) -> bool:
    """Whether its first sentence has much that only the one has, and much that only the other."""
    lead = np.array(own.lead, np.int64)
    weights, in_one, in_other = rarities(lead), np.isin(lead, one.terms), np.isin(lead, other.terms)
    least = min(weights @ (in_one & ~in_other), weights @ (in_other & ~in_one))
    return bool(least > TIED_FROM * weights.sum())


def same_event(comparison: Comparison) -> Floats:
    """The chance for each of the others."""
    logits = load_network("threads")(comparison.features)[:, 0]
    rulings = np.array(comparison.settled, float)
    return np.where(np.isnan(rulings), 1 / (1 + np.exp(-logits.clip(-30, 30))), rulings)


def elect(chances: Floats, stories: Sequence[str]) -> Chances:
    """From the chance that each earlier article is on the same event."""
    if chances.max() <= JOIN_FROM:
        return {}
    by_story = defaultdict(list)
    for chance, story in zip(chances.tolist(), stories, strict=True):
        by_story[story].append(chance)
    ranked = sorted(by_story, key=lambda story: -sum(chance**3 for chance in by_story[story]))
    # The mean keeps one stray article from drawing a second event into its story.
    overall = {story: (max(by_story[story]) + fmean(by_story[story])) / 2 for story in ranked}
    return {story: chance for story, chance in overall.items() if chance > JOIN_FROM}


def shows_one_event(chance: float, articles: int) -> bool:
    """Whether an article that belongs to two stories merges them, by the lesser chance and size.

    Two that have grown apart have had many occasions to join, so one article must be surer.
    """
    return bool(1 - chance < MERGE_DOUBT / max(articles, 1) ** DOUBT_BY_SIZE)


def join_as_paper(comparison: Comparison, stories: Sequence[str]) -> Chances:
    """Radev's rule: the same place, then a cosine above the threshold."""
    cosines = comparison.cosine * comparison.same_place
    return {stories[int(cosines.argmax())]: 1.0} if cosines.max() > PAPER_THRESHOLD else {}


RULES: dict[Method, Rule] = {Method.DEFAULT: join_likeliest, Method.PAPER: join_as_paper}
