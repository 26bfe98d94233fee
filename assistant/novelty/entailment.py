"""Whether what is known tells all of a sentence, or most of it. The pair model decides."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit

from assistant.answers import Fact
from assistant.facts.claims import Claim
from assistant.facts.figures import AGE
from assistant.facts.spelling import respelt
from assistant.facts.statements import Statement
from assistant.facts.states import flips_negation
from assistant.lang.languages import ENGLISH
from assistant.lang.words import words
from assistant.models.network import Floats
from assistant.models.pair_model import Head, chances
from assistant.novelty.additions import added_figures, adds_time, swaps_figures, swaps_roles
from assistant.novelty.verdicts import Judgement, Verdict

Near = tuple[Statement, Floats]  # a known statement, and how much of each key it covers

# Set on the held-out tenth of our labels: `python -m bench.pair_model` gives what each costs.
HIDDEN_FROM, NEARLY_FROM = 0.9, 0.7  # the chance of "same", to hide a sentence or put it off
PUT_OFF_FROM = 0.8  # that of "same" or "retells"
REDUNDANT_FROM = 0.62  # and the redundancy that goes with it
TERSE_FROM = 0.93  # the same, in a terse sentence, where whatever differs is the point
# A logistic fit, for the log odds of "same" or "retells", the share covered, and 1.
REDUNDANCY = (0.36, 4.6, -3.1)
OWN_NEWS_FROM = 0.6  # that of "new"
BESIDE_A_NEW_VALUE = 0.75  # what that chance counts for where the exact check finds news
# The gate, in shares of the candidate's idf. Below it, few sentences repeat anything.
LEAST_COVERED, LEAST_ADDED = 0.42, 0.1
TERSE = 6  # keys. One synonym is a large share of so few, so they need not pass the gate
TOGETHER, MOST_WORDS = 3, 60  # of a premise that takes in a further sentence


def told_by(candidate: Statement, near: Sequence[Near]) -> Judgement:
    """Repeated, retold or new. The nearest come first."""
    known = [one for one, _ in near]
    for one in known:
        if one.fact.text == candidate.fact.text and not candidate.has_other_time(one):
            return Judgement(Verdict.REPEATED, one.fact, 1.0, one.fact)
    covered = float(np.max([shares for _, shares in near], axis=0).sum()) if near else 0.0
    if covered < (LEAST_ADDED if len(candidate.claim.keys) < TERSE else LEAST_COVERED):
        return Judgement(Verdict.NEW)
    premise = _premise(candidate.claim, near)
    claim, nearest = candidate.claim, premise[0].fact
    same, retells = _chances(candidate, premise)
    redundancy = float(expit(np.dot(REDUNDANCY, (logit(min(same + retells, 1)), covered, 1))))
    figures = added_figures(claim, [one.claim for one in known])
    # An age, or the "one" of "one count of fraud", may wait, though it is never hidden.
    adds_value = any(figure.unit != AGE and figure.value != 1 for figure in figures)
    is_reversed = any(
        test(claim, premise[0].claim) for test in (flips_negation, swaps_roles, swaps_figures)
    )
    if adds_value or is_reversed or adds_time(candidate, premise):
        return Judgement(Verdict.NEW, None, BESIDE_A_NEW_VALUE * redundancy, nearest)
    is_excerpt = claim.keys <= premise[0].claim.keys and len(premise[0].claim.keys) >= TERSE
    if len(claim.keys) < TERSE and not is_excerpt and same + retells < TERSE_FROM:
        return Judgement(Verdict.NEW, None, redundancy, nearest)
    if same >= HIDDEN_FROM and not figures:
        return Judgement(Verdict.REPEATED, nearest, 1.0, nearest)
    if any(candidate.fact.revises == one.fact.article != "" for one in premise):
        return Judgement(Verdict.NEW)  # what a revision adds never waits
    if same >= NEARLY_FROM or (same + retells >= PUT_OFF_FROM and redundancy >= REDUNDANT_FROM):
        return Judgement(Verdict.RETOLD, nearest, max(redundancy, same + retells), nearest)
    return Judgement(Verdict.NEW, None, redundancy, nearest)


def has_news_of_its_own(older: Statement, later: Fact) -> bool:
    """Of a sentence that is out of date."""
    is_english = older.claim.language == ENGLISH
    return is_english and chances(Head.NOVELTY, later.text, older.fact.text)[2] >= OWN_NEWS_FROM


def _premise(claim: Claim, near: Sequence[Near]) -> list[Statement]:
    """The known sentence that covers most of the claim, and any that cover much of the rest."""
    covered, premise = np.zeros(len(claim.keys)), list[Statement]()
    is_terse = len(claim.keys) < TERSE
    # To know of an arrest, and to know of Jones, is not to know of the arrest of Jones.
    is_one_clause = is_terse and not any(token.word in (",", "and") for token in claim.tokens)
    while near and len(premise) < (1 if is_one_clause else TOGETHER):
        best, shares = max(near, key=lambda one: np.maximum(one[1], covered).sum())
        length = sum(one.fact.text.count(" ") for one in (*premise, best))
        if premise and ((shares - covered).clip(0).sum() < LEAST_ADDED or length >= MOST_WORDS):
            break
        premise.append(best)
        covered = np.maximum(covered, shares)
    return premise


def _chances(candidate: Statement, premise: Sequence[Statement]) -> tuple[float, ...]:
    """Of "same" and "retells". The model reads only English: elsewhere, no word may be added."""
    text = respelt(candidate, premise)
    if words(text) == words(premise[0].fact.text):
        return 1.0, 0.0
    if candidate.claim.language == ENGLISH:
        known = " ".join(one.fact.text for one in premise)
        return max(chances(Head.NOVELTY, known, one)[:2] for one in (candidate.fact.text, text))
    return float(set(words(text)) <= set(words(premise[0].fact.text))), 0.0
