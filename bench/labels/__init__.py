"""Our own labels, with the text that they point to in the data sets. README.md has the rubric."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zlib import crc32

from assistant.lang.cleaning import tidy
from bench.data import read_jsonl
from bench.topics import TRAINING_SETS

FOLDER = Path(__file__).parent
ARTICLE_SETS = ("threads/gva", "threads/ecbplus", "news/reuters21578")
CLASSES = {"S": "same", "R": "retells", "N": "new", "X": "conflicts"}
HELD_OUT_ONE_IN = 10


@dataclass(frozen=True)
class Pair:
    seen: tuple[str, ...]
    candidate: str
    label: str


@dataclass(frozen=True)
class Question:
    text: str
    answers: tuple[str, ...]
    others: tuple[str, ...]  # the article's other sentences


def real_pairs(data: Path, held_out: bool, name: str = "pairs") -> Iterator[Pair]:
    for row in read_jsonl(FOLDER / f"{name}.jsonl"):
        if _is_held_out(row["candidate"][0]) == held_out:
            candidate = _sentence(data, *row["candidate"])
            seen = [_sentence(data, *span) for span in row.get("seen", ())]
            kept = "".join(candidate[start:end] for start, end in row.get("kept", ()))
            yield Pair(tuple(seen) or (kept,), candidate, row["label"])


def written_pairs(held_out: bool, name: str = "written") -> Iterator[Pair]:
    for family in (FOLDER / f"{name}.txt").read_text("utf-8").strip().split("\n\n"):
        seen, *candidates = family.splitlines()
        if _is_held_out(seen) == held_out:
            yield from (Pair((seen[2:],), line[2:], CLASSES[line[0]]) for line in candidates)


def questions(data: Path, held_out: bool) -> Iterator[Question]:
    for row in read_jsonl(FOLDER / "questions.jsonl"):
        if _is_held_out(row["article"]) == held_out:
            texts = [_sentence(data, row["article"], *span) for span in row["sentences"]]
            for question, answers in row["questions"].items():
                others = (text for at, text in enumerate(texts) if at not in answers)
                yield Question(question, tuple(texts[at] for at in answers), tuple(others))


def questions_elsewhere(data: Path, held_out: bool) -> Iterator[Question]:
    """Some of the same questions, put to the nearest sentences of their story's other articles."""
    for row in read_jsonl(FOLDER / "answers.jsonl"):
        if _is_held_out(row["article"]) == held_out:
            sides = (
                tuple(_sentence(data, *span) for span in row[k]) for k in ("answers", "others")
            )
            yield Question(row["question"], *sides)


def swaps(held_out: bool) -> Iterator[tuple[list[str], list[str]]]:
    """Wordings of one sentence, and near misses that say something else."""
    for line in (FOLDER / "swaps.txt").read_text("utf-8").splitlines():
        frame, *fillers = line.split(" | ")
        if _is_held_out(frame) == held_out:
            same, other = ([frame.replace("{}", f) for f in side.split("; ")] for side in fillers)
            yield same, other


def _is_held_out(key: str) -> bool:
    return crc32(key.encode()) % HELD_OUT_ONE_IN == 0


def _sentence(data: Path, article: str, start: int, end: int) -> str:
    return tidy(_articles(data)[article][start:end])


@cache
def _articles(data: Path) -> dict[str, str]:
    sets = {Path(name).name: read_jsonl(data / f"{name}.jsonl") for name in ARTICLE_SETS}
    for name in TRAINING_SETS:
        topics = read_jsonl(data / "summaries" / f"{name}.jsonl")
        sets[name] = [d for topic in topics for b in topic["batches"] for d in b["documents"]]
    return {f"{name}/{row['id']}": row["text"] for name, rows in sets.items() for row in rows}
