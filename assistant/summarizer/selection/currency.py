"""What may still be shown of a sentence that is out of date."""

from dataclasses import replace

from assistant.facts.claims import read_claim
from assistant.facts.figures import Figure
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.query.answering import answers
from assistant.summarizer.selection.knapsack import Option
from assistant.summarizer.selection.wordings import Wording
from assistant.summarizer.standing import Successor

OUTDATED_SHARE = 0.5  # what it counts for, where it may be shown whole


def still_current(candidates: Candidates, options: list[Option], later: Successor) -> list[Option]:
    """A cut may take the figure that was replaced."""
    stale = later.figure
    left = [o for o in options if stale and not has_figure(candidates.pool, o.wording, stale)]
    if is_asked_for(candidates, later):
        return left or [replace(o, weight=o.weight * OUTDATED_SHARE) for o in options]
    return [] if candidates.scores.is_narrow else left


def is_asked_for(candidates: Candidates, later: Successor) -> bool:
    """Whether the user wants what else the sentence says, which its successor lacks."""
    if candidates.scores.is_narrow:
        request = candidates.scores.features.query.request
        return not answers(request, candidates.pool, later.row)
    return candidates.goal.details and later.row in candidates.seen.verbatim


def has_figure(pool: Pool, wording: Wording, figure: Figure) -> bool:
    figures = read_claim(wording.text, pool.language).figures
    return any(own.amount == figure.amount for own in figures)
