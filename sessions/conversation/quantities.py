"""Which of a dossier's figures a question means. It runs in a worker."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from assistant.dossiers import KeyFigure
from assistant.lang.synonyms import all_synonyms
from assistant.lang.words import terms
from assistant.library import Library
from sessions.conversation.topics import aspect_terms

ANY_FIGURE = "number figure count total"
MATCH = 0.5  # cosine plus overlap; unrelated single words have a cosine of up to 0.45
NEARLY = 0.9  # of the best figure's score


def figures_meant(
    library: Library, figures: Sequence[KeyFigure], words: str, topic: str
) -> tuple[KeyFigure, ...]:
    """All, if the words name none in particular. If they match none: the first for such words as
    "the toll", which any story may have, and none for others, which are perhaps no figure."""
    idle = {*terms(topic), *terms(ANY_FIGURE)}
    asked = " ".join(word for word in words.split() if set(terms(word)) - idle)
    if not (wanted := set(terms(asked))):
        return tuple(figures)
    vectors = library.encoder.encode([asked, *(figure.label for figure in figures)])
    scores = vectors[1:] @ vectors[0] + np.array([_overlap(wanted, figure) for figure in figures])
    if scores.max() < MATCH:
        return (figures[0],) if wanted <= aspect_terms() else ()
    return tuple(compress(figures, scores >= NEARLY * scores.max()))


def _overlap(wanted: set[str], figure: KeyFigure) -> float:
    """The label counts for more, since one sentence often gives several figures."""
    label = set(terms(figure.label))
    named = [not label.isdisjoint([term, *all_synonyms(term)]) for term in wanted]
    used = [term in terms(value.line.original) for value in figure.values for term in wanted]
    return float(np.mean(named) / 2 + np.mean(used) / 4)
