"""What one request of a user works with."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from dateutil.tz import tzlocal

from assistant.articles import Filing
from assistant.dates import stamp
from assistant.engine import Runner
from assistant.library import Scope
from assistant.retrieval import Interest
from sessions.records import NO_LIMITS, Limits, MuteKind, Watch
from sessions.store import History


def local_time() -> datetime:
    """In the machine's zone, since "today" and "14:02" are meant there."""
    return datetime.now(tzlocal())


@dataclass(frozen=True)
class UserContext:
    id: str
    everything: Scope  # all that they may read
    history: History
    runner: Runner
    now: datetime = field(default_factory=local_time)

    @property
    def stamp(self) -> str:
        return stamp(self.now)

    def watermark(self, story: str, limits: Limits = NO_LIMITS) -> str:
        """The user has been told of the story, or has read it, up to this arrival."""
        told = self.history.memory.heard(story, limits)
        return max(told.watermark if told else "", self.history.marks.watermark(story))

    def watermark_of(self, filing: Filing, limits: Limits = NO_LIMITS) -> str:
        """The same, of the article's own part of a story that has been merged since."""
        return filing.watermark(lambda story: self.watermark(story, limits))

    def scope(self, limits: Limits) -> Scope:
        """For what the user asks by name, which a muted story or topic does not block."""
        return replace(
            self.everything,
            collections=limits.collections,
            feeds=limits.feeds,
            articles=limits.articles,
            stories=limits.stories,
            outlets=limits.outlets,
            without_outlets=() if limits.outlets else self._muted(MuteKind.OUTLET),
        )

    def unmuted(self, limits: Limits) -> Scope:
        """For what is offered unasked."""
        mutes = self.history.mutes
        return replace(
            self.scope(limits),
            muted=tuple((m.value, m.watermark) for m in mutes if m.kind is MuteKind.STORY),
            muted_topics=self._muted(MuteKind.TOPIC),
        )

    def interest(self, watch: Watch) -> Interest:
        dismissed = tuple(mute.value for mute in self.history.mutes if mute.watch == watch.topic)
        return Interest(watch.topic, watch.also, watch.excluded, dismissed)

    def _muted(self, kind: MuteKind) -> tuple[str, ...]:
        return tuple(mute.value for mute in self.history.mutes if mute.kind is kind)
