"""Faults that show only once sentences stand together, and how to rule each out."""

from dataclasses import replace

from assistant.answers import Intent
from assistant.lang.languages import ENGLISH
from assistant.models.encoder import Encoder
from assistant.novelty import Knowledge, Verdict
from assistant.novelty.claims import read_claim
from assistant.novelty.deeds import fulfils
from assistant.summarizer.field import Field
from assistant.summarizer.likeness import ALIKE_FROM, likeness
from assistant.summarizer.needs import follows
from assistant.summarizer.packing import Groups, Option
from assistant.summarizer.seen import ALREADY_KNOWN, Seen

MOST_SHARED_PAIRS = 10
LEADS_ALIKE_FROM = 0.74  # each outlet opens with the same event in its own words


def without_spoiled_cuts(field: Field, groups: Groups, chosen: list[Option]) -> Groups:
    """A cut must not take the very words that made the sentence news."""
    for option in chosen:
        if field.seen.facts and not field.repeats and _is_spoiled(option, field.seen):
            groups = groups | {option.row: [o for o in groups[option.row] if o is not option]}
    return groups


def without_repeats(field: Field, groups: Groups, chosen: list[Option], encoder: Encoder) -> Groups:
    """Two tellings of one thing exclude each other, and a superseded figure goes."""
    said = Knowledge([], encoder, field.pool.documents[-1].language)
    placed: list[Option] = []
    for option in sorted(chosen, key=lambda o: -o.wording.length):
        fact = replace(field.pool.fact(option.row, option.wording.text), key=str(option.row))
        judgement = said.judge(fact)
        verdict, other = judgement.verdict, int(judgement.fact.key) if judgement.fact else None
        if verdict == Verdict.NEW:
            alike = [o.row for o in placed if _are_alike(field, option, o, encoder)]
            if alike or said.echoes(fact):
                similarity = field.pool.similarity(option.row)
                other = max(alike or [o.row for o in placed], key=lambda row: similarity[row])
                verdict = Verdict.REPEATED
        if other is None or verdict in (Verdict.NEW, Verdict.DISAGREEMENT):
            said.add(fact)
            placed.append(option)
        elif verdict == Verdict.REPEATED and _is_outcome(
            field, max(other, option.row), min(other, option.row)
        ):
            groups = groups | {min(other, option.row): []}
        elif verdict == Verdict.REPEATED:
            groups = _kept_apart(_kept_apart(groups, option.row, other), other, option.row)
        elif field.request.intent != Intent.TIMELINE:
            groups = groups | {other if verdict == Verdict.UPDATE else option.row: []}
    return groups


def _is_spoiled(option: Option, seen: Seen) -> bool:
    row, text = option.row, option.wording.text
    verdict = seen.judge(row, text).verdict
    if seen.presses(row):
        return verdict != seen.judge(row).verdict or not seen.presses(row, text)
    return verdict in ALREADY_KNOWN


def _are_alike(field: Field, option: Option, other: Option, encoder: Encoder) -> bool:
    pool, pairs = field.pool, set(option.wording.pairs.tolist())
    if all(field.seen.presses(row) for row in (option.row, other.row)):
        # Two changes are both news however alike they read, unless they give the same figure.
        return not _figures(field, option).isdisjoint(_figures(field, other))
    if len(pairs.intersection(other.wording.pairs.tolist())) >= MOST_SHARED_PAIRS:
        return True
    if (
        pool.article[option.row] == pool.article[other.row]
        or field.aim.lists
        or pool.languages != [ENGLISH]
    ):
        return False
    first, second = pool.sentences[option.row], pool.sentences[other.row]
    rows = [option.row, other.row]
    days = pool.days[pool.article[rows]]
    rival_leads = pool.position[rows].max() <= 1 and days[0] == days[1]
    alike = likeness((first.text, second.text), (first.terms, second.terms), encoder)
    return alike >= (LEADS_ALIKE_FROM if rival_leads else ALIKE_FROM)


def _is_outcome(field: Field, later: int, earlier: int) -> bool:
    pool = field.pool
    done, plan = (
        read_claim(pool.sentences[r].text, pool.document(r).language) for r in (later, earlier)
    )
    return fulfils(done, plan)


def _figures(field: Field, option: Option) -> set[tuple[float, str]]:
    claim = read_claim(option.wording.text, field.pool.document(option.row).language)
    return {(figure.value, figure.outcome or figure.unit) for figure in claim.figures}


def _kept_apart(groups: Groups, row: int, other: int) -> Groups:
    apart = [replace(o, excludes=o.excludes | {follows(other)}) for o in groups[row]]
    return groups | {row: apart}
