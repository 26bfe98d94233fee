"""What a user was shown, indexed so that a question looks only at the nearest of it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from assistant.answers import Fact
from assistant.articles import Filing
from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from sessions.records import NO_LIMITS, Limits
from sessions.store.entries import Entry, Telling
from sessions.store.lineage import latest_of

MOST_OF_THE_STORIES = 1_000
MOST_FROM_ELSEWHERE = 40
TURNS_A_CUE = 50
CUE_LETTERS = 5  # in place of a stemmer, which would bring NLTK into the server's process

Item = TypeVar("Item")


class Memory:
    """Built from a history's entries, oldest first. Only the newest can be taken back."""

    def __init__(self) -> None:
        self.facts: dict[str, Fact] = {}
        self._showings: dict[str, dict[str, list[Fact]]] = defaultdict(dict)  # by story and text
        self._from_article: dict[str, list[Fact]] = defaultdict(list)
        self._cued: dict[str, list[Entry]] = defaultdict(list)
        self._covered: dict[str, list[Telling]] = defaultdict(list)
        self._heard: dict[str, list[Telling]] = defaultdict(list)
        self._untold: dict[str, list[Telling]] = defaultdict(list)
        self._briefings: dict[Limits, list[Entry]] = defaultdict(list)

    def add(self, entry: Entry) -> None:
        for fact in entry.facts:
            self.facts[fact.key] = fact
            showings = self._showings[fact.story].setdefault(fact.text, [])
            if not showings:
                self._from_article[fact.article].append(fact)
            showings.append(fact)
        for cue in _cues_of(entry):
            self._cued[cue].append(entry)
        for telling, tellings in self._telling_lists(entry):
            # A narrow question must not pass for having heard what arrived since the last time.
            is_aside = tellings and _on_topic(tellings[-1], telling.topic)
            if telling.heard or telling.untold or not is_aside:
                tellings.append(telling)
        if _is_regular_briefing(entry):
            self._briefings[entry.interpretation.limits].append(entry)

    def take_back(self, entry: Entry) -> None:
        for fact in reversed(entry.facts):
            del self.facts[fact.key]
            _pop(self._from_article[fact.article], fact)
            if not _pop(self._showings[fact.story][fact.text], fact):
                del self._showings[fact.story][fact.text]
        for cue in _cues_of(entry):
            _pop(self._cued[cue], entry)
        for telling, tellings in reversed(list(self._telling_lists(entry))):
            _pop(tellings, telling)
        _pop(self._briefings[entry.interpretation.limits], entry)

    def recall(
        self, filings: Sequence[Filing], question: str, former: Iterable[str] = ()
    ) -> list[Fact]:
        """The facts that an answer from these articles might repeat or change, oldest first.

        `former` are the other ids that their stories have had.
        """
        versions = (id for filing in filings for id in (filing.id, filing.revises) if id)
        cited = [fact for id in versions for fact in self._from_article.get(id, ())]
        # An article that was pruned and added again, or imported, has been in another story.
        stories = dict.fromkeys([*(f.story for f in filings), *former, *(f.story for f in cited)])
        latest = self.of_story(*stories)[-MOST_OF_THE_STORIES:]
        elsewhere = [fact for fact in self._cued_by(question) if fact.story not in stories]
        facts = {fact.key: fact for fact in (*latest, *cited, *elsewhere[:MOST_FROM_ELSEWHERE])}
        return sorted(facts.values(), key=_when)

    @property
    def stories(self) -> set[str]:
        """All that a turn showed something of, or was put to."""
        return {*self._showings, *self._covered}

    def stories_heard(self, after: str) -> list[str]:
        return [
            story for story, told in self._heard.items() if any(t.watermark > after for t in told)
        ]

    def heard_in_part(
        self, after: str, among: Sequence[str] | None
    ) -> dict[Limits, dict[str, str]]:
        """Under each set of limits: the stories told within it, and up to which arrival."""
        found: dict[Limits, dict[str, str]] = defaultdict(dict)
        for story in self._heard if among is None else among:
            for told in self._heard.get(story, ()):
                if told.watermark > after and told.limits != NO_LIMITS:
                    found[told.limits][story] = told.watermark
        return dict(found)

    def is_owed(self, filing: Filing, topic: str, limits: Limits) -> bool:
        """Whether a watch on the topic had no room for its news, which is still untold."""
        untold = latest_of(filing, lambda story: _latest(self._untold.get(story), limits, topic))
        heard = latest_of(filing, lambda story: self.heard(story, limits, topic))
        return bool(untold and not (heard and heard.watermark >= untold.watermark))

    def of_story(self, *ids: str) -> list[Fact]:
        """Each as it was first shown, the oldest first."""
        shown = (showings[0] for id in ids for showings in self._showings.get(id, {}).values())
        return sorted(shown, key=_when)

    def told(self, filing: Filing, topic: str, limits: Limits = NO_LIMITS) -> Telling | None:
        """When the user last heard of its story, or passed that by in asking about this topic."""
        covered = latest_of(filing, lambda story: _latest(self._covered.get(story), limits))
        passed_by = covered if covered and _on_topic(covered, topic) else None
        heard = latest_of(filing, lambda story: self.heard(story, limits))
        tellings = filter(None, (passed_by, heard))
        return max(tellings, key=lambda telling: telling.watermark, default=None)

    def heard(self, story: str, limits: Limits = NO_LIMITS, topic: str = "") -> Telling | None:
        """The last telling that took in all that those limits do; with a topic, on that topic."""
        return _latest(self._heard.get(story), limits, topic)

    def briefings(self, limits: Limits) -> list[Entry]:
        """The latest first. One on part of the library does not stand for one on another part."""
        found = (entry for each in {limits, NO_LIMITS} for entry in self._briefings.get(each, ()))
        return sorted(found, key=lambda entry: (entry.watermark, entry.number), reverse=True)

    def _cued_by(self, question: str) -> list[Fact]:
        """Threading is imperfect, so the same event may have been told as another story."""
        scores: dict[str, float] = defaultdict(float)
        facts: dict[str, tuple[Fact, ...]] = {}
        for cue in sorted(cues(question)):
            entries = self._cued.get(cue, [])
            for entry in reversed(entries[-TURNS_A_CUE:]):
                scores[entry.id] += 1 / len(entries)
                facts[entry.id] = entry.facts
        return [fact for id in sorted(scores, key=lambda id: -scores[id]) for fact in facts[id]]

    def _telling_lists(self, entry: Entry) -> Iterator[tuple[Telling, list[Telling]]]:
        for telling in entry.tellings:
            yield from ((telling, self._covered[story]) for story in telling.covered)
            yield from ((telling, self._heard[story]) for story in telling.heard)
            yield from ((telling, self._untold[story]) for story in telling.untold)


def cues(text: str) -> set[str]:
    words = set(re.findall(r"\w\w+", text.casefold())) - ENGLISH_STOP_WORDS
    return {word[:CUE_LETTERS] for word in words}


def _cues_of(entry: Entry) -> set[str]:
    texts = [fact.text for fact in entry.facts]
    return cues(" ".join([entry.topic, *texts])) if texts else set()


def _on_topic(telling: Telling, topic: str) -> bool:
    """The words of one hold those of the other, as with "Hong Kong" and "Hong Kong protests"."""
    fewer, more = sorted((cues(telling.topic), cues(topic)), key=len)
    return fewer <= more if fewer else telling.topic == topic != ""


def _is_regular_briefing(entry: Entry) -> bool:
    """One for a period of the user's choice may leave a gap after the briefing before it."""
    return entry.is_briefing and bool(entry.watermark) and not entry.interpretation.chosen_period


def _when(fact: Fact) -> str:
    return fact.seen or ""


def _latest(tellings: list[Telling] | None, limits: Limits, topic: str = "") -> Telling | None:
    wide_enough = (t for t in reversed(tellings or ()) if t.limits in (NO_LIMITS, limits.cutting))
    return next((t for t in wide_enough if not topic or _on_topic(t, topic)), None)


def _pop(items: list[Item], newest: Item) -> list[Item]:
    if items and items[-1] is newest:
        items.pop()
    return items
