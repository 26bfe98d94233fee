"""Watches on days of Reuters, against its editors' labels: false silences, and stray sentences."""

import asyncio
from collections import Counter, defaultdict
from datetime import timedelta
from pathlib import Path

from assistant.articles import Article
from assistant.dates import moment
from assistant.models.loading import Models
from bench.data import options, read_jsonl
from bench.home import temporary_home
from bench.labels.editors import wordings
from sessions.controls import interests

WORDS = 2_000  # room for every watch
NEWS_FROM = 2  # labelled articles in a day
TUNING_DAYS, TEST_DAYS = ("1987-03-11", "1987-03-13"), ("1987-04-01", "1987-10-20")
SETS = {"tuning": TUNING_DAYS, "terse": TUNING_DAYS, "rare": TUNING_DAYS, "test": TEST_DAYS}


def days(data: Path, first: str, last: str) -> dict[str, list[tuple[Article, set[str]]]]:
    labels: dict[str, set[str]] = {
        row["id"]: {*row["topics"], *row["places"], *row["orgs"]}
        for row in read_jsonl(data / "news" / "reuters21578-labels.jsonl")
    }
    found = defaultdict(list)
    for row in read_jsonl(data / "news" / "reuters21578.jsonl"):
        if first <= row["date"] <= last:
            article = Article(
                row["text"], row["title"], row["date"], dateline=row["dateline"] or ""
            )
            found[row["date"]].append((article, labels[row["id"]]))
    return dict(sorted(found.items()))


async def play(data: Path, name: str) -> None:
    watches, (first, last) = wordings(f"watches-{name}"), SETS[name]
    labels: dict[str, set[str]] = {}
    counts: Counter[str] = Counter()
    with temporary_home(Models.load()) as home:
        for topic in watches:
            await home.do(interests.watch, topic)
        for day, rows in days(data, first, last).items():
            home.time = moment(day) + timedelta(hours=22)
            ids = home.add(*(article for article, _ in rows))
            labels |= dict(zip(ids, (own for _, own in rows), strict=True))
            for parts in (await home.brief(words=WORDS)).items[: len(watches)]:
                part, lines = parts[-1], [line for part in parts for line in part.summary.lines]
                wanted = watches[part.title]
                if sum(bool(own & wanted) for _, own in rows) >= NEWS_FROM:
                    counts.update(days=1, silent=not lines)
                    print(f"{day} {part.title}: {part.notice}\n" * (not lines), end="")
                for line in lines:
                    is_stray = not any(labels[source.article] & wanted for source in line.sources)
                    counts.update(sentences=1, stray=is_stray)
                    print(f"{day} {part.title}: {line.text}\n" * is_stray, end="")
    for fault, whole in (("silent", "days"), ("stray", "sentences")):
        print(f"{fault}: {counts[fault]} of {counts[whole]}, {counts[fault] / counts[whole]:.1%}")


if __name__ == "__main__":
    parser = options(__doc__)
    parser.add_argument("--set", choices=SETS, default="test")
    given = parser.parse_args()
    asyncio.run(play(given.data, given.set))
