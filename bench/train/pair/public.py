"""Examples from public sets. Only their training rows are read."""

import random
from collections.abc import Iterator
from pathlib import Path

from assistant.models.pair_model import Head
from bench import novelty
from bench.data import read_jsonl
from bench.train.pair.fitting import Example

NOT_SAME = ("retells", "new", "conflicts")
THREE_WAY = {"repeated": ("same",), "new": ("retells", "new"), "conflict": ("conflicts",)}
TWO_WAY = {"repeated": ("same",), "new": NOT_SAME, "conflict": NOT_SAME}
LOOSE = {"repeated": ("same", "retells"), "new": NOT_SAME}  # people judged likeness, either way
STRICT = {"repeated": ("same",), "new": ("new", "conflicts")}
# What each set's labels mean here, and how many of its rows to take.
ENTAILMENT = {
    "mnli": (THREE_WAY, 12_000),
    "wanli": (THREE_WAY, 5_000),
    "anli": (THREE_WAY, 1_000),
    "rte3": (THREE_WAY, 800),
    "fever-symmetric": (THREE_WAY, 700),
    "rte-glue": (TWO_WAY, 2_000),
    "pyrxsum": (TWO_WAY, 2_000),
    "realsumm": (TWO_WAY, 2_000),
    "paws": (TWO_WAY, 3_000),
}
MOST_WORDS = 75  # of a pair; a longer one costs more than it teaches


def entailment(data: Path, chance: random.Random) -> Iterator[Example]:
    for name, (meaning, count) in ENTAILMENT.items():
        rows = read_jsonl(data / "pairs" / f"{name}.jsonl")
        rows = [r for r in rows if r["split"] == "train" and _is_short(r["seen"], r["candidate"])]
        for row in chance.sample(rows, min(count, len(rows))):
            yield Example(Head.NOVELTY, row["seen"], row["candidate"], meaning[row["label"]])


def news_pairs(data: Path, strictly: bool = False) -> Iterator[Example]:
    """`strictly` takes a pair that people told apart as news, and not as a retelling."""
    for name in novelty.SETS:
        meaning = STRICT if strictly else TWO_WAY if name == "union-news" else LOOSE
        for pair in novelty.read_pairs(data, name, held_out=False):
            classes = meaning["repeated" if pair.repeated else "new"]
            yield Example(Head.NOVELTY, pair.seen, pair.candidate, classes)


def _is_short(first: str, second: str) -> bool:
    return len(first.split()) + len(second.split()) <= MOST_WORDS
