"""Where the pool's story stands: which sentences are out of date, and its key figure."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain

from assistant.answers import Fact
from assistant.facts.figures import Figure
from assistant.facts.key_figures import key_series
from assistant.facts.mentions import Mention
from assistant.facts.record import Record
from assistant.facts.series import Series
from assistant.facts.states import Bearing
from assistant.lang.en.tolls import TOLL_WORDS
from assistant.lang.words import words
from assistant.summarizer.frozen import derived
from assistant.summarizer.pool.sentences import Pool

RECORDED = 150  # sentences of each article
LEADING_SHARE = 0.4  # of the articles, that must open with a key figure unless it is a toll
LIKELY_PAST_FROM = 0.5  # chance
# The chance that a state is overtaken. It can be lower where its successor must answer a question.
OUTDATED_FROM, ANSWER_OUTDATED_FROM = 0.75, 0.4


@dataclass(frozen=True)
class Successor:
    row: int
    figure: Figure | None  # the one that it replaces, unless it replaces the whole sentence


Successors = Mapping[int, Successor]  # by the row that is out of date


@dataclass(frozen=True)
class Standing:
    pool: Pool
    is_narrow: bool = False

    def successor(self, row: int, cut: str = "") -> Successor | None:
        """Of the sentence, or of the words `cut` from it."""
        statement = self.record.read(self.pool.fact(row, cut))
        # Threading may part a story, and a question on its state has brought the parts together.
        anywhere = (
            self.record.read(replace(statement.fact, story="")) if self.is_narrow else statement
        )
        changes = chain(
            self.record.figure_changes(statement, onwards=True),
            self.record.state_changes(anywhere, onwards=True),
        )
        found = next((change for change in changes if change.bearing is Bearing.OUTDATED_BY), None)
        return Successor(row_of(found.other), found.figure) if found else None

    def rival(self, row: int) -> int | None:
        """A sentence that gives another figure, where neither is clearly the later."""
        changes = self.record.figure_changes(self.record.read(self.pool.fact(row)), onwards=True)
        return next((row_of(c.other) for c in changes if c.bearing is Bearing.DISPUTES), None)

    @derived
    def key_rows(self) -> list[dict[int, Figure]]:
        """For each standing value of the key figure, its tellings."""
        tellings = [mention for value in self._key.values for mention in value.tellings]
        standing = self._key.standing if self._may_be_key(tellings) else []
        return [{row_of(m.fact): m.figure for m in value.tellings} for value in standing]

    @derived
    def known_successors(self) -> Successors:
        """Those that finding the key figure has shown."""
        key = self._key
        return {
            row_of(mention.fact): Successor(row_of(key.current.first.fact), mention.figure)
            for value in key.values
            if value not in key.standing
            for mention in value.tellings
        }

    @derived
    def _key(self) -> Series:
        """The figure that the reports lead with, if it has had more than one value."""
        leads = self._leading(2)
        found = key_series(self.record, leads, tries=1, most=14) if self._may_be_key(leads) else []
        return found[0] if found and len(found[0].values) > 1 else Series([])

    def key_series(self, reports: int) -> list[Series]:
        """All that a dossier follows."""
        return key_series(self.record, self._leading(6), tries=7, most=8 + reports)

    def _leading(self, sentences: int) -> list[Mention]:
        return [m for m in self.record.mentions if self.pool.position[row_of(m.fact)] < sentences]

    def _may_be_key(self, mentions: list[Mention]) -> bool:
        """A toll, or what many reports open with. No answer owes a passing figure."""
        opening = {m.fact.article for m in mentions if not self.pool.position[row_of(m.fact)]}
        is_toll = any(TOLL_WORDS.intersection(words(m.fact.text)) for m in mentions)
        return is_toll or len(opening) >= LEADING_SHARE * len(self.pool.documents)

    @derived
    def record(self) -> Record:
        """Without history: an earlier disaster's toll says nothing of where this one stands."""
        is_history = (self.pool.past > LIKELY_PAST_FROM) & (self.pool.position > 0)
        facts = [fact for fact in facts_of(self.pool) if not is_history[row_of(fact)]]
        is_one_report = len({(fact.article, fact.date) for fact in facts}) == 1
        least = ANSWER_OUTDATED_FROM if self.is_narrow else OUTDATED_FROM
        return Record([] if is_one_report else facts, self.pool.language, least)


def facts_of(pool: Pool, each: int = RECORDED) -> list[Fact]:
    """The first sentences of each article, named by their rows."""
    rows = (pool.position < each).nonzero()[0].tolist()
    return [replace(pool.fact(row), key=str(row)) for row in rows]


def row_of(fact: Fact) -> int:
    return int(fact.key)
