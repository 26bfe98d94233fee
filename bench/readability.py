"""Print first answers, each cut in brackets, for someone to read and label."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

from assistant.answers import Line
from assistant.articles import Article
from assistant.lang.cleaning import tidy
from assistant.models.loading import Models
from bench.data import options, read_jsonl
from bench.home import temporary_home
from bench.labels import FOLDER
from bench.samples import events
from bench.topics import read_tasks

EACH = 20
TUNING_EVENTS = 14  # of SemEval
UNLABELLED_ONE_IN = 5  # of the training topics

Library = tuple[list[Article], list[str]]  # and the questions that are put to it


def libraries(data: Path, fresh: bool) -> Iterator[Library]:
    tasks = [
        task
        for name in (["tac2008"] if fresh else ["tac2009", "tac2010", "duc2006"])
        for task in read_tasks(data, name)
        if not task.read and (fresh or crc32(task.topic.encode()) % UNLABELLED_ONE_IN == 0)
    ]
    yield from ((list(task.articles), [task.title]) for task in tasks[-EACH:])
    stories = list(events(data, "semeval2026").items())
    chosen = stories[TUNING_EVENTS:] if fresh else stories[:TUNING_EVENTS]
    yield from ((articles, [story]) for story, articles in chosen)
    rows = read_jsonl(data / "news" / "wikinews.jsonl")
    sections = (FOLDER / "wikinews.txt").read_text("utf-8").split("== ")[1:]
    yield (
        [Article(r["text"], r["title"], r["date"]) for r in rows],
        sections[fresh].splitlines()[1:],
    )


def with_cuts(line: Line) -> str:
    text, offset = line.original, line.sources[0].start
    for start, end in sorted(line.cuts, reverse=True):
        start, end = start - offset, end - offset
        text = f"{text[:start]}[[{text[start:end]}]]{text[end:]}"
    return tidy(text)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--fresh", action="store_true", help="on topics that nothing is tuned on")
    parser.add_argument("--words", type=int, default=100)
    args, models, lines = parser.parse_args(), Models.load(), []
    for articles, questions in libraries(args.data, args.fresh):
        with temporary_home(models) as home:
            home.add(*articles)
            for question in questions:
                turn = asyncio.run(home.ask(question, question={"words": args.words}, peek=True))
                print(f"## {question}")
                for line in turn.lines:
                    print(
                        f"- {line.text}", *[f"  CUT: {with_cuts(line)}"] * bool(line.cuts), sep="\n"
                    )
                lines += turn.lines
    shown = sum(len(line.text.split()) for line in lines)
    whole = sum(len(line.fact.original.split()) for line in lines)
    print(
        f"{sum(len(line.cuts) for line in lines)} cuts saved {1 - shown / whole:.1%} of the words"
    )


if __name__ == "__main__":
    main()
