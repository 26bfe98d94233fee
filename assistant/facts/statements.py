"""A claim together with who made it and when."""

from dataclasses import dataclass
from datetime import date

from assistant.answers import Fact
from assistant.dates import days_between, moment
from assistant.facts.claims import Claim, read_claim
from assistant.facts.times import Grain, Time
from assistant.lang.en.calendar import WEEKDAYS

AKIN_DAYS = 14


@dataclass(frozen=True, slots=True)
class Statement:
    fact: Fact
    claim: Claim

    @classmethod
    def of(cls, fact: Fact, language: str) -> "Statement":
        return cls(fact, read_claim(fact.text, language))

    @property
    def written(self) -> date | None:
        return moment(self.fact.date).date() if self.fact.date else None

    @property
    def event_times(self) -> list[Time]:
        return [time for time in self.claim.times if not time.of_speech]

    def day(self, time: Time) -> date | None:
        return time.day(self.fact.date, self.claim.looks_ahead)

    def shares_story(self, other: "Statement") -> bool:
        own, theirs = self.fact.story, other.fact.story
        return own == theirs or not own or not theirs

    def may_bear_on(self, other: "Statement") -> bool:
        """A report does not change itself, though one entry of a live blog can change another."""
        own, theirs = self.fact, other.fact
        is_one_report = own.article and (own.article, own.date) == (theirs.article, theirs.date)
        return not is_one_report and (self.shares_story(other) or self._is_akin(other))

    def _is_akin(self, other: "Statement") -> bool:
        """Threading may part a long story. Its parts name one thing, at about one time."""
        days = days_between(self.fact.date, other.fact.date)
        if days is None or days > AKIN_DAYS or self.has_other_time(other):
            return False
        own, theirs = ({term for name in s.claim.names for term in name} for s in (self, other))
        return bool(own & theirs) and not (own - other.claim.terms and theirs - self.claim.terms)

    def times_beyond(self, other: "Statement") -> list[Time]:
        """Those that the other does not name, in these or in other words."""
        return [
            time
            for time in self.event_times
            if not any(self.coincide(time, other, theirs) for theirs in other.claim.times)
        ]

    def has_other_time(self, other: "Statement") -> bool:
        """Whether each names a day, a month or a year where the other names another."""
        own, theirs = self.times_beyond(other), other.times_beyond(self)
        return any(a.grain is b.grain for a in own for b in theirs)

    def postdates(self, other: "Statement") -> bool:
        """Whether it tells of a day that had not come when the other was written."""
        written = other.written
        days = [self.day(time) for time in self.times_beyond(other)]
        return any(day and written and day > written for day in days)

    def coincide(self, time: Time, other: "Statement", theirs: Time) -> bool:
        own_day, their_day = self.day(time), other.day(theirs)
        if own_day and their_day:
            # Tense tells a coming Monday from a past one, but not reliably.
            by_weekday = time.name in WEEKDAYS or theirs.name in WEEKDAYS
            is_ahead = self.claim.looks_ahead or other.claim.looks_ahead
            unsure = by_weekday and is_ahead and abs(own_day - their_day).days == 7
            return own_day == their_day or (unsure and self.written != own_day)
        if time.grain is Grain.MONTH and theirs.grain is Grain.DAY:
            return theirs.name.startswith(f"{time.name}-")
        return (time.grain, time.name) == (theirs.grain, theirs.name)
