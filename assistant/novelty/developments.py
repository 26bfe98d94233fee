"""Whether a sentence of known words tells what came next: "the trapped miners were freed"."""

from collections.abc import Sequence
from itertools import pairwise

from assistant.lang.languages import ENGLISH
from assistant.lang.lists import word_set
from assistant.models.lexicon import meanings, word_ids
from assistant.novelty.claims import TENTATIVE, Claim, Mood
from assistant.novelty.paraphrase import SYNONYMOUS
from assistant.novelty.swaps import swaps_synonym
from assistant.novelty.vocabulary import IRREGULAR_PASTS, TURNS, senses_of

MOST_ADDED = 2  # terms; with more, it is reworded, and the test for paraphrase decides
TERSE = 7  # terms; a longer account of a past event may change a verb and say the same
STATING = word_set("is are be being remain remains")


def adds_development(claim: Claim, known: Sequence[Claim]) -> bool:
    added = claim.terms.difference(*(other.terms for other in known))
    if claim.language != ENGLISH or len(added) > MOST_ADDED or swaps_synonym(claim, known[0]):
        return False
    recurs = "again" in claim.words.difference(*(other.words for other in known))
    if not added.isdisjoint(senses_of(TURNS)) or (recurs and not added):
        return True
    done, before = sorted(_past_verbs(claim) & added), known[0]
    if done and before.terms <= claim.terms and not _past_verbs(before):  # "has", then "has lost"
        return True
    is_terse = max(len(claim.terms), len(before.terms)) <= TERSE
    if not done or not (_goes_on(before, claim) or (is_terse and _past_verbs(before))):
        return False
    dropped = sorted(_past_verbs(before) - claim.terms)
    alike = meanings(word_ids(done)) @ meanings(word_ids(dropped)).T
    return bool(alike.max(initial=0) < SYNONYMOUS)


def adds_finding(claim: Claim, known: Sequence[Claim]) -> bool:
    """Whether it ends on a word like none that is known: "the sinking was deliberate"."""
    if claim.language != ENGLISH or len(claim.tokens) < 4:
        return False
    verb, last = claim.tokens[-3:-1]
    terms = sorted(frozenset().union(*(other.terms for other in known)))
    if verb.word not in ("is", "are", "was", "were") or last.term in ("", *terms):
        return False
    alike = meanings(word_ids(terms)) @ meanings(word_ids([last.term]))[0]
    return bool(alike.max(initial=0) < SYNONYMOUS)


def fulfils(claim: Claim, plan: Claim) -> bool:
    """Whether it gives as done what the other only expected."""
    done = _past_verbs(claim) - claim.under(*Mood)
    return not plan.under(Mood.DENIED) and bool(done & plan.under(*TENTATIVE, reach=1))


def _past_verbs(claim: Claim) -> set[str]:
    """The verbs of what has happened. "Are trapped" is rather how things stand."""
    return {
        token.term
        for before, token in pairwise(claim.tokens)
        if token.term
        and (token.word.endswith("ed") or token.word in IRREGULAR_PASTS)
        and before.word not in STATING | {"the", "a", "an"}
    }


def _goes_on(known: Claim, claim: Claim) -> bool:
    """Whether it tells how things stand, with an "are" or "been" that the claim no longer has."""
    return not _states(known) <= _states(claim)


def _states(claim: Claim) -> set[str]:
    return {
        token.word for before, token in pairwise(claim.tokens) if before.word in STATING | {"been"}
    }
