"""Which story an arriving article joins, by comparison with the nearest earlier articles."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean

import numpy as np

from assistant.answers import Method
from assistant.models.network import Floats, load_network
from assistant.stories.thread_features import Comparison

JOIN_FROM = 0.55
PAPER_THRESHOLD = 0.5

# Given the story of each of the earlier articles: those that the arrival belongs to, the likeliest
# first. With none it starts a story, and several are merged.
Rule = Callable[[Comparison, Sequence[str]], list[str]]


def join_likeliest(comparison: Comparison, stories: Sequence[str]) -> list[str]:
    logits = load_network("threads")(comparison.features)[:, 0]
    chances = 1 / (1 + np.exp(-logits.clip(-30, 30)))
    # The network learned from whole articles, and misjudges texts of a few sentences.
    return elect(np.maximum(chances * ~comparison.unrelated, comparison.retold), stories)


def elect(chances: Floats, stories: Sequence[str]) -> list[str]:
    """From the chance that each earlier article is on the same event."""
    by_story = defaultdict(list)
    for chance, story in zip(chances.tolist(), stories, strict=True):
        by_story[story].append(chance)
    # The mean keeps one stray article from drawing a second event into its story.
    support = {
        story: sum(chance**3 for chance in its)
        for story, its in by_story.items()
        if (max(its) + fmean(its)) / 2 > JOIN_FROM
    }
    return sorted(support, key=support.__getitem__, reverse=True)[:1]


def join_as_paper(comparison: Comparison, stories: Sequence[str]) -> list[str]:
    """Radev's rule: the same place, then a cosine above the threshold."""
    cosines = comparison.cosine * comparison.same_place
    return [stories[int(cosines.argmax())]] if cosines.max() > PAPER_THRESHOLD else []


RULES: dict[Method, Rule] = {Method.DEFAULT: join_likeliest, Method.PAPER: join_as_paper}
