"""Sentences and their cuts, chosen together, with no fact said twice."""

from dataclasses import replace

from assistant.answers import Intent
from assistant.engine import Models
from assistant.models.encoder import Encoder
from assistant.novelty.knowledge import Knowledge, Verdict
from assistant.summarizer.field import Field
from assistant.summarizer.needs import follows
from assistant.summarizer.packing import Option, pack
from assistant.summarizer.seen import ALREADY_KNOWN
from assistant.summarizer.shortlist import Shortlist

Groups = dict[int, list[Option]]

MOST_SHARED = 10  # word pairs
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
        mended = _without_seen_cuts(field, groups, chosen)
        if mended is groups:
            mended = _without_repeats(field, groups, chosen, encoder)
        if mended is groups:
            return chosen
        groups = {row: group for row, group in mended.items() if group}


def _without_seen_cuts(field: Field, groups: Groups, chosen: list[Option]) -> Groups:
    """A cut must not take the very words that made the sentence news."""
    for option in chosen if field.seen.facts and not field.repeats else ():
        row, text, seen = option.row, option.wording.text, field.seen
        if seen.presses(row):
            spoiled = seen.judge(row, text).verdict != seen.judge(row).verdict or not seen.presses(
                row, text
            )
        else:
            spoiled = seen.judge(row, text).verdict in ALREADY_KNOWN
        if spoiled:
            groups = groups | {option.row: [o for o in groups[option.row] if o is not option]}
    return groups


def _without_repeats(
    field: Field, groups: Groups, chosen: list[Option], encoder: Encoder
) -> Groups:
    said = Knowledge([], encoder, field.pool.documents[-1].language)
    placed: list[Option] = []
    for option in sorted(chosen, key=lambda o: -o.wording.length):
        fact = replace(field.pool.fact(option.row, option.wording.text), key=str(option.row))
        judgement = said.judge(fact)
        echoes = judgement.verdict == Verdict.NEW and (
            said.echoes(fact) or any(_overlap(option, other) for other in placed)
        )
        if not echoes and judgement.verdict in (Verdict.NEW, Verdict.DISAGREEMENT):
            said.add(fact)
            placed.append(option)
            continue
        similarity = field.pool.similarity(option.row)
        nearest = max(placed, key=lambda other: similarity[other.row]).row
        other = int(judgement.fact.key) if judgement.fact else nearest
        if echoes or judgement.verdict == Verdict.REPEATED:
            groups = _kept_apart(_kept_apart(groups, option.row, other), other, option.row)
        elif field.request.intent != Intent.TIMELINE:
            groups = groups | {other if judgement.verdict == Verdict.UPDATE else option.row: []}
    return groups


def _overlap(option: Option, other: Option) -> bool:
    """Whether two sentences share a long stretch of words, such as a clause of background."""
    return (
        len(set(option.wording.pairs.tolist()) & set(other.wording.pairs.tolist())) >= MOST_SHARED
    )


def _kept_apart(groups: Groups, row: int, other: int) -> Groups:
    apart = [replace(o, excludes=o.excludes | {follows(other)}) for o in groups[row]]
    return groups | {row: apart}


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
