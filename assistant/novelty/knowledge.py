"""The novelty test: one candidate against all that a user knows."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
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
from assistant.novelty.verdicts import Judgement, Verdict

NEAREST = 6
SAME_WORDS_FROM = 0.7  # coverage


class Knowledge:
    def __init__(self, facts: Iterable[Fact], language: str = ENGLISH) -> None:
        self._record = Record(facts, language)

    def judge(self, candidate: Fact) -> Judgement:
        statement = self._record.read(candidate)
        told = self.tells(candidate)
        changes = [
            c for c in self._record.changes(statement) if self._is_untold(c, candidate, told)
        ]
        if outdating := [c.other for c in changes if c.bearing is Bearing.OUTDATED_BY]:
            has_news = told.verdict.is_news and has_news_of_its_own(statement, outdating[0])
            return Judgement(Verdict.OUTDATED if has_news else Verdict.SUPERSEDED, outdating[0])
        if changes:
            is_update = changes[0].bearing is Bearing.UPDATES
            return Judgement(
                Verdict.UPDATE if is_update else Verdict.DISAGREEMENT, changes[0].other
            )
        return told

    def tells(self, candidate: Fact, among: Callable[[Fact], bool] = bool) -> Judgement:
        """Repeated, retold or new, whatever it changes."""
        statement = self._record.read(candidate)
        nearest = self._nearest(statement, among)
        told = told_by(statement, nearest)
        if told.verdict.is_news and added_figures(statement.claim, [k.claim for k, _ in nearest]):
            bare = (known for known, shares in nearest if shares.sum() >= SAME_WORDS_FROM)
            if known := next((known for known in bare if _lacks_figure(known, statement)), None):
                return replace(told, fact=known.fact, adds_figure=True)
        return told

    def closeness(self, candidate: Fact) -> float:
        """Without the model: how likely `judge` is to find a change. At 0 it finds none."""
        return self._record.closeness(self._record.read(candidate))

    def _nearest(self, statement: Statement, among: Callable[[Fact], bool]) -> list[Near]:
        """Of its own story, or of any if it is specific; among equals, the oldest."""
        coverage, known = self._record.coverage(statement), self._record.statements
        ranked = np.argsort(-coverage.sum(axis=1), kind="stable").tolist()
        is_anywhere = cache(lambda: statement.claim.is_specific)
        order = (at for at in ranked if among(known[at].fact))
        near = (at for at in order if statement.shares_story(known[at]) or is_anywhere())
        return [(known[at], coverage[at]) for at in islice(near, NEAREST)]

    def _is_untold(self, change: Change, candidate: Fact, told: Judgement) -> bool:
        """A change that the user has had is none, unless it has been overturned meanwhile."""
        if change.figure or change.bearing is Bearing.OUTDATED_BY:
            return True
        if told.fact and told.fact != change.other and not told.verdict.is_news:
            return is_later(change.other, told.fact) and is_later(candidate, change.other)
        if told.verdict is Verdict.REPEATED:
            return False
        since = self._record.state_changes(self._record.read(change.other), onwards=True)
        return all(other.bearing is Bearing.UPDATES for other in since)


def _lacks_figure(known: Statement, statement: Statement) -> bool:
    return not added_figures(known.claim, [statement.claim]) and not statement.has_other_time(known)
