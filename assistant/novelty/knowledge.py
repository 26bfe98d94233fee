"""The novelty test: one candidate against all that a reader knows."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from assistant.answers import Fact
from assistant.articles import Sentence
from assistant.models.encoder import Encoder
from assistant.novelty.paper import repeats_as_paper
from assistant.text.words import terms


class Verdict(StrEnum):
    NEW = "new"
    REPEATED = "repeated"
    UPDATE = "update"
    DISAGREEMENT = "disagreement"
    SUPERSEDED = "superseded"


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    fact: Fact | None = None  # the known fact that the verdict is about
    familiar: float = 0.0  # the share of the candidate's content that is known, from 0 to 1


class Knowledge:
    def __init__(self, facts: Iterable[Fact], encoder: Encoder, language: str = "en") -> None:
        self._language = language
        self._known = [(fact, frozenset(terms(fact.text, language))) for fact in facts]

    def add(self, fact: Fact) -> None:
        self._known.append((fact, frozenset(terms(fact.text, self._language))))

    def may_change(self, sentence: Sentence) -> bool:
        return any(0.6 * len(t) <= len(t & sentence.terms) < len(t) for _, t in self._known)

    def judge(self, candidate: Fact) -> Judgement:
        own = frozenset(terms(candidate.text, self._language))
        for fact, known in self._known:
            if repeats_as_paper(own, known) and not any(t[0].isdigit() for t in own - known):
                return Judgement(Verdict.REPEATED, fact, 1.0)
        return Judgement(Verdict.NEW)


def same_claim(text: str, other: str, language: str = "en") -> bool:
    return set(terms(text, language)) == set(terms(other, language))
