"""Conversations on one story each, with the sentences that answer their narrow questions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from zlib import crc32

from assistant.answers import Request
from assistant.articles import Document, Filing
from assistant.lang.documents import analyze
from assistant.summarizer.pool.sentences import Pool, pool_sentences
from bench.data import read_jsonl
from bench.labels import FOLDER
from bench.labels.headlines import articles

HELD_OUT_ONE_IN = 4  # from the pair model and the first ranker, for the second to weigh them


@dataclass(frozen=True)
class Asked:
    request: Request
    pool: Pool
    labels: dict[int, str]  # by row, a class of `Head.ANSWER`; the other rows were not read


def asked(data: Path, held_out: bool) -> Iterator[Asked]:
    for chat in read_jsonl(FOLDER / "chats.jsonl"):
        if (crc32(chat["messages"][0].encode()) % HELD_OUT_ONE_IN == 0) == held_out:
            yield from (_asked(data, chat, question) for question in chat["questions"])


def turns() -> Iterator[tuple[str, str, str, bool]]:
    """The news, a first message and a later one, and whether that turns to another story."""
    for chat in read_jsonl(FOLDER / "chats.jsonl"):
        first, *rest = chat["messages"]
        yield from ((chat["news"], first, later, False) for later in rest)
    for section in (FOLDER / "turns.txt").read_text("utf-8").split("== ")[1:]:
        news, *lines = filter(None, section.splitlines())
        yield from ((news, *line.split(" | "), True) for line in lines)


def _asked(data: Path, chat: dict, question: dict) -> Asked:
    filings = (
        Filing(*chat["articles"][at], relevance=relevance) for at, relevance in question["found"]
    )
    pool = pool_sentences([replace(analyzed(data, f.id), filing=f) for f in filings])
    classes = {at: name for name in ("answers", "partly") for at in question[name]}
    read = {
        (chat["articles"][article][0], start): classes.get(at, "other")
        for at, (article, start) in enumerate(chat["sentences"])
    }
    places = ((pool.document(row).filing.id, s.start) for row, s in enumerate(pool.sentences))
    labels = {row: read[place] for row, place in enumerate(places) if place in read}
    return Asked(Request(question["query"], topic=question["topic"]), pool, labels)


@cache
def analyzed(data: Path, article: str) -> Document:
    return analyze(articles(data)[article], Filing(article))
