"""Finding a topic's articles by its title, among TAC 2009 and all of Reuters-21578."""

from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean

from assistant.answers import Request, Summary
from assistant.articles import Article, Filing
from assistant.dates import stamp
from assistant.engine import Models, answer
from assistant.library.retrieval import retrieve
from assistant.library.scope import Scope
from bench.data import options, read_jsonl
from bench.home import Home, temporary_home
from bench.rouge import rouge
from bench.topics import Task, read_tasks

FIRST_DAY, DAYS = date(2004, 10, 1), 545  # the span of TAC 2009
OVERLAPS = {"Vioxx"}  # the titles of TAC 2010 that TAC 2009 has a topic on too


def reuters(data: Path) -> list[Article]:
    """Stretched over the same years, so that no date gives a topic away."""
    rows = read_jsonl(data / "news" / "reuters21578.jsonl")
    days = [FIRST_DAY + timedelta(at * DAYS // len(rows)) for at in range(len(rows))]
    return [
        Article(row["text"], row["title"] or "", str(day), dateline=row["dateline"] or "")
        for row, day in zip(rows, days, strict=True)
    ]


def fill(home: Home, data: Path, tasks: Sequence[Task]) -> dict[Article, str]:
    """In order of date. Returns each article's id."""
    articles = [*reuters(data), *(article for task in tasks for article in task.articles)]
    articles.sort(key=lambda article: article.date or "")
    return dict(zip(articles, home.add(*articles), strict=True))


def ask(home: Home, title: str, scope: Scope) -> Summary:
    filings = retrieve(home.library, Request(title), scope, stamp(home.time))
    return answer(home.runner.engine, filings, Request(title))


def report(home: Home, data: Path, tasks: Sequence[Task], ids: dict[Article, str]) -> None:
    own: dict[str, list[str]] = {}
    for task in tasks:
        own.setdefault(task.topic, []).extend(ids[article] for article in task.articles)
    first = [task for task in tasks if not task.read]
    asked = [ask(home, task.title, Scope()) for task in first]
    drawn = [
        line.sources[0].article in own[task.topic]
        for task, summary in zip(first, asked, strict=True)
        for line in summary.lines
    ]
    print(f"Sentences from the topic's articles: {fmean(drawn):.1%} of {len(drawn)}")
    print(f"Topics answered: {sum(bool(summary.lines) for summary in asked)} of {len(asked)}")

    both = [[r for t in tasks if t.topic == task.topic for r in t.references] for task in first]
    handed = [[Filing(id) for id in own[task.topic]] for task in first]
    compare("both batches", home, first, asked, handed, both)
    later = tuple(ids[article] for task in tasks if task.read for article in task.articles)
    asked = [ask(home, task.title, Scope(without_articles=later)) for task in first]
    handed = [[Filing(ids[article]) for article in task.articles] for task in first]
    compare("batch A alone", home, first, asked, handed, [task.references for task in first])

    absent = [task.title for task in read_tasks(data, "tac2010") if task.title not in OVERLAPS]
    answered = [title for title in absent if ask(home, title, Scope()).lines]
    print(f"Absent topics with no match: {1 - len(answered) / len(absent):.1%} of {len(absent)}")
    print(f"  answered: {', '.join(answered)}")


def compare(
    name: str,
    home: Home,
    tasks: Sequence[Task],
    asked: Sequence[Summary],
    handed: Sequence[Sequence[Filing]],
    references: Sequence[Sequence[str]],
) -> None:
    given = [
        answer(home.runner.engine, filings, Request(task.title))
        for task, filings in zip(tasks, handed, strict=True)
    ]
    found, best = (
        rouge([summary.text for summary in summaries], references, 100)["ROUGE-2"].mean
        for summaries in (asked, given)
    )
    print(f"ROUGE-2, {name}: {found:.4f} retrieved, {best:.4f} handed over ({found / best:.1%})")


def main() -> None:
    data = options(__doc__).parse_args().data
    tasks = read_tasks(data, "tac2009")
    with temporary_home(Models.load()) as home:
        report(home, data, tasks, fill(home, data, tasks))


if __name__ == "__main__":
    main()
