"""Playing a recording back, and answering its questions again from what the engine was given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from assistant.answers import Fact, Line, Method, Summary
from assistant.articles import Article, Document, Filing
from assistant.engine import Engine, Runner
from sessions.answering import shown
from sessions.entries import requoted
from sessions.memory import refiled
from sessions.recordings import Recording
from sessions.records import Given, Part, Turn
from sessions.requests import MIN_WORDS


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
    own = (fact for turn in recording.turns for fact in turn.facts)
    facts = {fact.key: fact for fact in (*recording.facts, *own)}
    played: list[Replayed] = []
    met: set[str] = set()
    for stored in recording.turns:
        turn = requoted(stored, facts.get)
        new = {f.id: f for f in turn.filings if f.id not in met and f.id in recording.articles}
        met.update(new)
        since = played[-1].turn.horizon if played else ""
        arrived = tuple((f, recording.articles[id]) for id, f in new.items() if f.arrived > since)
        played.append(Replayed(turn, arrived))
    if not (check or method or words):
        return played
    model = await runner.run(_model)
    return [await _checked(runner, p, recording, facts, model, method, words) for p in played]


def looks_the_same(one: Turn, other: Turn) -> bool:
    """In all that a reader sees. Scores may differ in their last digits between machines."""
    return [_looks(part.summary) for part in one.parts] == [_looks(p.summary) for p in other.parts]


async def _checked(
    runner: Runner,
    played: Replayed,
    recording: Recording,
    facts: Mapping[str, Fact],
    model: str,
    method: Method | None,
    words: int | None,
) -> Replayed:
    turn = played.turn
    keys = [key for part in turn.parts for key in part.given.seen]
    is_whole = turn.articles <= recording.articles.keys() and all(key in facts for key in keys)
    if turn.forgotten or not is_whole:
        return replace(played, verdict=Verdict.FORGOTTEN)
    parts = []
    for part in turn.parts:
        given = _altered(part.given, turn, method, words)
        if given.filings:
            needed = {f.id: recording.articles[f.id] for f in (*given.filings, *given.read)}
            summary = await runner.run(_answer, given, needed, [facts[key] for key in given.seen])
            part = replace(part, given=given, summary=shown(summary, turn.id, turn.asked, 0))
        parts.append(part)
    again = _with_parts(turn, parts, words)
    verdict = Verdict.SAME if looks_the_same(turn, again) else Verdict.DIFFERENT
    if turn.model != model and not (method or words):
        verdict = Verdict.OTHER_MODEL
    return replace(played, verdict=verdict, recomputed=again)


def _altered(given: Given, turn: Turn, method: Method | None, words: int | None) -> Given:
    request = replace(given.request, method=method or given.request.method)
    if words:  # each story of a briefing keeps its share
        share = request.words * words // max(turn.taken.words, request.words)
        request = replace(request, words=max(share, MIN_WORDS))
    return replace(given, request=request)


def _with_parts(turn: Turn, parts: Sequence[Part], words: int | None) -> Turn:
    again = replace(turn, parts=tuple(parts))
    again = replace(again, taken=replace(turn.taken, words=words or turn.taken.words))
    return again if again.status is turn.status else replace(again, notice="")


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
    from assistant.text.documents import analyze

    return analyze(article, Filing(""))
