"""Drafts of answers, read for what leans, repeats or could be cut; and the choice of an opening."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from zlib import crc32

from assistant.answers import Fact, Request
from assistant.articles import Filing
from assistant.lang.cleaning import tidy
from assistant.summarizer.pool.sentences import Pool, pool_sentences
from bench.data import read_jsonl
from bench.labels import FOLDER
from bench.labels.chats import analyzed
from bench.labels.headlines import articles

HELD_OUT_ONE_IN = 6  # from the pair model, for the small networks that weigh its verdicts


@dataclass(frozen=True)
class Line:
    fact: Fact
    kind: str  # a class of `Head.KIND`
    repeats: bool  # the lines above
    leans: list[tuple[int, int, str, bool]]  # a class of `Head.LEANING`, and if it stays unclear
    cuts: list[tuple[int, int, str]]  # fine, loses or breaks

    @property
    def text(self) -> str:
        return self.fact.text


@dataclass(frozen=True)
class Draft:
    topic: str
    lines: list[Line]

    def before(self, at: int) -> list[str]:
        return [self.topic, *(line.text for line in self.lines[:at])]


@dataclass(frozen=True)
class Openings:
    request: Request
    pool: Pool
    grades: dict[int, int]  # by row


def graded_openings(data: Path) -> Iterator[Openings]:
    for row in read_jsonl(FOLDER / "openings.jsonl"):
        filings = [Filing(id, story, relevance=score) for id, story, score in row["articles"]]
        pool = pool_sentences([replace(analyzed(data, f.id), filing=f) for f in filings])
        graded = {(filings[article].id, at): grade for article, at, grade in row["grades"]}
        places = ((pool.document(at).filing.id, s.start) for at, s in enumerate(pool.sentences))
        if grades := {at: graded[place] for at, place in enumerate(places) if place in graded}:
            yield Openings(Request(row["topic"]), pool, grades)


def drafts(data: Path, held_out: bool) -> Iterator[Draft]:
    for row in read_jsonl(FOLDER / "drafts.jsonl"):
        if (crc32(row["story"].encode()) % HELD_OUT_ONE_IN == 0) == held_out:
            yield Draft(row["topic"], [_line(data, *line) for line in row["lines"]])


def _line(data: Path, article: str, start: int, end: int, quoted: str, *labels: object) -> Line:
    source = articles(data)[article]
    text = quoted.format(tidy(source.text[start:end]))
    return Line(Fact(text, article=article, date=source.date), *labels)
