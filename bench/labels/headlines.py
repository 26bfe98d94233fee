"""The articles whose importance is labelled, each by an id that names its source."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from assistant.articles import Article
from assistant.formats.detection import read
from bench.data import read_jsonl
from bench.labels import FOLDER
from bench.topics import TRAINING_SETS

SETS = {
    "reuters": "news/reuters21578",
    "allsides": "news/allsides",
    "semeval": "news/semeval2026",
    "wikinews": "news/wikinews",
    "gva": "threads/gva",
    "ecb": "threads/ecbplus",
    "timeline17": "timelines/timeline17-articles",
    "updates": "timelines/timeline17-updates",
}
LAST_TRAINING_DAY = {"reuters": "1987-03-13", "allsides": "2021-06-30"}
HELD_OUT_SOURCES = (
    "semeval",
    "discourse-test",
    "guardian.rss",
    "macworld.rss",
    "HuffPostCanada.xml",
)


@cache
def articles(data: Path) -> dict[str, Article]:
    """An id is the source, a slash, and the article's place in it."""
    sources = {name: read_jsonl(data / f"{path}.jsonl") for name, path in SETS.items()}
    for name in TRAINING_SETS:
        topics = read_jsonl(data / "summaries" / f"{name}.jsonl")
        sources[name] = [d for topic in topics for b in topic["batches"] for d in b["documents"]]
    sources["google"] = [
        {"title": row["compressions"][0].rstrip("."), "text": row["sentence"], "date": None}
        for row in read_jsonl(data / "compression" / "google-dev.jsonl")
    ]
    for split in ("train", "test"):
        sources[f"discourse-{split}"] = [
            row | {"text": " ".join(sentence["text"] for sentence in row["sentences"])}
            for row in read_jsonl(data / "roles" / f"newsdiscourse-{split}.jsonl")
        ]
    found = {
        f"{name}/{at}": Article(
            row["text"],
            row.get("title") or row.get("headline") or "",
            row["date"],
            outlet=row.get("outlet") or "",
            dateline=row.get("dateline") or "",
        )
        for name, rows in sources.items()
        for at, row in enumerate(rows)
    }
    for path in sorted((data / "files" / "feeds").iterdir()):
        items = () if path.suffix == ".opml" else read(path.name, path.read_bytes())
        found |= {f"{path.name}/{at}": a for at, a in enumerate(items) if isinstance(a, Article)}
    return found


def graded(data: Path, held_out: bool) -> Iterator[tuple[Article, int]]:
    """Each with its grade of importance."""
    for line in (FOLDER / "importance.txt").read_text("utf-8").splitlines():
        source, grade, *places = line.split()
        for article in (articles(data)[f"{source}/{at}"] for at in places):
            is_later = (article.date or "") > LAST_TRAINING_DAY.get(source, "9")
            if (is_later or source in HELD_OUT_SOURCES) == held_out:
                yield article, int(grade)


def invented(leads: Sequence[str]) -> Iterator[tuple[Article, int]]:
    """A title alone makes an advertisement or a digest, so some get a stranger's lead too."""
    for at, line in enumerate((FOLDER / "headlines.txt").read_text("utf-8").splitlines()):
        grade, (title, _, text) = int(line[0]), line[2:].partition(" | ")
        yield Article(text or title, title, headline_only=not text), grade
        if grade <= 1:
            yield Article(leads[at * len(title) % len(leads)], title), grade


def top_stories() -> Iterator[list[str]]:
    """The articles of each story that was among the three top ones of its day or week."""
    for line in (FOLDER / "top_stories.txt").read_text("utf-8").splitlines():
        source, *places = line.split()
        yield [f"{source}/{at}" for at in places]
