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

    @classmethod
    def of(cls, text: str, sentences: list[str], answers: list[int]) -> "Question":
        others = (other for at, other in enumerate(sentences) if at not in answers)
        return cls(text, tuple(sentences[at] for at in answers), tuple(others))


def real_pairs(data: Path, held_out: bool) -> Iterator[Pair]:
    for row in read_jsonl(FOLDER / "pairs.jsonl"):
        if is_held_out(row["candidate"][0]) == held_out:
            candidate = sentence(data, *row["candidate"])
            seen = [sentence(data, *span) for span in row.get("seen", ())]
            kept = "".join(candidate[start:end] for start, end in row.get("kept", ()))
            yield Pair(tuple(seen) or (kept,), candidate, row["label"])


def families(name: str, held_out: bool) -> Iterator[list[tuple[str, str]]]:
    """Invented sentences that belong together, each with its letter."""
    for family in (FOLDER / f"{name}.txt").read_text("utf-8").strip().split("\n\n"):
        if is_held_out(family.splitlines()[0]) == held_out:
            yield [(line[0], line[2:]) for line in family.splitlines()]


def written_pairs(held_out: bool) -> Iterator[Pair]:
    for (_, seen), *candidates in families("written", held_out):
        yield from (Pair((seen,), text, CLASSES[letter]) for letter, text in candidates)


def questions(data: Path, held_out: bool) -> Iterator[Question]:
    for row in read_jsonl(FOLDER / "questions.jsonl"):
        if is_held_out(row["article"]) == held_out:
            texts = [sentence(data, row["article"], *span) for span in row["sentences"]]
            yield from (Question.of(text, texts, at) for text, at in row["questions"].items())


def questions_elsewhere(data: Path, held_out: bool) -> Iterator[Question]:
    """Some of the same questions, put to the nearest sentences of their story's other articles."""
    for row in read_jsonl(FOLDER / "answers.jsonl"):
        if is_held_out(row["article"]) == held_out:
            sides = (tuple(sentence(data, *span) for span in row[k]) for k in ("answers", "others"))
            yield Question(row["question"], *sides)


def swaps(held_out: bool) -> Iterator[tuple[list[str], list[str]]]:
    """Wordings of one sentence, and near misses that say something else."""
    for line in (FOLDER / "swaps.txt").read_text("utf-8").splitlines():
        frame, *fillers = line.split(" | ")
        if is_held_out(frame) == held_out:
            same, other = ([frame.replace("{}", f) for f in side.split("; ")] for side in fillers)
            yield same, other


def is_held_out(key: str) -> bool:
    return crc32(key.encode()) % HELD_OUT_ONE_IN == 0


def sentence(data: Path, article: str, start: int, end: int) -> str:
    return tidy(_articles(data)[article][start:end])


@cache
def _articles(data: Path) -> dict[str, str]:
    sets = {Path(name).name: read_jsonl(data / f"{name}.jsonl") for name in ARTICLE_SETS}
    for name in TRAINING_SETS:
        topics = read_jsonl(data / "summaries" / f"{name}.jsonl")
        sets[name] = [d for topic in topics for b in topic["batches"] for d in b["documents"]]
    texts = {f"{name}/{row['id']}": row["text"] for name, rows in sets.items() for row in rows}
    for at, row in enumerate(read_jsonl(data / "timelines" / "timeline17-articles.jsonl")):
        texts[f"timeline17/{at}"] = row["text"]
    for stream in read_jsonl(data / "timelines" / "trec-streams.jsonl"):
        texts |= {f"{stream['topic']}/{at}": s["text"] for at, s in enumerate(stream["sentences"])}
    return texts
