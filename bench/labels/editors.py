"""Reuters' editors' topic codes as judgements, each under the wordings of `editors.txt`."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from assistant.library import OPENING_CHARACTERS
from assistant.models.encoder import Encoder
from assistant.retrieval.judging import head_of
from bench.data import read_jsonl
from bench.labels import FOLDER
from bench.labels.subjects import Judgement

LAST_DAY = "1987-03-09"  # the rest of the training days are for `bench.watches --set tuning`
SUITING, NEAR, ANY = 32, 32, 24  # articles for each wording
NEAREST = 60  # from which the near misses are drawn
MOST_CODES = 4  # with more, most lie far from the lead


def wordings(name: str) -> dict[str, set[str]]:
    """Each with the codes that suit it."""
    lines = (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
    parts = (line.split(": ") for line in lines)
    return {topic: set(codes.split()) for codes, topics in parts for topic in topics.split("; ")}


def coded(data: Path, encoder: Encoder, chance: Random) -> Iterator[Judgement]:
    """Many articles were given no code by oversight, so only the others are near misses."""
    labels = {row["id"]: row for row in read_jsonl(data / "news/reuters21578-labels.jsonl")}
    rows = [row for row in read_jsonl(data / "news/reuters21578.jsonl") if row["date"] <= LAST_DAY]
    heads = [head_of(row["title"] or "", row["text"][:OPENING_CHARACTERS]) for row in rows]
    codes = [set(labels[row["id"]]["topics"]) for row in rows]
    vectors = encoder.encode(heads)
    for topic, wanted in wordings("editors").items():
        order = np.argsort(-vectors @ encoder.encode([topic])[0], kind="stable").tolist()
        suiting = [at for at in order if codes[at] & wanted and len(codes[at]) <= MOST_CODES]
        near = [at for at in order if codes[at] and not codes[at] & wanted][:NEAREST]
        far = [at for at in order[NEAREST:] if not codes[at] & wanted]
        for pool, count in ((suiting, SUITING), (near, NEAR), (far, ANY)):
            for at in chance.sample(pool, min(count, len(pool))):
                yield Judgement(topic, heads[at], pool is suiting)
