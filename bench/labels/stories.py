"""The labels that cover a whole story: its repeats, changes, questions and series."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.data import read_jsonl
from bench.labels import FOLDER, Question, families, is_held_out, sentence

Figure = tuple[str, tuple[int, int]]  # a sentence, and the place of the number in it
BRACED = re.compile(r"\{(.*)\}")


@dataclass(frozen=True)
class Story:
    sentences: list[str]  # oldest first
    repeats: dict[int, tuple[str, list[int]]]  # each one's label, and the sentences that tell it
    changes: dict[tuple[int, int], str]  # what the second does to the first
    questions: list[Question]


def stories(data: Path, held_out: bool) -> Iterator[Story]:
    for row in read_jsonl(FOLDER / "stories.jsonl"):
        if is_held_out(row["story"]) == held_out:
            texts = [sentence(data, *span) for span in row["sentences"]]
            yield Story(
                texts,
                {int(at): tuple(told) for at, told in row["repeats"].items()},
                {(a, b): how for olds, how, news in row["changes"] for a in olds for b in news},
                [Question.of(text, texts, answers) for text, answers in row["questions"].items()],
            )


def near_changes(data: Path, held_out: bool) -> Iterator[tuple[str, str, str]]:
    """Two sentences that an earlier model took for a change, and what the second does."""
    for row in read_jsonl(FOLDER / "changes.jsonl"):
        if is_held_out(row["story"]) == held_out:
            yield sentence(data, *row["first"]), sentence(data, *row["second"]), row["label"]


def real_series(data: Path, held_out: bool) -> Iterator[list[list[Figure]]]:
    """For each story, all its figures, by series."""
    for row in read_jsonl(FOLDER / "series.jsonl"):
        if is_held_out(row["story"]) == held_out:
            yield [[(sentence(data, *f[:3]), tuple(f[3:])) for f in one] for one in row["series"]]


def written_series(held_out: bool) -> Iterator[list[list[Figure]]]:
    for family in families("series", held_out):
        series = {}
        for at, (letter, text) in enumerate(family):
            start, end = BRACED.search(text).span()
            figure = BRACED.sub(r"\1", text), (start, end - 2)
            series.setdefault(at if letter == "-" else letter, []).append(figure)
        yield list(series.values())
