"""What each intent wants of an answer. Retrieval and the summarizer read only the `Goal`."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from assistant.answers import Intent, Request


class Prefers(Enum):
    """The kind of sentence wanted, whatever it says."""

    ANYTHING = auto()
    DEVELOPMENTS = auto()  # and so the latest articles
    BACKGROUND = auto()
    EVENTS = auto()
    MAIN_POINTS = auto()


class ListedBy(Enum):
    """Makes the answer a list of short lines, one for each of these, in their order."""

    DAY = auto()
    SUBTOPIC = auto()


@dataclass(frozen=True)
class Goal:
    floor: float  # below this share of the best sentence's salience per word, say nothing
    prefers: Prefers = Prefers.ANYTHING
    listed_by: ListedBy | None = None
    repeats: bool = False  # what was seen may be said again
    overtaken: bool = False  # so may a figure or state that a later one replaces
    key_figure: bool = False  # the latest value of what the reports lead with must be there
    details: bool = False  # what was put off comes too, and what was cut from a shown sentence
    disputes: bool = False  # no answer follows this one, so both sides must be shown at once
    one_fact: bool = False
    one_subject: bool = False  # with no question to hold it together, keep to the opening's
    one_report: bool = False  # one report's lead, and only what follows from it or changes a fact
    words: int = 0


GOALS = {
    Intent.SUMMARY: Goal(0.17, key_figure=True),
    Intent.MORE: Goal(0.0, details=True),
    Intent.UPDATE: Goal(
        0.2, Prefers.DEVELOPMENTS, key_figure=True, disputes=True, one_subject=True
    ),
    Intent.ITEM: Goal(0.5, Prefers.DEVELOPMENTS, key_figure=True, disputes=True, one_report=True),
    Intent.FACT: Goal(0.0, repeats=True, disputes=True, one_fact=True),
    Intent.BACKGROUND: Goal(0.12, Prefers.BACKGROUND),
    Intent.TIMELINE: Goal(0.1, Prefers.EVENTS, ListedBy.DAY, repeats=True, overtaken=True),
    Intent.OVERVIEW: Goal(0.08, Prefers.MAIN_POINTS, ListedBy.SUBTOPIC, repeats=True),
    Intent.RECAP: Goal(0.17, repeats=True, key_figure=True),
}


def goal_of(request: Request) -> Goal:
    goal = GOALS[request.intent]
    return replace(goal, words=request.words, repeats=goal.repeats or request.include_seen)
