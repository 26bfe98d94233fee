"""Sentences and their cuts, chosen together, with no fact said twice."""

from assistant.answers import Intent
from assistant.models.encoder import Encoder
from assistant.models.loading import Models
from assistant.novelty import Knowledge, Verdict
from assistant.summarizer.field import Field
from assistant.summarizer.packing import Groups, Option, pack
from assistant.summarizer.repeats import without_repeats, without_spoiled_cuts
from assistant.summarizer.shortlist import Shortlist

GOOD_ANSWER, GOOD_FACT = 0.9, 0.96  # beside the best answer to a narrow question


def select(field: Field, models: Models) -> tuple[list[Option], int]:
    """The answer's sentences; or none, and the length of the shortest if none fitted.

    Sentences that do not stand alone come in only if nothing else answers.
    """
    for lenient in (False, True):
        groups = Shortlist(field, models, lenient).groups
        shortest = min((o.wording.length for group in groups.values() for o in group), default=0)
        if shortest > field.request.words:
            return [], shortest
        chosen = _choose(field, groups, models.encoder)
        if any(not field.narrow or field.prominence[o.row] >= _good_answer(field) for o in chosen):
            break
    return chosen, 0


def _good_answer(field: Field) -> float:
    share = GOOD_FACT if field.request.intent == Intent.FACT else GOOD_ANSWER
    return share * float(field.prominence[field.open_rows].max(initial=0))


def _choose(field: Field, groups: Groups, encoder: Encoder) -> list[Option]:
    """Pack, look for a fault in the result, rule that fault out, and pack again."""
    if field.request.intent == Intent.FACT:
        groups = _one_fact(field, groups, encoder)
    while True:
        ordered = sorted(groups.values(), key=lambda g: (all(o.needs for o in g), g[0].row))
        chosen = pack(ordered, field.values, field.request.words)
        mended = without_spoiled_cuts(field, groups, chosen)
        if mended is groups:
            mended = without_repeats(field, groups, chosen, encoder)
        if mended is groups:
            return chosen
        groups = {row: group for row, group in mended.items() if group}


def _one_fact(field: Field, groups: Groups, encoder: Encoder) -> Groups:
    """The best answer, what it leans on, and any source that disagrees with it."""
    fitting = [
        g for g in groups.values() if min(o.wording.length for o in g) <= field.request.words
    ]
    if not fitting:
        return {}
    best = max((group[0] for group in fitting), key=lambda option: field.prominence[option.row])
    answer = Knowledge([field.pool.fact(best.row)], encoder, field.pool.document(best.row).language)
    givers = [row for row, group in groups.items() if best.needs & group[0].gives][:1]
    return {
        row: group
        for row, group in groups.items()
        if row in (best.row, *givers)
        or answer.judge(field.pool.fact(row)).verdict == Verdict.DISAGREEMENT
    }
