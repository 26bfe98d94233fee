"""The little of each turn that stays in memory, and the links from a turn to earlier facts."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant.answers import Fact, Intent, Status
from sessions.answering.notices import NO_CHANGE
from sessions.records import BRIEFING, NO_LIMITS, Limits, Part, Taken, Turn

# An answer to one of these leaves most of a story's news untold.
PARTIAL_INTENTS = (Intent.FACT, Intent.BACKGROUND, Intent.OVERVIEW, Intent.RECAP)


@dataclass(frozen=True, slots=True)
class Telling:
    """One occasion on which the user asked about some stories, or was briefed on them."""

    asked: str
    horizon: str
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
    taken: Taken
    horizon: str = ""
    key: str = ""
    facts: tuple[Fact, ...] = ()
    tellings: tuple[Telling, ...] = ()
    articles: tuple[str, ...] = ()
    file: int = 0  # which of its session's files holds the turn
    # Of a briefing:
    stories_left_out: int = 0
    passed: tuple[str, ...] = ()
    open_watches: tuple[str, ...] = ()  # those that had news, and so may have more
    crowded_out: tuple[str, ...] = ()  # those of them that it told nothing of

    @property
    def is_briefing(self) -> bool:
        return self.taken.intent == BRIEFING

    @property
    def cited(self) -> tuple[str, ...]:
        """The articles of this library that it drew on. An imported turn can name any id."""
        return self.articles if self.horizon else ()

    @property
    def text(self) -> str:
        return " ".join([self.query, self.taken.topic, *(fact.text for fact in self.facts)])


def entry_of(turn: Turn, file: int) -> Entry:
    told = [part for part in turn.parts if (part.given.filings or part.untold) and turn.horizon]
    watched = {p.watch: p.summary.lines for p in turn.parts if p.watch and p.notice != NO_CHANGE}
    return Entry(
        turn.id,
        turn.session,
        turn.number,
        turn.asked,
        turn.query,
        turn.taken,
        turn.horizon,
        turn.key,
        turn.facts,
        tuple(_telling(turn, part) for part in told),
        tuple(turn.articles),
        file,
        turn.stories_left_out,
        turn.passed,
        tuple(watched),
        tuple(topic for topic, lines in watched.items() if not lines),
    )


def _telling(turn: Turn, part: Part) -> Telling:
    request, summary = part.given.request, part.summary
    stories = dict.fromkeys(filing.story for filing in part.given.filings)
    covered = tuple(story for story in stories if story not in part.untold)
    if summary.shortest and not summary.lines:  # there was news, and none of it fitted
        covered = ()
    is_narrow = bool(request.topic and request.query) or turn.taken.until is not None
    is_partial = is_narrow or request.intent in PARTIAL_INTENTS
    was_seen = summary.status is Status.NOTHING_NEW
    heard = () if is_partial else part.stories_cited or covered * was_seen
    topic = part.watch or turn.taken.topic or request.query
    return Telling(
        turn.asked,
        turn.horizon,
        summary.remaining,
        topic,
        covered,
        heard,
        part.untold,
        turn.taken.limits.cutting,
    )


def by_key(turn: Turn) -> Turn:
    """With only the keys of the earlier facts that it quotes, so that erasing them erases all."""
    return requoted(turn, lambda key: Fact("", key=key))


def quoted_keys(turn: Turn) -> set[str]:
    marks = (fact for line in turn.lines for fact in (line.updates, line.disagrees) if fact)
    repeated = (omission.repeats for part in turn.parts for omission in part.summary.hidden)
    return {fact.key for fact in (*marks, *repeated)}


def requoted(turn: Turn, find: Callable[[str], Fact | None]) -> Turn:
    """With each earlier fact as `find` gives it. What it does not find is no longer quoted."""

    def quote(fact: Fact | None) -> Fact | None:
        return find(fact.key) if fact and fact.key else fact

    def rebuilt(part: Part) -> Part:
        lines = tuple(
            replace(line, updates=quote(line.updates), disagrees=quote(line.disagrees))
            for line in part.summary.lines
        )
        hidden = tuple(
            replace(omission, repeats=repeats)
            for omission in part.summary.hidden
            if (repeats := quote(omission.repeats))
        )
        return replace(part, summary=replace(part.summary, lines=lines, hidden=hidden))

    return replace(turn, parts=tuple(map(rebuilt, turn.parts)))
