"""Each wording of a listed sentence, with what it needs from the rest of the answer."""

from assistant.answers import Intent
from assistant.models.parser import Parser
from assistant.summarizer.context import Leaning
from assistant.summarizer.field import Field
from assistant.summarizer.packing import Option
from assistant.summarizer.seen import CHANGES
from assistant.summarizer.wording import gist, wordings
from assistant.text.words import stems


def options_for(
    field: Field, row: int, appeal: float, parser: Parser, lenient: bool
) -> list[Option]:
    judgement = field.seen.judge(row)
    is_change = judgement.verdict in CHANGES
    keep = field.asked
    if shown := field.seen.verbatim.get(row):
        keep |= frozenset() if field.repeats else field.seen.unseen_terms(row, shown)
    elif is_change and judgement.fact:
        keep |= {term for term in field.seen.unseen_terms(row, judgement.fact) if term[0].isdigit()}
    turn = _turn(field, row)
    options = []
    for wording in wordings(field.pool, row, keep, parser):
        if wording.is_clause or lenient or is_change:
            needs = frozenset() if lenient or is_change else _needs(field, row, wording.leaning)
            gives = _gives(field, row, wording.gives) | turn
            concepts = field.worth.find(wording.words, wording.pairs)
            options.append(Option(row, wording, concepts, appeal, needs, gives, turn))
    return options


def needs_of(field: Field, row: int) -> frozenset[str]:
    """Known before any parse."""
    return _needs(field, row, gist(field.pool, row)[0])


def is_given(field: Field, row: int, needs: frozenset[str]) -> bool:
    return needs <= _gives(field, row, gist(field.pool, row)[1])


def follows(row: int) -> str:
    return f"after {row}"


def _needs(field: Field, row: int, leaning: Leaning) -> frozenset[str]:
    story = field.pool.document(row).filing.story
    # The reader needs no introduction to a name that they typed.
    names = {name for name in leaning.names if not field.asked.issuperset(stems(name))}
    needs = {f"{story} {word}" for word in names | leaning.nouns}
    return frozenset(needs | {follows(row - 1)} if leaning.on_previous else needs)


def _gives(field: Field, row: int, words: frozenset[str]) -> frozenset[str]:
    pool = field.pool
    if row + 1 < len(pool) and pool.position[row + 1]:
        words |= gist(pool, row + 1)[0].nouns
    story = pool.document(row).filing.story
    return frozenset({f"{story} {word}" for word in words} | {follows(row)})


def _turn(field: Field, row: int) -> frozenset[str]:
    """An overview takes one sentence from each subtopic, and a timeline one from each article."""
    if field.request.intent == Intent.OVERVIEW:
        return frozenset({f"subtopic {field.graph.subtopic_of(field.pool, row)}"})
    if field.request.intent == Intent.TIMELINE and len(field.pool.documents) > 2:
        return frozenset({f"article {field.pool.article[row]}"})
    return frozenset()
