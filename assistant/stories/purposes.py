"""What a sentence is for in its own article: news, background, or neither."""

import numpy as np

from assistant.articles import Document, Purpose, per_document
from assistant.lang.languages import ENGLISH
from assistant.models.lexicon import load_table
from assistant.models.network import Floats, load_network
from assistant.stories.purpose_features import Words, in_context, structure, wording

PURPOSES = (Purpose.NEW, Purpose.BACKGROUND, Purpose.OTHER)
HISTORY = len(PURPOSES)  # the network tells this part of background from present circumstances


def likelihoods(document: Document) -> Floats:
    """A row for each sentence and a column for each of `PURPOSES`; rows sum to 1."""
    new, circumstances, other, past = _roles(document).T
    return np.column_stack([new, circumstances + past, other])


def history(document: Document) -> Floats:
    """How likely each sentence is to tell of what happened long before the news."""
    return _roles(document)[:, HISTORY]


def own_purposes(document: Document) -> list[Purpose]:
    """Each sentence's likeliest purpose, before the rest of its story is known."""
    likeliest = zip(document.sentences, likelihoods(document).argmax(axis=1), strict=True)
    return [PURPOSES[at] if sentence.prose else Purpose.OTHER for sentence, at in likeliest]


@per_document
def _roles(document: Document) -> Floats:
    if not document.sentences:
        return np.empty((0, HISTORY + 1), np.float32)
    features, network = structure(document), "purposes_any_language"
    if document.language == ENGLISH:
        worded = wording(document, Words.of(document), load_table("purpose_words"))
        features, network = np.hstack([features, worded]), "purposes_english"
    scores = load_network(network)(in_context(features))
    odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))
