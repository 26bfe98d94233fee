"""Sentences that are new by some detail, but that a reader would take for repeats."""

from collections.abc import Sequence

from assistant.lang.languages import ENGLISH
from assistant.models.encoder import Encoder
from assistant.novelty.additions import adds_event, adds_figure, lifts, reversed_terms
from assistant.novelty.changes import NEARLY_THE_SAME
from assistant.novelty.claims import TENTATIVE, Mood
from assistant.novelty.deeds import adds_deed
from assistant.novelty.paraphrase import closeness, is_edit
from assistant.novelty.reports import Report
from assistant.novelty.support import familiar_share
from assistant.novelty.swaps import contrasts

FEWEST_TERMS = 7  # in a shorter sentence, whatever differs is the point
FAINT, AUDIBLE, SURE = 0.35, 0.65, 0.85


def is_echo(report: Report, nearest: Sequence[Report], encoder: Encoder) -> bool:
    """Mostly another outlet's lead, with its own adjectives and sources."""
    claim, familiar = report.claim, familiar_share(report, nearest)
    if len(claim.terms) < FEWEST_TERMS or familiar <= FAINT or _develops(report, nearest):
        return False
    known = nearest[0].claim
    if familiar >= NEARLY_THE_SAME and claim.names_beyond(known) and known.names_beyond(claim):
        return False
    if claim.language != ENGLISH:
        return familiar >= SURE
    alike = max(closeness(claim, other.claim, encoder) for other in nearest[:2])
    return familiar + alike >= 2 * AUDIBLE and not is_edit(claim, known, encoder)


def _develops(report: Report, nearest: Sequence[Report]) -> bool:
    claim, closest = report.claim, nearest[0]
    known = [other.claim for other in nearest]
    return (
        any(report.fact.revises == other.fact.article != "" for other in nearest)
        or adds_figure(claim, known)
        or adds_event(claim, known)
        or adds_deed(claim, known)
        or contrasts(claim, closest.claim)
        or report.postdates(closest)
        or report.has_other_time(closest)
        or bool(reversed_terms(claim, closest.claim) or lifts(closest.claim, claim, Mood.DENIED))
        or any(lifts(claim, closest.claim, *moods) for moods in (TENTATIVE, [Mood.DENIED]))
    )
