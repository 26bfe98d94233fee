"""What to call a series, in its sources' words."""

import re
from collections import Counter
from itertools import pairwise

import numpy as np

from assistant.facts.figures import COUNT
from assistant.facts.mentions import Mention, telling_words
from assistant.facts.series import Series
from assistant.lang.words import stem
from assistant.models.lexicon import rarities, word_ids

COMMON_BELOW = 0.15  # rarity
SECOND_WORD_FROM = 0.5  # of the first one's weight
# "The cost of the damage was put at …"
SUBJECT = re.compile(
    r"The ((?:[a-z]+ ){0,5}?[a-z]+) (?:is|are|was|were|has|have)(?: [a-z]+){0,4} \W?"
)


def label_of(series: Series) -> str:
    """An amount goes by its sentence's subject, if that is all that stands before it."""
    unit = _unit(series.current.first)
    subjects = (SUBJECT.fullmatch(m.fact.text[: m.figure.span[0]]) for m in series.mentions if unit)
    label = next((subject[1] for subject in subjects if subject), "") or _likeness(series)
    return label if unit in label else f"{label} ({unit})".strip()


def _likeness(series: Series) -> str:
    """The word that most makes its mentions alike, with a neighbour that does so too."""
    centre = np.mean([mention.vector for mention in series.mentions], axis=0)
    wordings = [telling_words(mention, centre) for mention in series.mentions]
    weights = Counter[str]()
    for words in wordings:
        weights.update({stem(word): share * _telling(word) for word, share in words.items()})
    [(best, weight)] = weights.most_common(1) or [("", 0)]
    labels = Counter(
        " ".join(w for w in pair if weights[stem(w)] >= SECOND_WORD_FROM * weight)
        for words in wordings
        for pair in pairwise(["-", *words])
        if best in map(stem, pair)
    )
    return max(labels, key=lambda own: labels[own] * (1 + 2 * own.count(" ")), default="")


def _telling(word: str) -> float:
    return float(rarities(word_ids([stem(word)]))[0] >= COMMON_BELOW)


def _unit(mention: Mention) -> str:
    """As it is written."""
    if mention.figure.unit == COUNT:
        return ""
    (start, end), text = mention.figure.span, mention.fact.text
    sign = text[:start].strip()[-1:]
    return (
        sign
        if sign in tuple("$€£¥₹")
        else next(iter(text[end:].strip("- ").split()), "").strip(".,;")
    )
