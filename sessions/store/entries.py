"""The little of each turn that stays in memory."""

from dataclasses import dataclass

from assistant.answers import Fact, Intent, Status
from sessions.outlines import View
from sessions.records import BRIEFING, NO_LIMITS, Interpretation, Limits, Part, Turn

# An answer to one of these leaves most of a story's news untold.
PARTIAL_INTENTS = (Intent.FACT, Intent.BACKGROUND, Intent.OVERVIEW, Intent.RECAP)


@dataclass(frozen=True, slots=True)
class Telling:
    """One occasion on which the user asked about some stories, or was briefed on them."""

    asked: str
    watermark: str
    remaining: int = 0
    topic: str = ""
    covered: tuple[str, ...] = ()  # every story that the answer could draw on
    heard: tuple[str, ...] = ()  # those whose news it gave, or found to be seen already
    untold: tuple[str, ...] = ()  # those whose news a watch had no room for
    limits: Limits = NO_LIMITS  # it told only the articles within these


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    session: str
    number: int
    asked: str
    query: str
    interpretation: Interpretation
    watermark: str = ""
    key: str = ""
    facts: tuple[Fact, ...] = ()
    tellings: tuple[Telling, ...] = ()
    articles: tuple[str, ...] = ()
    file: int = 0  # which of its session's files holds the turn
    # Of a briefing:
    passed: tuple[str, ...] = ()
    open_watches: tuple[str, ...] = ()  # those that had news, and so may have more
    crowded_out: tuple[str, ...] = ()  # those of them that it told nothing of

    @property
    def is_briefing(self) -> bool:
        return self.interpretation.intent == BRIEFING

    @property
    def topic(self) -> str:
        return self.interpretation.topic

    @property
    def text(self) -> str:
        return " ".join([self.query, self.topic, *(fact.text for fact in self.facts)])


def entry_of(turn: Turn, file: int) -> Entry:
    told = [part for part in turn.parts if (part.input.filings or part.untold) and turn.watermark]
    watched = {
        last.watch: bool(last.untold) and not any(part.summary.lines for part in item)
        for item in turn.items
        if (last := item[-1]).watch and not last.is_quiet
    }
    return Entry(
        turn.id,
        turn.session,
        turn.number,
        turn.asked,
        turn.query,
        turn.interpretation,
        turn.watermark,
        turn.key,
        turn.facts,
        tuple(_telling(turn, part) for part in told),
        tuple(turn.articles),
        file,
        turn.passed,
        tuple(watched),
        tuple(topic for topic, is_crowded_out in watched.items() if is_crowded_out),
    )


def _telling(turn: Turn, part: Part) -> Telling:
    request, summary = part.input.request, part.summary
    stories = dict.fromkeys(filing.story for filing in part.input.filings)
    covered = tuple(story for story in stories if story not in part.untold)
    if summary.shortest and not summary.lines:  # there was news, and none of it fitted
        covered = ()
    is_narrow = bool(request.topic and request.query) or turn.interpretation.until is not None
    is_view = part.outline is not None and turn.interpretation.intent != View.DOSSIER
    is_selective = is_view or bool(turn.interpretation.besides)
    is_partial = is_narrow or is_selective or request.intent in PARTIAL_INTENTS
    was_seen = summary.status is Status.NOTHING_NEW
    heard = () if is_partial else part.stories_cited or covered * was_seen
    topic = part.watch or turn.interpretation.topic or request.query
    return Telling(
        turn.asked,
        turn.watermark,
        summary.remaining,
        topic,
        covered,
        heard,
        part.untold,
        turn.interpretation.limits.cutting,
    )
