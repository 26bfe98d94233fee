"""Whether a statement overtakes or disputes the state of things that another gives."""

from enum import Enum, auto

from assistant.facts.claims import Claim
from assistant.facts.order import is_later, is_perhaps_later
from assistant.facts.spelling import respelt
from assistant.facts.statements import Statement
from assistant.lang.languages import ENGLISH
from assistant.models.pair_model import Head, chances

CHANGES_FROM = 0.65  # set by `python -m bench.pair_model`
REVISED_TERMS = 2  # one in place of another


class Bearing(Enum):
    """Of one statement on another."""

    UPDATES = auto()
    DISPUTES = auto()
    OUTDATED_BY = auto()


def bearing(statement: Statement, other: Statement, least: float) -> Bearing | None:
    own, theirs = statement.fact, other.fact
    if is_perhaps_later(theirs, own):  # the model reads best in the order of time
        precedes, follows, reverses, denies, neither = _chances(other, statement)
    else:
        follows, precedes, reverses, denies, neither = _chances(statement, other)
    if 1 - neither < least:
        return Bearing.UPDATES if _is_revised(statement, other) else None
    likeliest = max(follows, precedes, reverses, denies)
    # A later report of an earlier stage only looks back, or tells of another round.
    if follows == likeliest:
        return None if is_later(theirs, own) else Bearing.UPDATES
    if precedes == likeliest:
        return None if is_later(own, theirs) else Bearing.OUTDATED_BY
    if reverses == likeliest and is_perhaps_later(own, theirs):
        return Bearing.UPDATES
    if reverses == likeliest and is_later(theirs, own):
        return Bearing.OUTDATED_BY
    return Bearing.DISPUTES


def flips_negation(claim: Claim, other: Claim) -> bool:
    """Whether one has a term that only the other denies."""
    pairs = (claim, other), (other, claim)
    return any((no.denied(reach=1) & yes.terms) - yes.denied() for yes, no in pairs)


def _chances(statement: Statement, other: Statement) -> tuple[float, ...]:
    """The model reads only English: elsewhere, a negation must be all that differs."""
    claim, known = statement.claim, other.claim
    if claim.language == ENGLISH:
        return chances(Head.CHANGE, known.text, respelt(statement, [other]))
    reverses = claim.keys == known.keys and flips_negation(claim, known)
    return 0, 0, reverses, 0, not reverses


def _is_revised(statement: Statement, other: Statement) -> bool:
    """A publisher who changes one word does so on purpose."""
    own, theirs = statement.claim.terms, other.claim.terms
    is_swap = len(own) == len(theirs) > REVISED_TERMS == len(own ^ theirs)
    return is_swap and statement.fact.revises == other.fact.article != ""
