"""Running stories, fed a report at a time, for someone to read and label.

One user asks what is new after each report. At the end, a newcomer asks for the first time.
"""

import asyncio
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from assistant.articles import Article, Filing
from assistant.lang.documents import analyze
from assistant.models.loading import Models
from bench.data import options, read_jsonl
from bench.home import Home, temporary_home, transcript
from bench.timelines import evenly
from bench.topics import read_tasks

REPORTS = 16
LEADING = 6  # sentences of each report, so that a reader can check every answer against them all


def streams(data: Path, splits: list[str]) -> Iterator[tuple[str, list[Article]]]:
    """TREC's events. A report is the sentences that the assessors found relevant in one page."""
    for row in read_jsonl(data / "timelines" / "trec-streams.jsonl"):
        if row["split"] in splits:
            pages = defaultdict(dict)
            for sentence in filter(lambda s: s["relevant"], row["sentences"]):
                pages[sentence["date"], sentence["doc"]][sentence["text"]] = None
            reports = [Article("\n\n".join(own), date=date) for (date, _), own in pages.items()]
            yield row["query"], [report for report in reports if "\n" in report.text]


def topics(data: Path, name: str) -> Iterator[tuple[str, list[Article]]]:
    """TAC's, with both their batches."""
    last = {task.topic: task for task in read_tasks(data, name)}
    for task in last.values():
        yield task.title, sorted((*task.read, *task.articles), key=lambda a: a.date or "")


def shortened(articles: list[Article]) -> list[Article]:
    def opening(article: Article) -> str:
        return "\n\n".join(s.text for s in analyze(article, Filing("")).sentences[:LEADING])

    return [replace(article, text=opening(article)) for article in evenly(articles, REPORTS)]


async def follow(home: Home, topic: str, articles: list[Article]) -> None:
    print(f"==== {topic}")
    for at, article in enumerate(articles):
        home.time += timedelta(hours=6)  # so that undated reports do not come as one batch
        home.add(article)
        print(f"REPORT {at} [{article.date}]", *article.text.split("\n\n"), sep="\n  | ")
        print(transcript(await home.ask(f"what's new on {topic}" if at else topic)))
    print("NEWCOMER", transcript(await home.ask(topic, "bob")))


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("set", choices=["trec", "trec-train", "tac2008", "tac2009"])
    parser.add_argument("--only", default="", help="a pattern for the topics")
    args, models = parser.parse_args(), Models.load()
    splits = {"trec": ["dev", "test"], "trec-train": ["train"]}.get(args.set)
    for topic, articles in streams(args.data, splits) if splits else topics(args.data, args.set):
        if articles and re.search(args.only, topic, re.IGNORECASE):
            with temporary_home(models) as home:
                asyncio.run(follow(home, topic, shortened(articles)))


if __name__ == "__main__":
    main()
