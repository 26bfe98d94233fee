"""The novelty test: one candidate against all that a user knows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from assistant.answers import Fact
from assistant.facts.order import is_later
from assistant.facts.record import Change, Record
from assistant.facts.statements import Statement
from assistant.facts.states import Bearing
from assistant.lang.languages import ENGLISH
from assistant.novelty.additions import added_figures
from assistant.novelty.entailment import Near, has_news_of_its_own, told_by
from assistant.novelty.prefilter import Prefilter
from assistant.novelty.verdicts import Judgement, Verdict

NEAREST = 6
READ_WHOLE = 4_000  # facts; to read the claims of more, as of a book, would take seconds
SAME_WORDS_FROM = 0.7  # of its terms
MARKS = {Bearing.UPDATES: Verdict.UPDATE, Bearing.DISPUTES: Verdict.DISAGREEMENT}


class Knowledge:
    def __init__(self, facts: Iterable[Fact], language: str = ENGLISH) -> None:
        known, self._language = list(facts), language
        self._prefilter = Prefilter(known, language) if len(known) > READ_WHOLE else None
        self._whole = Record([] if self._prefilter else known, language)
        self._parts: dict[Fact, Record] = {}

    def judge(self, candidate: Fact) -> Judgement:
        statement, told = self._whole.read(candidate), self.tells(candidate)
        if told.verdict is Verdict.REPEATED and told.fact and not is_later(candidate, told.fact):
            return told
        found = self._record(candidate).changes(statement)
        changes = [change for change in found if self._is_untold(change, candidate, told)]
        if later := next((c.other for c in changes if c.bearing is Bearing.OUTDATED_BY), None):
            has_news = told.verdict.is_news and has_news_of_its_own(statement, later)
            return Judgement(Verdict.OUTDATED if has_news else Verdict.SUPERSEDED, later)
        return Judgement(MARKS[changes[0].bearing], changes[0].other) if changes else told

    def tells(self, candidate: Fact, among: Callable[[Fact], bool] = bool) -> Judgement:
        """Repeated, retold or new, whatever it changes."""
        statement = self._whole.read(candidate)
        nearest = self._nearest(statement, among)
        told = told_by(statement, nearest)
        bare = _put_figure_on(statement, nearest) if told.verdict.is_news else None
        return replace(told, fact=bare, adds_figure=True) if bare else told

    def development(self, candidate: Fact) -> Judgement:
        """As `judge`, if that may find one; else new, which spares the model a reading."""
        statement = self._whole.read(candidate)
        may_be = any(self._record(candidate).changes(statement))
        if may_be or _put_figure_on(statement, self._nearest(statement, bool)):
            return self.judge(candidate)
        return Judgement(Verdict.NEW)

    def closeness(self, candidate: Fact) -> float:
        """Without the model: how likely it is to be a development."""
        return self._record(candidate).closeness(self._whole.read(candidate))

    def amounts(self, candidates: Iterable[Fact]) -> set[float]:
        """Of the known figures, as far as they may bear on these."""
        known = (one for record in set(map(self._record, candidates)) for one in record.statements)
        return {figure.amount for one in known for figure in one.claim.figures}

    def _record(self, candidate: Fact) -> Record:
        if self._prefilter and candidate not in self._parts:
            self._parts[candidate] = Record(self._prefilter.near(candidate), self._language)
        return self._parts.get(candidate, self._whole)

    def _nearest(self, statement: Statement, among: Callable[[Fact], bool]) -> list[Near]:
        """Of its own story, or of any if it is specific; among equals, the oldest."""
        record = self._record(statement.fact)
        coverage, known = record.coverage(statement), record.statements
        near = (
            (known[at], coverage[at])
            for at in np.argsort(-coverage.sum(axis=1), kind="stable").tolist()
            if among(known[at].fact)
            and (statement.shares_story(known[at]) or statement.claim.is_specific)
        )
        return list(islice(near, NEAREST))

    def _is_untold(self, change: Change, candidate: Fact, told: Judgement) -> bool:
        """A change that the user has had is none, unless it has been overturned meanwhile."""
        if change.figure or change.bearing is Bearing.OUTDATED_BY:
            return True
        if told.fact and told.fact != change.other and not told.verdict.is_news:
            return is_later(change.other, told.fact) and is_later(candidate, change.other)
        if told.verdict is Verdict.REPEATED:
            return False
        since = self._record(candidate).state_changes(self._whole.read(change.other), onwards=True)
        return all(other.bearing is Bearing.UPDATES for other in since)


def _put_figure_on(statement: Statement, nearest: Sequence[Near]) -> Fact | None:
    """A known sentence in much the same words, with no other figure or time in its place."""
    claim, known = statement.claim, [one for one, _ in nearest]
    units = {figure.unit for figure in added_figures(claim, [one.claim for one in known])}
    alike = (
        one.fact
        for one in known
        if len(claim.terms & one.claim.terms) >= SAME_WORDS_FROM * len(claim.terms) > 0
        and units.isdisjoint(figure.unit for figure in added_figures(one.claim, [claim]))
        and not statement.has_other_time(one)
    )
    return next(alike, None) if units else None
