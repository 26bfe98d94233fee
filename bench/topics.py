"""Summarization topics: articles, a question, and people's summaries."""

from dataclasses import dataclass
from pathlib import Path

from assistant.articles import Article
from bench.data import read_jsonl

TRAINING_SETS = ("tac2009", "tac2010", "duc2006")


@dataclass(frozen=True)
class Task:
    """One batch of a topic. The reader of an update batch has `read` the batches before it."""

    topic: str
    batch: str
    title: str
    narrative: str
    words: int
    articles: tuple[Article, ...]
    read: tuple[Article, ...]
    references: tuple[str, ...]


def read_tasks(data: Path, name: str) -> list[Task]:
    tasks = []
    for topic in read_jsonl(data / "summaries" / f"{name}.jsonl"):
        read: tuple[Article, ...] = ()
        for batch in topic["batches"]:
            articles = tuple(
                Article(d["text"], d["headline"] or "", d["date"], dateline=d["dateline"] or "")
                for d in batch["documents"]
            )
            question = (topic["title"], topic["narrative"] or "", topic["words"])
            references = tuple(batch["references"])
            tasks.append(Task(topic["id"], batch["name"], *question, articles, read, references))
            read += articles
    return tasks
