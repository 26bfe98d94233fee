"""The little of each turn that stays in memory, and the links from a turn to earlier facts."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant.answers import Fact, Intent
from sessions.records import Part, Taken, Turn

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

    @property
    def text(self) -> str:
        return " ".join([self.query, self.taken.topic, *(fact.text for fact in self.facts)])


def entry_of(turn: Turn, file: int) -> Entry:
    told = [part for part in turn.parts if part.given.filings and turn.horizon]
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
    )


def _telling(turn: Turn, part: Part) -> Telling:
    request, summary = part.given.request, part.summary
    stories = {filing.id: filing.story for filing in part.given.filings}
    cited = [stories.get(source.article, "") for line in summary.lines for source in line.sources]
    covered = tuple(dict.fromkeys(stories.values()))
    is_narrow = bool(request.topic and request.query) or turn.taken.until is not None
    is_partial = is_narrow or request.intent in PARTIAL_INTENTS
    heard = () if is_partial else tuple(dict.fromkeys(cited)) or covered
    topic = turn.taken.topic or request.query
    return Telling(turn.asked, turn.horizon, summary.remaining, topic, covered, heard)


def by_key(turn: Turn) -> Turn:
    """With only the keys of the earlier facts that it quotes, so that erasing them erases all."""
    return requoted(turn, lambda key: Fact("", key=key))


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
