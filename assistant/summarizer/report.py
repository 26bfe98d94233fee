"""What an answer says about itself: what was seen, what changed, and what is left."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assistant.answers import Line, Omission
from assistant.articles import Document
from assistant.models.encoder import Encoder
from assistant.novelty import Knowledge, Verdict
from assistant.summarizer.citations import cite, line_for
from assistant.summarizer.field import Field
from assistant.summarizer.packing import Option
from assistant.summarizer.seen import ALREADY_KNOWN

WORDS_A_SENTENCE = 15


def marked_lines(
    field: Field, chosen: Sequence[Option], documents: Sequence[Document], encoder: Encoder
) -> tuple[Line, ...]:
    """A line that disagrees with one above it says so, like one that disagrees with a seen one."""
    above = Knowledge([], encoder, field.pool.documents[-1].language)
    lines = []
    for option in chosen:
        line = _marked_line(field, option, documents)
        if not (line.updates or line.disagrees) and above.may_change(
            field.pool.sentences[option.row]
        ):
            judgement = above.judge(line.fact)
            if judgement.verdict == Verdict.DISAGREEMENT:
                line = replace(line, disagrees=judgement.fact)
        above.add(line.fact)
        lines.append(line)
    return tuple(lines)


def _marked_line(field: Field, option: Option, documents: Sequence[Document]) -> Line:
    row, text = option.row, option.wording.text
    judgement = field.seen.judge(row, text)
    earlier = {judgement.verdict: judgement.fact}
    repeated = earlier.get(Verdict.REPEATED)
    if field.repeats:
        repeated = field.seen.verbatim.get(row, repeated)
    return replace(
        line_for(field.pool, row, text, documents),
        seen=repeated.seen if repeated else None,
        updates=earlier.get(Verdict.UPDATE),
        disagrees=earlier.get(Verdict.DISAGREEMENT),
        subtopic=field.graph.subtopic_of(field.pool, row),
        score=round(float(field.values[np.unique(option.concepts)].sum() * option.appeal), 3),
    )


def omissions(field: Field, chosen: Sequence[Option]) -> tuple[Omission, ...]:
    """The seen sentences among those that a new reader would most likely have got."""
    if field.repeats or not field.seen.facts:
        return ()
    pool, seen, rows = field.pool, field.seen, field.graph.rows
    worth = field.holdings @ field.worth.values * field.appeal[rows] / pool.length[rows]
    ranked = rows[np.argsort(-worth, kind="stable")].tolist()
    likeliest = set(ranked[: 1 + field.request.words // WORDS_A_SENTENCE])
    shown = {option.row for option in chosen}
    found: dict[str, Omission] = {}
    for row in ranked:
        sentence, fact, superseded = pool.sentences[row], seen.verbatim.get(row), False
        if not fact and (row in likeliest or seen.was_judged(row)):
            judgement = seen.judge(row)
            fact = judgement.fact if judgement.verdict in ALREADY_KNOWN else None
            superseded = judgement.verdict == Verdict.SUPERSEDED
        if fact and row not in shown:
            source = cite(pool.document(row), sentence)
            found.setdefault(sentence.text, Omission(sentence.text, source, fact, superseded))
    return tuple(found.values())


def count_remaining(field: Field, chosen: Sequence[Option]) -> int:
    seen, spent = field.seen, {option.row for option in chosen} | field.seen.verbatim.keys()
    return sum(
        not (seen.was_judged(row) and seen.judge(row).verdict in ALREADY_KNOWN)
        for row in np.flatnonzero(field.appeal).tolist()
        if row not in spent
    )
