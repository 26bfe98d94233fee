"""The chance that an editor would object to a cut, from the pair model's verdict and the parse."""

from collections.abc import Sequence
from math import log

import numpy as np
from scipy.special import expit, log_softmax

from assistant.compression.spans import (
    Cut,
    Kind,
    characters,
    ends_sentence,
    head_of,
    is_opened,
    is_set_off,
    words_in,
)
from assistant.models import prose
from assistant.models.network import Floats, Network, load_network
from assistant.models.trees import Tree

WEIGHTS_NAME = "cuts"


def risks(tree: Tree, cuts: Sequence[Cut], model: Network | None = None) -> Floats:
    """A row a cut: the chances that it is any fault, and that it breaks the grammar or claim."""
    if not cuts:
        return np.zeros((0, 2))
    rows = np.array([features(tree, cut) for cut in cuts])
    return np.asarray(expit((model or load_network(WEIGHTS_NAME))(rows)))


def features(tree: Tree, cut: Cut) -> Floats:
    words, length = words_in(tree, cut.span), len(tree.words)
    tags, head = {word.upos for word in words}, head_of(tree, cut.span)
    fine, loses, breaks = log_softmax(prose.read(tree.text).of_cut(*characters(tree, cut.span)))
    shape = [
        fine - np.logaddexp(loses, breaks),
        breaks - np.logaddexp(fine, loses),
        log(len(words)),
        len(words) / length,
        cut.span.start == 0,
        ends_sentence(tree, cut.span),
        is_opened(tree, cut.span),
        is_set_off(tree, cut.span),
        "NUM" in tags,
        "PROPN" in tags,
        "VERB" in tags,
        log(1 + len(tree.ancestors(head))),
        len(tree.children(tree.words[head.head], "obj", "obl", "ccomp", "xcomp")) > 1,
        min(1, tree.doubt(cut.span)),
    ]
    return np.array([*(cut.kind == kind for kind in Kind), *shape], np.float32)
