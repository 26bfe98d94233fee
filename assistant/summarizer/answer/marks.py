"""Each line with its mark: seen before, an update, or a disagreement."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assistant.answers import Line
from assistant.novelty import Knowledge, Verdict
from assistant.summarizer.answer.citations import cited_line
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.selection.knapsack import Option


def cite_and_mark(candidates: Candidates, ordered: Sequence[Option]) -> tuple[Line, ...]:
    """A line that disagrees with one above it says so, like one that disagrees with a seen one."""
    pool = candidates.pool
    above = Knowledge([], pool.language)
    lines = []
    for option in ordered:
        line = _marked_line(candidates, option)
        if not (line.updates or line.disagrees) and above.may_change(pool.sentences[option.row]):
            judgement = above.development(line.fact)
            if judgement and judgement.verdict == Verdict.DISAGREEMENT:
                line = replace(line, disagrees=judgement.fact)
        above.add(line.fact)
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
        cited_line(candidates.subtopics, row, text),
        seen=repeated.seen if repeated else None,
        updates=earlier.get(Verdict.UPDATE),
        disagrees=earlier.get(Verdict.DISAGREEMENT),
        score=round(float(candidates.values[np.unique(option.concepts)].sum() * option.weight), 3),
    )
