"""Faults that show only once sentences stand together, and how to rule each out."""

from dataclasses import replace

from assistant.answers import Fact
from assistant.novelty import Knowledge
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.seen import Seen
from assistant.summarizer.selection.anaphora import follows
from assistant.summarizer.selection.knapsack import Groups, Option

KEPT_APART_FROM = 0.5  # redundancy. It can be low, since the one that yields is not used up


def without_spoiled_cuts(candidates: Candidates, groups: Groups, chosen: list[Option]) -> Groups:
    """A cut must not take the very words that made the sentence news."""
    seen = candidates.seen
    for option in chosen:
        if seen.facts and not candidates.goal.repeats and _is_spoiled(option, seen):
            groups = groups | {option.row: [o for o in groups[option.row] if o is not option]}
    return groups


def without_repeats(candidates: Candidates, groups: Groups, chosen: list[Option]) -> Groups:
    """Two tellings of one thing exclude each other."""
    pool, said = candidates.pool, list[Fact]()
    for option in sorted(chosen, key=lambda o: -o.wording.length):
        row = option.row
        fact = replace(pool.fact(row, option.wording.text), key=str(row))
        knowledge = Knowledge(said, pool.language)
        told = knowledge.tells(fact)
        is_repeat = told.redundancy >= KEPT_APART_FROM
        if told.nearest and is_repeat and not knowledge.development(fact).verdict.is_change:
            other = int(told.nearest.key)
            groups = _kept_apart(_kept_apart(groups, row, other), other, row)
        else:
            said.append(fact)
    return groups


def _is_spoiled(option: Option, seen: Seen) -> bool:
    whole, cut = seen.judge(option.row), seen.judge(option.row, option.wording.text)
    if whole.is_development:
        return cut.verdict != whole.verdict or not cut.is_development
    return cut.verdict.is_known or (whole.verdict.is_news and not cut.verdict.is_news)


def _kept_apart(groups: Groups, row: int, other: int) -> Groups:
    apart = [replace(o, excludes=o.excludes | {follows(other)}) for o in groups[row]]
    return groups | {row: apart}
