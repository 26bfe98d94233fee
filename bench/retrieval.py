"""Finding a topic's articles by its title, among TAC 2009 and all of Reuters-21578."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean

from assistant.answers import Request, Summary
from assistant.articles import Article, Filing
from assistant.dates import stamp
from assistant.jobs import answer
from assistant.library import Scope
from assistant.models.loading import Models
from assistant.retrieval import retrieve
from bench.data import options, read_jsonl
from bench.home import Home, temporary_home
from bench.labels import FOLDER
from bench.rouge import rouge
from bench.topics import Task, read_tasks

FIRST_DAY, DAYS = date(2004, 10, 1), 545  # the span of TAC 2009
# The titles that TAC 2009 has a topic on too.
OVERLAPS = {"Vioxx", "John Paul II", "Harriet Miers", "Hurricane Katrina"}


def reuters(data: Path) -> list[Article]:
    """Stretched over the same years, so that no date gives a topic away."""
    rows = read_jsonl(data / "news" / "reuters21578.jsonl")
    days = [FIRST_DAY + timedelta(at * DAYS // len(rows)) for at in range(len(rows))]
    return [
        Article(row["text"], row["title"] or "", str(day), dateline=row["dateline"] or "")
        for row, day in zip(rows, days, strict=True)
    ]


def ask(home: Home, tasks: Sequence[Task]) -> list[Summary]:
    def one(request: Request) -> Summary:
        filings = retrieve(home.library, request, Scope(), stamp(home.time))
        return answer(home.runner.engine, filings, request)

    return [one(Request(task.title)) for task in tasks]


def compare(home: Home, tasks: Sequence[Task], ids: dict[Article, str]) -> None:
    """Each topic's title asked of the library, beside its own articles handed over."""
    asked = ask(home, tasks)
    own = [[ids[article] for article in task.articles] for task in tasks]
    drawn = [
        line.sources[0].article in its
        for summary, its in zip(asked, own, strict=True)
        for line in summary.lines
    ]
    print(f"  Topics answered: {sum(bool(summary.lines) for summary in asked)} of {len(asked)}")
    print(f"  Sentences from the topic's articles: {fmean(drawn):.1%} of {len(drawn)}")
    handed = [
        answer(home.runner.engine, [Filing(id) for id in its], Request(task.title))
        for task, its in zip(tasks, own, strict=True)
    ]
    references = [task.references for task in tasks]
    found, best = (
        rouge([summary.text for summary in summaries], references, 100)["ROUGE-2"].mean
        for summaries in (asked, handed)
    )
    print(f"  ROUGE-2: {found:.4f} retrieved, {best:.4f} handed over ({found / best:.1%})")


def refusals(home: Home, name: str, titles: Sequence[str]) -> None:
    """As a user would ask, so a mended word or a known part that is answered counts against it."""
    answered = [title for title in titles if asyncio.run(home.ask(title, peek=True)).lines]
    print(f"Absent topics of {name} with no match: {len(titles) - len(answered)} of {len(titles)}")
    print(f"  Answered: {', '.join(answered)}")


def main() -> None:
    data = options(__doc__).parse_args().data
    tasks = read_tasks(data, "tac2009")
    first, second = (
        [task for task in tasks if bool(task.read) == later] for later in (False, True)
    )
    both = [
        replace(a, articles=a.articles + b.articles, references=a.references + b.references)
        for a, b in zip(first, second, strict=True)
    ]
    early = [*reuters(data), *(article for task in first for article in task.articles)]
    early.sort(key=lambda article: article.date or "")
    late = [article for task in second for article in task.articles]
    with temporary_home(Models.load()) as home:
        ids = dict(zip(early, home.add(*early), strict=True))
        print("With batch A of each topic")
        compare(home, first, ids)
        ids |= zip(late, home.add(*late), strict=True)
        print("With both batches, against the references of both")
        compare(home, both, ids)
        for name in ("tac2010", "tac2008"):
            titles = dict.fromkeys(task.title for task in read_tasks(data, name))
            refusals(home, name, [title for title in titles if title not in OVERLAPS])
        for name in ("absent-tuning.txt", "absent-test.txt"):
            refusals(home, name, (FOLDER / name).read_text("utf-8").splitlines())


if __name__ == "__main__":
    main()
