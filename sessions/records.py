"""What a user's history holds."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby

from assistant.answers import Fact, Finding, Intent, Line, Request, Status, Summary
from assistant.articles import Article, Filing
from sessions.outlines import Outline

BRIEFING = "briefing"
NO_CHANGE = "No change."  # the notice by which a stored watch is known to be settled
ID = r"\b[0-9a-f]{12}\b"


def new_id() -> str:
    return secrets.token_hex(6)


@dataclass(frozen=True, slots=True)
class Limits:
    """The part of the library that is asked about. Empty means all of it."""

    collections: tuple[str, ...] = ()
    feeds: tuple[str, ...] = ()
    articles: tuple[str, ...] = ()
    stories: tuple[str, ...] = ()
    outlets: tuple[str, ...] = ()

    @property
    def cutting(self) -> "Limits":
        """Those of them that may take in a story only in part."""
        return replace(self, stories=())

    def over(self, other: "Limits") -> "Limits":
        """Each of these limits, or the other's where there is none."""
        return Limits(
            self.collections or other.collections,
            self.feeds or other.feeds,
            self.articles or other.articles,
            self.stories or other.stories,
            self.outlets or other.outlets,
        )


NO_LIMITS = Limits()


@dataclass(frozen=True, slots=True)
class Session:
    id: str
    created: str
    title: str = ""
    conversation: str = ""  # the caller's own key for it
    limits: Limits = NO_LIMITS
    include_seen: bool = False
    forgotten: bool = False  # emptied by `forget`; it stays so that an open chat can go on


@dataclass(frozen=True, slots=True)
class Interpretation:
    """How a question was understood."""

    intent: str  # an `Intent`, a `View`, BRIEFING, or an `Act` that changes the interests
    topic: str
    words: int
    since: str | None = None
    until: str | None = None
    arrived_after: str = ""  # set where `since` is when the user was last told
    blank: bool = False  # it asked for nothing, so the conversation goes on from the turn before
    chosen_period: bool = False  # the user named it
    limits: Limits = NO_LIMITS
    within: Limits = NO_LIMITS  # those of the limits that a follow-up inherits
    besides: tuple[str, ...] = ()  # outlets: what they say is left out
    aspect: str = ""  # the question that was put to the topic, or the words that name a figure
    coming: tuple[str, str] | None = None  # the first and the last day whose events are asked for

    @property
    def outlets(self) -> tuple[str, ...]:
        return self.limits.outlets


@dataclass(frozen=True, slots=True)
class EngineInput:
    """All that the engine was handed, so that a replay can start after retrieval."""

    request: Request
    filings: tuple[Filing, ...] = ()
    seen: tuple[str, ...] = ()  # the keys of the facts that were consulted
    read: tuple[Filing, ...] = ()
    merged: tuple[tuple[str, str], ...] = ()  # the facts' stories that had become others, and which


@dataclass(frozen=True, slots=True)
class Part:
    """One call of the engine: a whole answer, or one story of a briefing."""

    input: EngineInput
    summary: Summary
    title: str = ""
    story: str | None = None
    watch: str | None = None
    notice: str = ""
    untold: tuple[str, ...] = ()  # the stories with news of the watch that did not fit
    outline: Outline | None = None  # of a dossier, or the part of one that was asked for
    checked: int = 0  # the articles in which a quiet watch found nothing
    nearest: Finding | None = None  # its nearest miss; or, if it had no room, its main news

    @property
    def is_quiet(self) -> bool:
        return self.notice == NO_CHANGE

    @property
    def stories_cited(self) -> tuple[str, ...]:
        cited = {source.article for line in self.summary.lines for source in line.sources}
        return tuple(dict.fromkeys(f.story for f in self.input.filings if f.id in cited))


@dataclass(frozen=True, slots=True)
class Turn:
    id: str
    asked: str
    query: str
    interpretation: Interpretation
    parts: tuple[Part, ...]
    session: str = ""
    notice: str = ""
    troubles: tuple[str, ...] = ()  # feeds that are failing or have a gap
    stories_left_out: int = 0
    passed: tuple[str, ...] = ()  # the stories in which a briefing found nothing to tell
    watermark: str = ""  # the library's latest arrival when it was asked; none if it was imported
    model: str = ""
    key: str = ""  # the caller's idempotency key
    fingerprint: str = ""  # of the request that came under that key
    forgotten: bool = False  # some of its stories were erased
    number: int = 0  # its place among all the user's turns
    change: "Change | None" = None  # of the watches and mutes

    @property
    def is_briefing(self) -> bool:
        return self.interpretation.intent == BRIEFING

    @property
    def is_order(self) -> bool:
        """It was about the watches and mutes, and asked for no news."""
        return self.interpretation.blank and self.interpretation.intent not in tuple(Intent)

    @property
    def items(self) -> list[list[Part]]:
        """As a briefing numbers them: all the stories of a watch make one."""
        return [[*parts] for _, parts in groupby(self.parts, lambda part: part.watch or id(part))]

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(line for part in self.parts for line in part.summary.lines)

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(line.fact for line in self.lines)

    @property
    def filings(self) -> tuple[Filing, ...]:
        return tuple(filing for part in self.parts for filing in part.input.filings)

    @property
    def articles(self) -> set[str]:
        """The ids of all that a replay needs."""
        return {f.id for part in self.parts for f in (*part.input.filings, *part.input.read)}

    @property
    def consulted(self) -> list[str]:
        """The keys of the facts that the engine was told had been seen."""
        return [key for part in self.parts for key in part.input.seen]

    @property
    def quoted(self) -> set[str]:
        """The keys of the earlier facts that it shows beside its own."""
        marks = (fact for line in self.lines for fact in (line.updates, line.disagrees) if fact)
        repeated = (omission.repeats for part in self.parts for omission in part.summary.hidden)
        return {fact.key for fact in (*marks, *repeated)}

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def status(self) -> Status:
        if self.lines:
            return Status.ANSWERED
        # The topic did match, if the user was told of it before.
        is_known = self.is_briefing or self.interpretation.arrived_after
        return Status.NOTHING_NEW if is_known else self.parts[0].summary.status

    def requoted(self, find: Callable[[str], Fact | None]) -> "Turn":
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

        return replace(self, parts=tuple(map(rebuilt, self.parts)))


@dataclass(frozen=True, slots=True)
class Recording:
    """A session with all that its replay needs."""

    session: Session
    turns: tuple[Turn, ...]  # quoting by key
    facts: tuple[Fact, ...]  # those that the turns consulted, from the user's other sessions
    articles: dict[str, Article]


class MuteKind(StrEnum):
    STORY = "story"
    TOPIC = "topic"
    OUTLET = "outlet"


@dataclass(frozen=True, slots=True)
class ReadMark:
    """On an article; else on a story; else on the whole backlog."""

    marked: str
    article: str = ""
    story: str = ""
    watermark: str = ""  # what arrives later is not read

    @property
    def is_unread(self) -> bool:
        """It takes a story out from under an earlier mark on the backlog."""
        return bool(self.story) and not (self.article or self.watermark)


@dataclass(frozen=True, slots=True)
class Watch:
    id: str
    topic: str
    also: tuple[str, ...] = ()  # other topics that count for it
    excluded: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Mute:
    id: str
    kind: MuteKind
    value: str
    watermark: str = ""  # a story's last arrival, which tells what it then consisted of
    watch: str = ""  # the topic under which a story was dismissed, and so are those like it


@dataclass(frozen=True, slots=True)
class Interests:
    watches: tuple[Watch, ...] = ()
    mutes: tuple[Mute, ...] = ()


@dataclass(frozen=True, slots=True)
class Change:
    added: Interests
    dropped: Interests
