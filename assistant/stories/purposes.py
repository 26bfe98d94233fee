"""What a sentence is for in its own article: news, background, or neither."""

import numpy as np

from assistant.articles import Document, Purpose
from assistant.models.network import Floats

PURPOSES = (Purpose.NEW, Purpose.BACKGROUND, Purpose.OTHER)


def likelihoods(document: Document) -> Floats:
    """A row for each sentence and a column for each of `PURPOSES`; rows sum to 1."""
    new = 0.8 / (1 + np.arange(len(document.sentences), dtype=np.float32))
    return np.stack([new, (1 - new) / 2, (1 - new) / 2], axis=1)
