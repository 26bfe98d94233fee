"""How likely people are to make a cut, when they shorten a sentence by hand."""

from collections.abc import Sequence

from assistant.compression.spans import Cut
from assistant.models.trees import Tree


def likelihoods(tree: Tree, cuts: Sequence[Cut]) -> list[float]:
    return [0.5 for _ in cuts]
