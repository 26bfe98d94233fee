"""Each wording of a listed sentence, with what it needs from the rest of the answer."""

from assistant.answers import Intent
from assistant.models.parser import Parser
from assistant.novelty import Verdict
from assistant.summarizer.field import Field
from assistant.summarizer.needs import gives, needs
from assistant.summarizer.packing import Option
from assistant.summarizer.wording import wordings

FLOOR_IN_COMPANY = 0.6  # of the floor, once the other sentences have taken their share
WORDS_A_DAY = 35  # with more room than this, a timeline may tell more of a day


def options_for(
    field: Field, row: int, appeal: float, parser: Parser, lenient: bool
) -> list[Option]:
    judgement = field.seen.judge(row)
    is_change = field.seen.presses(row)
    keep = field.asked
    if shown := field.seen.verbatim.get(row):
        keep |= frozenset() if field.repeats else field.seen.unseen_terms(row, shown)
    elif is_change and judgement.fact:
        keep |= {term for term in field.seen.unseen_terms(row, judgement.fact) if term[0].isdigit()}
    turn = _turn(field, row)
    if judgement.verdict == Verdict.UPDATE and judgement.fact:
        turn |= {f"updates {judgement.fact.text}"}
    floor = FLOOR_IN_COMPANY * float(field.floors[row]) * (not is_change)
    options = []
    for wording in wordings(field.pool, row, keep, parser):
        if wording.is_whole or lenient or is_change:
            needed = frozenset() if lenient or is_change else needs(field, row, wording.leaning)
            given = gives(field, row, wording.gives) | turn
            concepts = field.worth.find(wording.words, wording.pairs)
            options.append(Option(row, wording, concepts, appeal, floor, needed, given, turn))
    return options


def _turn(field: Field, row: int) -> frozenset[str]:
    """An overview takes one sentence from each subtopic, and a timeline one from each day."""
    if field.request.intent == Intent.OVERVIEW:
        return frozenset({f"subtopic {field.graph.subtopic_of(field.pool, row)}"})
    pool, request = field.pool, field.request
    if request.intent == Intent.TIMELINE and len(set(pool.days)) > request.words // WORDS_A_DAY:
        return frozenset({f"day {pool.days[pool.article[row]]}"})
    return frozenset()
