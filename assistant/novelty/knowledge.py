"""The novelty test: one candidate against all that a user knows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from dataclasses import dataclass
from enum import StrEnum
from heapq import nlargest
from itertools import chain

from assistant.answers import Fact
from assistant.articles import Sentence
from assistant.lang.languages import ENGLISH
from assistant.lang.numbers import is_number
from assistant.models.encoder import Encoder
from assistant.novelty.additions import adds_detail, adds_figure
from assistant.novelty.changes import Change, change_between, is_overtaken, retells, rewords
from assistant.novelty.claims import read_claim
from assistant.novelty.near_repeats import is_near_repeat
from assistant.novelty.paraphrase import is_paraphrase
from assistant.novelty.quantities import sides_with
from assistant.novelty.statements import Statement
from assistant.novelty.support import supports
from assistant.novelty.times import is_later
from assistant.novelty.vocabulary import sense

NEAREST = 6
SHORT = 6  # terms; a longer sentence is not near one that shares a single term


class Verdict(StrEnum):
    NEW = "new"
    REPEATED = "repeated"
    UPDATE = "update"
    DISAGREEMENT = "disagreement"
    SUPERSEDED = "superseded"

    @property
    def is_known(self) -> bool:
        return self in (Verdict.REPEATED, Verdict.SUPERSEDED)

    @property
    def is_change(self) -> bool:
        return self in (Verdict.UPDATE, Verdict.DISAGREEMENT)


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    fact: Fact | None = None  # what it repeats or changes; if new, what it adds to or rewords


class Knowledge:
    def __init__(self, facts: Iterable[Fact], encoder: Encoder, language: str = ENGLISH) -> None:
        self._encoder, self._language = encoder, language
        self._statements: list[Statement] = []
        self._holding: defaultdict[str, list[int]] = defaultdict(list)
        self._tolls: set[str] = set()
        for fact in facts:
            self.add(fact)

    def add(self, fact: Fact) -> None:
        statement = self._statement(fact)
        for key in statement.claim.keys:
            self._holding[key].append(len(self._statements))
        self._statements.append(statement)
        self._tolls.update(figure.outcome for figure in statement.claim.figures)

    def may_change(self, sentence: Sentence) -> bool:
        """A quick filter for the sentences that `judge` could find to be changes."""
        terms = {sense(term, self._language) for term in sentence.terms}
        if terms & self._tolls and any(is_number(term, self._language) for term in terms):
            return True
        return any(
            2 * shared >= min(len(terms), len(self._statements[at].claim.terms))
            for at, shared in self._shared_counts(terms).items()
        )

    def judge(self, candidate: Fact) -> Judgement:
        statement = self._statement(candidate)
        nearest = self._nearest(statement)
        if not nearest:
            return Judgement(Verdict.NEW)
        changes = [(known, how) for known in nearest if (how := change_between(statement, known))]
        unchanged = [known for known in nearest if all(known is not c for c, _ in changes)]
        told = self._told_by(statement, unchanged)
        changes = [
            (known, how) for known, how in changes if _is_untold(statement, known, told, unchanged)
        ]
        if changes:
            return Judgement(*_settle(candidate, changes))
        if told:
            return Judgement(Verdict.REPEATED, told.fact)
        if outcome := next((known for known in nearest if is_overtaken(statement, known)), None):
            return Judgement(Verdict.SUPERSEDED, outcome.fact)
        has_figure = adds_figure(statement.claim, [known.claim for known in nearest])
        bears_on = (
            known.fact
            for known in nearest
            if (has_figure and retells(statement, known)) or rewords(statement, known)
        )
        return Judgement(Verdict.NEW, next(bears_on, None))

    def echoes(self, candidate: Fact) -> bool:
        """Whether it would mostly be heard as a repeat, though a detail in it may be new."""
        statement = self._statement(candidate)
        return is_near_repeat(statement, self._nearest(statement), self._encoder)

    def retold(self, candidate: Fact) -> list[Fact]:
        """The known facts that the candidate tells again, perhaps with a detail more."""
        statement = self._statement(candidate)
        return [known.fact for known in self._nearest(statement) if retells(statement, known)]

    def _statement(self, fact: Fact) -> Statement:
        return Statement(fact, read_claim(fact.text, self._language))

    def _shared_counts(self, keys: Set[str]) -> Counter[int]:
        return Counter(chain.from_iterable(self._holding.get(key, ()) for key in keys))

    def _nearest(self, statement: Statement) -> list[Statement]:
        """Of its own story, or of any if it is specific; among equals, the last one learned."""
        keys, statements = statement.claim.keys, self._statements
        anywhere = statement.claim.is_specific
        has_toll = any(figure.outcome for figure in statement.claim.figures)
        ranked = [
            (shared - len(statements[at].claim.keys) / 100, at)
            for at, shared in self._shared_counts(keys).items()
            if (shared > 1 or len(keys) < SHORT or has_toll)
            and (anywhere or statement.shares_story(statements[at]))
        ]
        return [statements[at] for _, at in nlargest(NEAREST, ranked)]

    def _told_by(self, statement: Statement, nearest: list[Statement]) -> Statement | None:
        for known in supports(statement, nearest):
            claims = [other.claim for other in known]
            if statement.fact.text == known[0].fact.text and not statement.has_other_time(known[0]):
                return known[0]
            if not adds_detail(statement, known) and is_paraphrase(
                statement.claim, claims, self._encoder
            ):
                return known[0]
        return None


def _is_untold(
    statement: Statement, changed: Statement, told: Statement | None, others: list[Statement]
) -> bool:
    """A change that the user has had is none, unless it has been overturned meanwhile."""
    if not told and is_later(changed.fact, statement.fact):
        return True
    tellers = (
        [told] if told else [other for other in others if sides_with(statement, other, changed)]
    )
    return all(
        is_later(statement.fact, changed.fact) and is_later(changed.fact, teller.fact)
        for teller in tellers
    )


def _settle(candidate: Fact, changes: list[tuple[Statement, Change]]) -> tuple[Verdict, Fact]:
    for known, how in changes:
        # A name is too unsure a sign to hide a sentence for.
        if how is not Change.NAME and is_later(known.fact, candidate):
            return Verdict.SUPERSEDED, known.fact
    latest = changes[0][0].fact
    for known, _ in changes:
        if is_later(known.fact, latest):
            latest = known.fact
    return Verdict.UPDATE if is_later(candidate, latest) else Verdict.DISAGREEMENT, latest
