"""Faults that show only once sentences stand together, and how to rule each out."""

from dataclasses import replace

from assistant.lang.languages import ENGLISH
from assistant.models.encoder import Encoder
from assistant.novelty import ALIKE_FROM, Knowledge, Verdict, is_outcome, share_figure, similarity
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.seen import Seen
from assistant.summarizer.selection.anaphora import follows
from assistant.summarizer.selection.knapsack import Groups, Option

MOST_SHARED_PAIRS = 10
LEADS_ALIKE_FROM = 0.74  # each outlet opens with the same event in its own words


def without_spoiled_cuts(candidates: Candidates, groups: Groups, chosen: list[Option]) -> Groups:
    """A cut must not take the very words that made the sentence news."""
    seen = candidates.seen
    for option in chosen:
        if seen.facts and not candidates.goal.repeats and _is_spoiled(option, seen):
            groups = groups | {option.row: [o for o in groups[option.row] if o is not option]}
    return groups


def without_repeats(
    candidates: Candidates, groups: Groups, chosen: list[Option], encoder: Encoder
) -> Groups:
    """Two tellings of one thing exclude each other, and a superseded figure goes."""
    pool = candidates.pool
    said = Knowledge([], encoder, pool.language)
    placed: list[Option] = []
    for option in sorted(chosen, key=lambda o: -o.wording.length):
        row = option.row
        fact = replace(pool.fact(row, option.wording.text), key=str(row))
        judgement = said.judge(fact)
        verdict, other = judgement.verdict, int(judgement.fact.key) if judgement.fact else None
        if verdict == Verdict.NEW:
            alike = [o.row for o in placed if _are_alike(candidates, option, o, encoder)]
            if alike or said.echoes(fact):
                other = max(alike or [o.row for o in placed], key=pool.similarity(row).item)
                verdict = Verdict.REPEATED
        if other is None or verdict in (Verdict.NEW, Verdict.DISAGREEMENT):
            said.add(fact)
            placed.append(option)
        elif verdict == Verdict.REPEATED:
            earlier, later = sorted((row, other))
            texts = pool.sentences[later].text, pool.sentences[earlier].text
            if is_outcome(*texts, pool.document(later).language):
                groups = groups | {earlier: []}
            else:
                groups = _kept_apart(_kept_apart(groups, row, other), other, row)
        elif not candidates.goal.overtaken:
            groups = groups | {other if verdict == Verdict.UPDATE else row: []}
    return groups


def _is_spoiled(option: Option, seen: Seen) -> bool:
    row, text = option.row, option.wording.text
    verdict = seen.judge(row, text).verdict
    if seen.is_development(row):
        return verdict != seen.judge(row).verdict or not seen.is_development(row, text)
    return verdict.is_known


def _are_alike(candidates: Candidates, option: Option, other: Option, encoder: Encoder) -> bool:
    pool, rows = candidates.pool, [option.row, other.row]
    own, theirs = option.wording, other.wording
    if all(candidates.seen.is_development(row) for row in rows):
        # Two changes are both news however alike they read, unless they give the same figure.
        return share_figure(own.text, theirs.text, pool.document(option.row).language)
    if len(set(own.pairs.tolist()).intersection(theirs.pairs.tolist())) >= MOST_SHARED_PAIRS:
        return True
    articles = pool.article[rows]
    if articles[0] == articles[1] or candidates.goal.listed_by or pool.languages != [ENGLISH]:
        return False
    first, second = pool.sentences[option.row], pool.sentences[other.row]
    rival_leads = pool.position[rows].max() <= 1 and len(set(pool.days[articles])) == 1
    alike = similarity((first.text, second.text), (first.terms, second.terms), encoder)
    return alike >= (LEADS_ALIKE_FROM if rival_leads else ALIKE_FROM)


def _kept_apart(groups: Groups, row: int, other: int) -> Groups:
    apart = [replace(o, excludes=o.excludes | {follows(other)}) for o in groups[row]]
    return groups | {row: apart}
