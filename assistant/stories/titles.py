"""Which of a story's first headlines names its event."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.lang.numbers import number_words
from assistant.lang.words import words
from assistant.models.lexicon import rarities
from assistant.stories.profiles import Terms

CANDIDATES = 8  # reports; a story that has more keeps its title
LATER = 0.9  # each headline counts for less than the one before, since later ones take an angle
BREVITY = 0.6
WITH_FIGURE = 0.5  # a toll or a price is soon overtaken


@dataclass(frozen=True, slots=True)
class Headline:
    text: str  # its title, or else its opening
    language: str
    title: int  # this and the next as in its `Profile`
    head: Terms


def title_of(headlines: Sequence[Headline]) -> str:
    """The one with the most of what the others lead with, and the least else. Oldest first."""
    titled = [headline for headline in headlines if headline.title]
    if len(titled) < 2:
        return (titled or headlines)[0].text
    heads = Counter(term for headline in titled for term in set(headline.head.tolist()))
    scores = [_score(headline, heads) * LATER**at for at, headline in enumerate(titled)]
    return titled[scores.index(max(scores))].text


def _score(headline: Headline, heads: Counter[int]) -> float:
    own = np.unique(headline.head[: headline.title]).astype(np.int64)
    others = np.array([heads[term] - 1 for term in own.tolist()])
    score = float(rarities(own) @ others / len(own) ** BREVITY)
    numbers = number_words(headline.language)
    has_figure = any(word[0].isdecimal() or word in numbers for word in words(headline.text))
    return score * WITH_FIGURE if has_figure else score
