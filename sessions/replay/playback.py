"""Playing a recording back, and answering its questions again from what the engine was given."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from assistant.answers import Fact, Line, Method, Summary
from assistant.articles import Article, Document, Filing
from assistant.engine import Engine, Runner
from sessions.records import Given, Part, Turn
from sessions.replay.recordings import Recording
from sessions.requests import MIN_WORDS
from sessions.store.entries import requoted
from sessions.store.memory import refiled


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
    again = _Again(runner, recording.articles, facts, await runner.run(_model), method, words)
    return [await again.checked(one) for one in played]


def looks_the_same(one: Turn, other: Turn) -> bool:
    """In all that a reader sees. Scores may differ in their last digits between machines."""
    return [_looks(part.summary) for part in one.parts] == [_looks(p.summary) for p in other.parts]


def _played(recording: Recording) -> tuple[dict[str, Fact], list[Replayed]]:
    own = (fact for turn in recording.turns for fact in turn.facts)
    facts = {fact.key: fact for fact in (*recording.facts, *own)}
    played: list[Replayed] = []
    unmet = dict(recording.articles)
    for turn in recording.turns:
        since = played[-1].turn.horizon if played else ""
        met = [(filing, unmet.pop(filing.id)) for filing in turn.filings if filing.id in unmet]
        arrived = tuple((filing, article) for filing, article in met if filing.arrived > since)
        played.append(Replayed(requoted(turn, facts.get), arrived))
    return facts, played


@dataclass(frozen=True)
class _Again:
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
        parts = tuple([await self._part(turn, part) for part in turn.parts])
        taken = replace(turn.taken, words=self.words or turn.taken.words)
        again = replace(turn, parts=parts, taken=taken)
        if again.status is not turn.status:
            again = replace(again, notice="")
        return replace(played, verdict=self._verdict(turn, again), recomputed=again)

    async def _part(self, turn: Turn, part: Part) -> Part:
        if not part.given.filings:
            return part
        request = replace(part.given.request, method=self.method or part.given.request.method)
        if self.words:  # each story of a briefing keeps its share
            share = request.words * self.words // max(turn.taken.words, request.words)
            request = replace(request, words=max(share, MIN_WORDS))
        given = replace(part.given, request=request)
        articles = {f.id: self.articles[f.id] for f in (*given.filings, *given.read)}
        summary = await self.runner.run(
            _answer, given, articles, [self.facts[k] for k in given.seen]
        )
        return replace(part, given=given, summary=summary)

    def _verdict(self, turn: Turn, again: Turn) -> Verdict:
        if turn.model != self.model and not (self.method or self.words):
            return Verdict.OTHER_MODEL
        return Verdict.SAME if looks_the_same(turn, again) else Verdict.DIFFERENT


def _looks(summary: Summary) -> object:
    def of_line(line: Line) -> object:
        earlier = [fact and fact.text for fact in (line.updates, line.disagrees)]
        return line.text, line.original, line.purpose, line.sources, line.seen, earlier

    return summary.status, len(summary.hidden), [of_line(line) for line in summary.lines]


def _model(engine: Engine) -> str:
    return engine.models.version


def _answer(
    engine: Engine, given: Given, articles: Mapping[str, Article], seen: Sequence[Fact]
) -> Summary:
    from assistant.summarizer.pipeline import compose

    found, read = (
        [replace(_analyzed(articles[filing.id]), filing=filing) for filing in filings]
        for filings in (given.filings, given.read)
    )
    return compose(found, given.request, engine.models, refiled(seen, given.filings), read)


@lru_cache(100)
def _analyzed(article: Article) -> Document:
    """Neighbouring turns mostly share their articles."""
    from assistant.lang.documents import analyze

    return analyze(article, Filing(""))
