"""A figure in its sentence, and whether two of them measure the same thing."""

from dataclasses import dataclass
from functools import lru_cache
from math import log

import numpy as np
from scipy.special import expit, logit

from assistant.answers import Fact
from assistant.facts.claims import CACHED_CLAIMS, Claim
from assistant.facts.figures import COUNT, Figure
from assistant.facts.order import is_perhaps_later
from assistant.facts.statements import Statement
from assistant.facts.tokens import Token
from assistant.lang.languages import ENGLISH
from assistant.lang.words import stem
from assistant.models.lexicon import Ids, load_table, word_ids
from assistant.models.network import Floats
from assistant.models.pair_model import MASK, Head, chances

REACH = 12  # words on either side, for a figure's vector
WORDS_BEFORE, WORDS_AFTER = 24, 16  # for the model
# For the model's log odds, the cosine, the log ratio of the values, and 1. A logistic fit, to the
# held-out tenth of our labels.
WEIGHTS = (1.0, 5.0, -0.6, -2.8)
GROWN, FARTHEST = 1.0, 3.0
MOST_FIGURES = 8  # beyond these, a sentence is rather a row of a table


@dataclass(frozen=True, slots=True, eq=False)
class Mention:
    statement: Statement
    figure: Figure

    @property
    def fact(self) -> Fact:
        return self.statement.fact

    @property
    def vector(self) -> Floats:
        return vector(self.statement.claim, self.figure.span)

    def is_comparable(self, other: "Mention") -> bool:
        """Whether to ask the model at all. A bare number may leave its unit to be understood."""
        units = self.figure.unit, other.figure.unit
        is_bare = COUNT in units and self.figure.value == other.figure.value
        return (units[0] == units[1] or is_bare) and self.statement.may_bear_on(other.statement)


def mentions(statement: Statement) -> list[Mention]:
    figures = [figure for figure in statement.claim.figures if figure.is_quantity]
    return [Mention(statement, figure) for figure in figures] * (len(figures) <= MOST_FIGURES)


def same_quantity(one: Mention, other: Mention) -> float:
    """The chance of it. The model reads only English: elsewhere, all other words must be alike."""
    own, theirs = sorted(masked(m.fact.text, m.figure.span) for m in (one, other))
    if one.statement.claim.language != ENGLISH:
        return float(own == theirs)
    read = logit(chances(Head.QUANTITY, own, theirs)[0])
    likeness = round(float(one.vector @ other.vector), 3)
    return float(expit(np.dot(WEIGHTS, (read, likeness, _distance(one, other), 1))))


def _distance(one: Mention, other: Mention) -> float:
    """Between their values. Far below a count lies a part more often than a correction."""
    low, high = sorted((one, other), key=lambda mention: abs(mention.figure.amount))
    ratio = (abs(high.figure.amount) + 0.5) / (abs(low.figure.amount) + 0.5)
    may_have_grown = one.figure.unit == COUNT and is_perhaps_later(high.fact, low.fact)
    return min(log(ratio), GROWN if may_have_grown else FARTHEST)


def masked(text: str, span: tuple[int, int]) -> str:
    """Without its value, a figure must be told by what it measures."""
    before, after = (part.replace(MASK, "") for part in (text[: span[0]], text[span[1] :]))
    return MASK.join(
        [" ".join(before.split(" ")[-WORDS_BEFORE:]), " ".join(after.split(" ")[:WORDS_AFTER])]
    )


def context(claim: Claim, span: tuple[int, int]) -> tuple[Ids, Ids]:
    """The words around a figure, and the place of each from 0 to twice the reach."""
    around = _around(claim, span)
    stems = ("0" if t.word[-1].isdecimal() else stem(t.word) for t in around.values())
    return word_ids(stems), np.array(list(around), np.int64)


@lru_cache(CACHED_CLAIMS)
def vector(claim: Claim, span: tuple[int, int]) -> Floats:
    """Near that of any figure that could be of its series."""
    total = _parts(claim, span).sum(axis=0)
    return np.asarray(total / (np.linalg.norm(total) or 1))


def telling_words(mention: Mention, direction: Floats) -> dict[str, float]:
    """How far each term around it takes its vector that way, in the order of the sentence."""
    claim, span = mention.statement.claim, mention.figure.span
    shares = (_parts(claim, span) @ direction).tolist()
    return {t.word: n for t, n in zip(_around(claim, span).values(), shares, strict=True) if t.term}


def _around(claim: Claim, span: tuple[int, int]) -> dict[int, Token]:
    before = [t for t in claim.tokens[1:-1] if t.end <= span[0]][-REACH:]
    after = [t for t in claim.tokens[1:-1] if t.start >= span[1]][:REACH]
    return dict(enumerate([*before, *after], REACH - len(before)))


def _parts(claim: Claim, span: tuple[int, int]) -> Floats:
    ids, places = context(claim, span)
    return np.asarray(load_table("figure_words")[ids] * load_table("figure_places").rows[places])
