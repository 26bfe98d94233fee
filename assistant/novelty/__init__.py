"""Whether a sentence repeats, changes or adds to what a user knows. Import only from here."""

from assistant.novelty.knowledge import Judgement, Knowledge, Verdict
from assistant.novelty.pairs import ALIKE_FROM, is_outcome, same_claim, share_figure, similarity

__all__ = [
    "ALIKE_FROM",
    "Judgement",
    "Knowledge",
    "Verdict",
    "is_outcome",
    "same_claim",
    "share_figure",
    "similarity",
]
