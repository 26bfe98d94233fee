"""Each wording of a listed sentence, with what it needs from the rest of the answer."""

from assistant.answers import Intent
from assistant.models.parser import Parser
from assistant.novelty.knowledge import Verdict
from assistant.summarizer.context import Leaning
from assistant.summarizer.field import Field
from assistant.summarizer.packing import Option
from assistant.summarizer.wording import gist, wordings
from assistant.text.words import stems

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
            needs = frozenset() if lenient or is_change else _needs(field, row, wording.leaning)
            gives = _gives(field, row, wording.gives) | turn
            concepts = field.worth.find(wording.words, wording.pairs)
            options.append(Option(row, wording, concepts, appeal, floor, needs, gives, turn))
    return options


def needs_of(field: Field, row: int) -> frozenset[str]:
    """Known before any parse."""
    return _needs(field, row, gist(field.pool, row)[0])


def is_given(field: Field, row: int, needs: frozenset[str]) -> bool:
    return needs <= _gives(field, row, gist(field.pool, row)[1])


def follows(row: int) -> str:
    return f"after {row}"


def _needs(field: Field, row: int, leaning: Leaning) -> frozenset[str]:
    story, article = _scopes(field, row)
    # The reader needs no introduction to what they named themselves.
    shared = {w for w in leaning.names | leaning.subjects if not field.asked.issuperset(stems(w))}
    needs = {story + word for word in shared} | {article + word for word in leaning.nouns}
    return frozenset(needs | {follows(row - 1)} if leaning.on_previous else needs)


def _gives(field: Field, row: int, words: frozenset[str]) -> frozenset[str]:
    pool = field.pool
    if row + 1 < len(pool) and pool.position[row + 1]:
        following = gist(pool, row + 1)[0]
        words |= following.nouns | following.subjects
    given = [scope + word for scope in _scopes(field, row) for word in words]
    return frozenset([*given, follows(row)])


def _scopes(field: Field, row: int) -> tuple[str, str]:
    return f"story {field.pool.document(row).filing.story}: ", f"{field.pool.article[row]}: "


def _turn(field: Field, row: int) -> frozenset[str]:
    """An overview takes one sentence from each subtopic, and a timeline one from each day."""
    if field.request.intent == Intent.OVERVIEW:
        return frozenset({f"subtopic {field.graph.subtopic_of(field.pool, row)}"})
    days = set(field.pool.days.tolist())
    if field.request.intent == Intent.TIMELINE and len(days) > field.request.words // WORDS_A_DAY:
        return frozenset({f"day {field.pool.days[field.pool.article[row]]}"})
    return frozenset()
