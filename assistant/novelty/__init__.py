"""Whether a sentence repeats, changes or adds to what a user knows. Import only from here."""

from assistant.novelty.knowledge import Knowledge
from assistant.novelty.verdicts import Judgement, Verdict

__all__ = ["Judgement", "Knowledge", "Verdict"]
