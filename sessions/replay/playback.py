"""Playing a recording back, and answering its questions again from what the engine was given."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING

from assistant.answers import Fact, Line, Method
from assistant.articles import Article, Filing
from assistant.engine import JobModule, Runner
from sessions.answering.composing import refiled
from sessions.answering.views import viewed
from sessions.records import Interpretation, Part, Recording, Turn
from sessions.requests import MIN_WORDS

if TYPE_CHECKING:
    from assistant import jobs
else:
    jobs = JobModule("assistant.jobs")


class Verdict(StrEnum):
    SAME = "same"
    DIFFERENT = "different"
    FORGOTTEN = "forgotten"  # some of what it consulted has been erased
    OTHER_MODEL = "other_model"


@dataclass(frozen=True, slots=True)
class Replayed:
    turn: Turn
    arrived: tuple[tuple[Filing, Article], ...]  # those of its articles that were new at this turn
    verdict: Verdict | None = None
    recomputed: Turn | None = None


async def replay(
    runner: Runner,
    recording: Recording,
    check: bool = False,
    method: Method | None = None,
    words: int | None = None,
) -> list[Replayed]:
    """`method` and `words` show what they would have changed, each turn with the memory it had."""
    facts, played = await asyncio.to_thread(_played, recording)
    if not (check or method or words):
        return played
    model = await runner.run(jobs.model_version)
    checker = _Checker(runner, recording.articles, facts, model, method, words)
    return [await checker.checked(one) for one in played]


def looks_the_same(one: Turn, other: Turn) -> bool:
    """In all that a user sees. Scores may differ in their last digits between machines."""
    return list(map(_looks, one.parts)) == list(map(_looks, other.parts))


def _played(recording: Recording) -> tuple[dict[str, Fact], list[Replayed]]:
    own = (fact for turn in recording.turns for fact in turn.facts)
    facts = {fact.key: fact for fact in (*recording.facts, *own)}
    played: list[Replayed] = []
    unmet = dict(recording.articles)
    for turn in recording.turns:
        since = played[-1].turn.watermark if played else ""
        met = [(filing, unmet.pop(filing.id)) for filing in turn.filings if filing.id in unmet]
        arrived = tuple((filing, article) for filing, article in met if filing.arrived > since)
        played.append(Replayed(turn.requoted(facts.get), arrived))
    return facts, played


@dataclass(frozen=True)
class _Checker:
    runner: Runner
    articles: Mapping[str, Article]
    facts: Mapping[str, Fact]
    model: str
    method: Method | None
    words: int | None

    async def checked(self, played: Replayed) -> Replayed:
        turn = played.turn
        keys = set(turn.consulted)
        if turn.forgotten or keys - self.facts.keys() or turn.articles - self.articles.keys():
            return replace(played, verdict=Verdict.FORGOTTEN)
        meaning = replace(turn.interpretation, words=self.words or turn.interpretation.words)
        parts = tuple([await self._part(turn, part, meaning) for part in turn.parts])
        again = replace(turn, parts=parts, interpretation=meaning)
        if again.status is not turn.status:
            again = replace(again, notice="")
        return replace(played, verdict=self._verdict(turn, again), recomputed=again)

    async def _part(self, turn: Turn, part: Part, meaning: Interpretation) -> Part:
        if not part.input.filings:
            return part
        request = replace(part.input.request, method=self.method or part.input.request.method)
        if self.words and not part.outline:  # each story of a briefing keeps its share
            share = request.words * self.words // max(turn.interpretation.words, request.words)
            request = replace(request, words=max(share, MIN_WORDS))
        filings, read = part.input.filings, part.input.read
        articles = {filing.id: self.articles[filing.id] for filing in (*filings, *read)}
        seen = refiled([self.facts[key] for key in part.input.seen], part.input)
        if part.outline:
            again = self.runner.run(jobs.dossier_again, articles, filings, seen, read)
            summary, outline = await viewed(self.runner, await again, meaning)
            return replace(part, summary=summary, outline=outline)
        summary = await self.runner.run(jobs.answer_again, articles, filings, request, seen, read)
        return replace(part, input=replace(part.input, request=request), summary=summary)

    def _verdict(self, turn: Turn, again: Turn) -> Verdict:
        if turn.model != self.model and not (self.method or self.words):
            return Verdict.OTHER_MODEL
        return Verdict.SAME if looks_the_same(turn, again) else Verdict.DIFFERENT


def _looks(part: Part) -> object:
    def of_line(line: Line) -> object:
        earlier = [fact and fact.text for fact in (line.updates, line.disagrees)]
        return line.text, line.original, line.purpose, line.sources, line.seen, earlier

    summary = part.summary
    return (
        summary.status,
        len(summary.hidden),
        part.outline,
        [of_line(line) for line in summary.lines],
    )
