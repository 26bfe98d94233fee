"""What the novelty test can find."""

from dataclasses import dataclass
from enum import StrEnum

from assistant.answers import Fact


class Verdict(StrEnum):
    NEW = "new"
    RETOLD = "retold"  # known but for some minor detail, so it can wait for "more"
    REPEATED = "repeated"
    UPDATE = "update"
    DISAGREEMENT = "disagreement"
    SUPERSEDED = "superseded"
    OUTDATED = "outdated"  # superseded, but with a fact of its own, which "more" gives

    @property
    def is_known(self) -> bool:
        return self in (Verdict.REPEATED, Verdict.SUPERSEDED)

    @property
    def is_change(self) -> bool:
        return self in (Verdict.UPDATE, Verdict.DISAGREEMENT)

    @property
    def is_news(self) -> bool:
        return self is Verdict.NEW or self.is_change


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    fact: Fact | None = None  # what it repeats or changes; if new, what it puts a figure on
    redundancy: float = 0.0  # the chance that it would read as a repeat, even if it is new
    nearest: Fact | None = None  # a repeat of this
    adds_figure: bool = False  # to `fact`, in much the same words

    @property
    def is_development(self) -> bool:
        """Whether it changes a known fact, or puts a figure on one."""
        return self.verdict.is_change or self.adds_figure
