"""How likely a sentence is to read well in an answer. Of two as salient, the surer is listed."""

from collections.abc import Sequence

from assistant.answers import Fact
from assistant.models.encoder import Encoder
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.leaning import as_shown, reading_of, uncut_leaning
from assistant.summarizer.selection.anaphora import dangling
from assistant.summarizer.selection.redundancy import repetition

DANGLING_POWER, DEBRIS_POWER, REPETITION_POWER = 2.5, 3.0, 1.5
FIT_FROM = 0.4  # above it a sentence is listed at once, and below it no more readings are spent
MOST_COUNTED = 0.45  # chance; a sentence that surely leans comes with what it leans on
RIVALS = 3  # of the listed sentences, which are the likeliest to be chosen


def fitness(
    candidates: Candidates,
    row: int,
    opening: Sequence[str],
    listed: Sequence[Fact],
    encoder: Encoder,
) -> float:
    pool = candidates.pool
    if (reading := reading_of(pool, row)) is None or pool.sentences[row].whole:
        return 1.0
    leaning = uncut_leaning(pool, row)
    share = (1 - reading.debris) ** DEBRIS_POWER * (
        1 - min(leaning.doubt, MOST_COUNTED)
    ) ** DANGLING_POWER
    if listed and share >= FIT_FROM and not candidates.goal.overtaken:  # a history tells each stage
        share *= (1 - repetition(pool.fact(row), listed[:RIVALS], encoder)) ** REPETITION_POWER
    if leaning.referents and share >= FIT_FROM:
        chance = dangling(candidates, row, as_shown(pool, row), opening)
        share *= (1 - min(chance, MOST_COUNTED)) ** DANGLING_POWER
    return float(share)
