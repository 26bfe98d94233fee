"""How likely people are to make a cut, when they shorten a sentence by hand."""

from collections.abc import Sequence
from math import log

import numpy as np

from assistant.compression.spans import Cut, Kind, ends_sentence, is_opened, words_in
from assistant.models.network import Floats, Network, load_network
from assistant.models.trees import Tree

WEIGHTS_NAME = "cuts"


def likelihoods(tree: Tree, cuts: Sequence[Cut], model: Network | None = None) -> list[float]:
    if not cuts:
        return []
    scores = (model or load_network(WEIGHTS_NAME))(np.array([features(tree, cut) for cut in cuts]))
    return [float(likelihood) for likelihood in 1 / (1 + np.exp(-scores[:, 0]))]


def features(tree: Tree, cut: Cut) -> Floats:
    words, length = words_in(tree, cut.span), len(tree.words)
    tags = {word.upos for word in words}
    shape = [
        log(len(words)),
        log(length) - 3,
        len(words) / length,
        cut.span.start / length,
        cut.span.start == 0,
        ends_sentence(tree, cut.span),
        is_opened(tree, cut.span),
        "NUM" in tags,
        "PROPN" in tags,
        "VERB" in tags,
        log(1 + min(len(tree.ancestors(word)) for word in words)),
    ]
    return np.array([*(cut.kind == kind for kind in Kind), *shape], np.float32)
