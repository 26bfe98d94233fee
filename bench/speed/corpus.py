"""What the speed benchmarks ask about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from assistant.articles import Article
from bench.retrieval import FIRST_DAY
from bench.topics import Task, read_tasks

NAME_OR_FIGURE = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{3,}|\b[A-Z]{4,}\b|\d+")
SUFFIXES = ("an", "el", "is", "or", "um", "ek", "at", "on", "ix")


def untuned_topics(data: Path) -> list[Task]:
    """TAC 2008, which nothing is fitted on. It lacks dates, so each article gets a day."""
    return [
        replace(task, articles=tuple(_dated(task.articles, 5 * at)))
        for at, task in enumerate(read_tasks(data, "tac2008"))
    ]


def other_years(articles: Sequence[Article]) -> Iterator[Article]:
    """Nine more of each article, with other names and figures, in earlier years."""
    for turn, suffix in enumerate(SUFFIXES, start=1):

        def change(found: re.Match[str], turn: int = turn, suffix: str = suffix) -> str:
            if found[0].isdigit():
                return str(int(found[0]) + turn)
            return found[0] + (suffix.upper() if found[0].isupper() else suffix)

        for article in articles:
            day = date.fromisoformat(article.date or "") - timedelta(550 * turn)
            text = f"{NAME_OR_FIGURE.sub(change, article.text)}\n\nFiled as {suffix} {day}."
            title = NAME_OR_FIGURE.sub(change, article.title)
            yield replace(article, text=text, title=title, date=str(day))


def _dated(articles: Sequence[Article], first: int) -> Iterator[Article]:
    for at, article in enumerate(articles):
        yield replace(article, date=str(FIRST_DAY + timedelta(first + at // 2)))
