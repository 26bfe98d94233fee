"""A story's facts: the sentences that say one thing, with the one that had it first."""

from dataclasses import dataclass
from functools import partial

from assistant.answers import Fact, Line
from assistant.facts.order import chronology
from assistant.novelty import Knowledge
from assistant.summarizer.answer.citations import cited_line
from assistant.summarizer.leaning import as_shown
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.standing import facts_of, row_of

GROUPED = 8  # sentences of each report; what comes after them seldom makes a story's outline
RETOLD_FROM = 0.45  # redundancy


@dataclass(frozen=True)
class Tellings:
    rows: list[int]  # oldest first


def group_tellings(pool: Pool) -> list[Tellings]:
    """Each sentence is read against earlier ones only, so a new report alters no old reading."""
    facts = sorted(facts_of(pool, GROUPED), key=chronology)
    knowledge, groups = Knowledge(facts, pool.language), dict[int, Tellings]()

    def is_earlier(own: Fact, other: Fact) -> bool:
        return row_of(other) in groups and (other.article, other.date) != (own.article, own.date)

    for fact in facts:
        told = knowledge.tells(fact, partial(is_earlier, fact))
        is_retold = told.nearest and told.redundancy >= RETOLD_FROM
        own = groups[row_of(told.nearest)] if told.nearest and is_retold else Tellings([])
        own.rows.append(row_of(fact))
        groups[row_of(fact)] = own
    return [own for row, own in groups.items() if own.rows[0] == row]


def line_at(pool: Pool, row: int) -> Line:
    return cited_line(pool, row, as_shown(pool, row))
