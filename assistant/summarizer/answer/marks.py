"""Each line with its mark: seen before, an update, or a disagreement."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assistant.answers import Line
from assistant.novelty import Knowledge, Verdict
from assistant.summarizer.answer.citations import cited_line
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.selection.knapsack import Option
from assistant.summarizer.selection.ordering import hangs_on


def cite_and_mark(candidates: Candidates, ordered: Sequence[Option]) -> tuple[Line, ...]:
    """A line that changes one above it says so, like one that changes a seen one."""
    lines: list[Line] = []
    for at, option in enumerate(ordered):
        line = _marked_line(candidates, option)
        if at and hangs_on(option, ordered[at - 1].row) and not candidates.goal.listed_by:
            line = replace(line, subtopic=lines[-1].subtopic)  # so that no paragraph parts them
        if not (line.updates or line.disagrees or candidates.goal.overtaken):
            above = Knowledge([other.fact for other in lines], candidates.pool.language)
            judgement = above.development(line.fact)
            earlier = {judgement.verdict: judgement.fact}
            updates, disagrees = earlier.get(Verdict.UPDATE), earlier.get(Verdict.DISAGREEMENT)
            line = replace(line, updates=updates, disagrees=disagrees)
        lines.append(line)
    return tuple(lines)


def _marked_line(candidates: Candidates, option: Option) -> Line:
    row, text = option.row, option.wording.text
    judgement = candidates.seen.judge(row, text)
    earlier = {judgement.verdict: judgement.fact}
    repeated = earlier.get(Verdict.REPEATED)
    if candidates.goal.repeats:
        repeated = candidates.seen.verbatim.get(row, repeated)
    return replace(
        cited_line(candidates.pool, row, text),
        subtopic=candidates.subtopics.of(row),
        seen=repeated.seen if repeated else None,
        updates=earlier.get(Verdict.UPDATE),
        disagrees=earlier.get(Verdict.DISAGREEMENT),
        score=round(float(candidates.values[np.unique(option.concepts)].sum() * option.weight), 3),
    )
