"""Sentences that are new by some detail, but that a user would take for repeats."""

from collections.abc import Sequence

from assistant.lang.languages import ENGLISH
from assistant.models.encoder import Encoder
from assistant.novelty.additions import adds_event, adds_figure, lifts, reversed_terms
from assistant.novelty.changes import NEARLY_THE_SAME
from assistant.novelty.claims import TENTATIVE, Mood
from assistant.novelty.developments import adds_development
from assistant.novelty.paraphrase import closeness, is_edit
from assistant.novelty.statements import Statement
from assistant.novelty.support import familiar_share
from assistant.novelty.swaps import contrasts

FEWEST_TERMS = 7  # in a shorter sentence, whatever differs is the point
UNFAMILIAR, FAMILIAR, SURE = 0.35, 0.65, 0.85


def is_near_repeat(statement: Statement, nearest: Sequence[Statement], encoder: Encoder) -> bool:
    """Mostly another outlet's lead, with its own adjectives and sources."""
    claim, familiar = statement.claim, familiar_share(statement, nearest)
    if len(claim.terms) < FEWEST_TERMS or familiar <= UNFAMILIAR or _develops(statement, nearest):
        return False
    known = nearest[0].claim
    if familiar >= NEARLY_THE_SAME and claim.names_beyond(known) and known.names_beyond(claim):
        return False
    if claim.language != ENGLISH:
        return familiar >= SURE
    alike = max(closeness(claim, other.claim, encoder) for other in nearest[:2])
    return familiar + alike >= 2 * FAMILIAR and not is_edit(claim, known, encoder)


def _develops(statement: Statement, nearest: Sequence[Statement]) -> bool:
    claim, closest = statement.claim, nearest[0]
    known = [other.claim for other in nearest]
    return (
        any(statement.fact.revises == other.fact.article != "" for other in nearest)
        or adds_figure(claim, known)
        or adds_event(claim, known)
        or adds_development(claim, known)
        or contrasts(claim, closest.claim)
        or statement.postdates(closest)
        or statement.has_other_time(closest)
        or bool(reversed_terms(claim, closest.claim) or lifts(closest.claim, claim, Mood.DENIED))
        or any(lifts(claim, closest.claim, *moods) for moods in (TENTATIVE, [Mood.DENIED]))
    )
