"""A figure in its sentence, and whether two of them measure the same thing."""

from dataclasses import dataclass
from functools import lru_cache
from math import log

import numpy as np
from scipy.special import expit, logit

from assistant.answers import Fact
from assistant.facts.claims import CACHED_CLAIMS, SMALL_COUNT, Claim
from assistant.facts.figures import COUNT, Figure
from assistant.facts.order import is_perhaps_later
from assistant.facts.statements import Statement
from assistant.facts.tokens import Token
from assistant.lang.en.future import TO_COME
from assistant.lang.languages import ENGLISH
from assistant.lang.words import stem
from assistant.models.lexicon import Ids, load_table, word_ids
from assistant.models.network import Floats
from assistant.models.pair_model import MASK, Head, chances

REACH = 12  # words on either side, for a figure's vector
WORDS_BEFORE, WORDS_AFTER = 24, 16  # for the model
# A logistic fit to the held-out tenth of our labels.
BY_MODEL, BY_CONTEXT, BY_DISTANCE, BIAS = 0.62, 3.9, 0.72, 2.1
LINKING_BACK, GROWING, DOUBT = 1.5, 0.6, 1.0
FEW = 3  # so small a count is seldom a running total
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

    @property
    def is_forecast(self) -> bool:
        return bool(TO_COME.search(self.fact.text[: self.figure.span[0]].rpartition(",")[2]))

    def likeness(self, other: "Mention") -> float:
        """Of their contexts and their values, as log odds that they measure one thing."""
        cosine = round(float(self.vector @ other.vector), 3)
        odds = BY_CONTEXT * cosine - BY_DISTANCE * _distance(self, other) - BIAS
        return odds + _circumstances(self, other)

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
    if one.figure.amount == other.figure.amount > SMALL_COUNT and one.likeness(other) > 0:
        return 1.0  # the same value in much the same words needs no reading
    return float(
        expit(BY_MODEL * logit(chances(Head.QUANTITY, own, theirs)[0]) + one.likeness(other))
    )


def _distance(one: Mention, other: Mention) -> float:
    """Between their values. Far below a count lies a part more often than a correction."""
    low, high = sorted(abs(mention.figure.amount) + 0.5 for mention in (one, other))
    return min(log(high / low), GROWN if _has_grown(one, other) else FARTHEST)


def _circumstances(one: Mention, other: Mention) -> float:
    """What the labels, which have no dates or threads, cannot weigh."""
    links_back = any(
        "" != new.fact.revises == old.fact.article
        or any(f.former and f.stands_for(old.figure) for f in new.statement.claim.figures)
        for new, old in ((one, other), (other, one))
    )
    is_across = not one.statement.shares_story(other.statement)
    doubts = is_across + (one.is_forecast != other.is_forecast)
    return LINKING_BACK * links_back + GROWING * _has_grown(one, other) - DOUBT * doubts


def _has_grown(one: Mention, other: Mention) -> bool:
    low, high = sorted((one, other), key=lambda mention: mention.figure.amount)
    is_count = one.figure.unit == COUNT and high.figure.amount > max(low.figure.amount, FEW)
    return is_count and is_perhaps_later(high.fact, low.fact)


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
    if claim.language != ENGLISH:  # the table is English, so only the same words can be near
        total = np.random.default_rng(word_ids([masked(claim.text, span)])).normal(size=len(total))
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
