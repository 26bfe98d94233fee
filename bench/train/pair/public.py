"""Examples from public sets. Only their training rows are read."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from assistant.lang.words import terms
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
QUESTIONS = {"newsqa": 3_000, "squad2": 3_500, "wikiqa": 500, "trecqa": 90}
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


def questions(data: Path, chance: random.Random) -> Iterator[Example]:
    for name, count in QUESTIONS.items():
        rows = [
            r for r in read_jsonl(data / "questions" / f"{name}.jsonl") if r["split"] == "train"
        ]
        for row in chance.sample(rows, min(count, len(rows))):
            short = [s for s in row["sentences"] if _is_short(row["question"], s["text"])]
            right, wrong = (
                [s["text"] for s in short if s["answers"] is side] for side in (True, False)
            )
            yield from answer_examples(row["question"], right[:1], wrong, 1, chance)


def answer_examples(
    question: str, right: Sequence[str], wrong: Sequence[str], count: int, chance: random.Random
) -> Iterator[Example]:
    """With about the `count` wrong sentences that share most with the question."""
    asked = set(terms(question))
    hardest = sorted(wrong, key=lambda text: -len(asked & set(terms(text))) - 1.5 * chance.random())
    for name, texts in zip(Head.ANSWER.value, (right, hardest[:count]), strict=True):
        yield from (Example(Head.ANSWER, question, text, (name,)) for text in texts)


def _is_short(first: str, second: str) -> bool:
    return len(first.split()) + len(second.split()) <= MOST_WORDS
