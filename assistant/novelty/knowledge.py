"""The novelty test: one candidate against all that a user knows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from dataclasses import replace
from heapq import nlargest
from itertools import chain

from assistant.answers import Fact
from assistant.articles import Sentence
from assistant.lang.languages import ENGLISH
from assistant.lang.numbers import is_number
from assistant.novelty.additions import added_figures
from assistant.novelty.changes import Change, change_between, is_overtaken, is_worded_alike, rewords
from assistant.novelty.claims import read_claim
from assistant.novelty.entailment import has_news_of_its_own, told_by
from assistant.novelty.quantities import sides_with
from assistant.novelty.statements import Statement
from assistant.novelty.times import is_later
from assistant.novelty.verdicts import Judgement, Verdict
from assistant.novelty.vocabulary import sense

DOUBTFUL = 0.5  # the redundancy of a sentence that may be out of date
NEAREST = 6
SHORT = 6  # terms; a longer sentence is not near one that shares a single term


class Knowledge:
    def __init__(self, facts: Iterable[Fact], language: str = ENGLISH) -> None:
        self._language = language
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
        return _judge(statement, self._nearest(statement))

    def development(self, candidate: Fact) -> Judgement | None:
        """As `judge`, if that finds one. It spares the model the sentences that could not be."""
        statement = self._statement(candidate)
        nearest = self._nearest(statement)
        bears_on = _put_figure_on(statement, nearest) or _reworded(statement, nearest)
        if bears_on or any(change_between(statement, k) for k in nearest):
            judgement = _judge(statement, nearest)
            return judgement if judgement.is_development else None
        return None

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


def _judge(statement: Statement, nearest: list[Statement]) -> Judgement:
    changes = [(known, how) for known in nearest if (how := change_between(statement, known))]
    # Another name may be only another spelling, which the model can tell.
    changed = [known for known, how in changes if how is not Change.NAME]
    unchanged = [known for known in nearest if all(known is not other for other in changed)]
    told = told_by(statement, unchanged)
    is_told = told.verdict is Verdict.REPEATED or (told.verdict is Verdict.RETOLD and not changed)
    teller = told.fact if is_told else None
    if changes := [(k, how) for k, how in changes if _is_untold(statement, k, teller, unchanged)]:
        verdict, fact = _settle(statement.fact, changes)
        if verdict is Verdict.SUPERSEDED and has_news_of_its_own(statement, fact):
            return Judgement(Verdict.NEW, None, DOUBTFUL, fact)
        return Judgement(verdict, fact)
    if told.verdict is Verdict.REPEATED:
        return told
    if outcome := next((known for known in nearest if is_overtaken(statement, known)), None):
        return Judgement(Verdict.SUPERSEDED, outcome.fact)
    if is_told:
        return told
    extended = _put_figure_on(statement, nearest)
    bears_on = extended or _reworded(statement, nearest)
    return replace(told, verdict=Verdict.NEW, fact=bears_on, adds_figure=bool(extended))


def _put_figure_on(statement: Statement, nearest: list[Statement]) -> Fact | None:
    has_figure = added_figures(statement.claim, [known.claim for known in nearest])
    return next((k.fact for k in nearest if has_figure and is_worded_alike(statement, k)), None)


def _reworded(statement: Statement, nearest: list[Statement]) -> Fact | None:
    return next((known.fact for known in nearest if rewords(statement, known)), None)


def _is_untold(
    statement: Statement, changed: Statement, teller: Fact | None, others: list[Statement]
) -> bool:
    """A change that the user has had is none, unless it has been overturned meanwhile."""
    if not teller and is_later(changed.fact, statement.fact):
        return True
    tellers = [teller] if teller else [o.fact for o in others if sides_with(statement, o, changed)]
    is_latest = is_later(statement.fact, changed.fact)
    return all(is_latest and is_later(changed.fact, fact) for fact in tellers)


def _settle(candidate: Fact, changes: list[tuple[Statement, Change]]) -> tuple[Verdict, Fact]:
    for known, how in changes:
        # A name is too unsure a sign to hide a sentence for.
        if how not in (Change.NAME, Change.WORD) and is_later(known.fact, candidate):
            return Verdict.SUPERSEDED, known.fact
    latest = changes[0][0].fact
    for known, _ in changes:
        if is_later(known.fact, latest):
            latest = known.fact
    return Verdict.UPDATE if is_later(candidate, latest) else Verdict.DISAGREEMENT, latest
