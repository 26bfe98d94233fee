"""B-cubed F1 of story threads, made by the library's own `add`, on the held-out stories."""

import random
import tempfile
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from zlib import crc32

from assistant.articles import Article
from assistant.library import Library, Origin, Scope, add, entries
from assistant.models.encoder import Encoder
from assistant.stories.threads import RULES, Rule
from bench.data import options, read_jsonl

NOW = "2030-01-01"
WIRE_TEST = "1987-04-01", "1987-04-09"
LABELS = Path(__file__).parent / "labels" / "threads.txt"


@dataclass(frozen=True)
class Labelled:
    article: Article
    story: str  # empty if unknown
    held_out: bool = False


def gva(data: Path) -> list[Labelled]:
    """In order of date. Half of the incidents are held out."""
    return [
        Labelled(Article(r["text"], r["title"], r["date"], address=r["id"]), r["story"], held_out)
        for r in read_jsonl(data / "threads" / "gva.jsonl")
        for held_out in [crc32(r["story"].encode()) % 6 >= 3]
    ]


def ecbplus(data: Path) -> list[Labelled]:
    """Shuffled, and without the titles and addresses that would give the label away."""
    rows = read_jsonl(data / "threads" / "ecbplus.jsonl")
    random.Random(0).shuffle(rows)
    return [
        Labelled(Article(r["text"], address=r["id"]), r["story"], r["split"] == "test")
        for r in rows
    ]


def wire(data: Path) -> dict[str, Article]:
    return {
        r["id"]: Article(r["text"], r["title"] or "", r["date"], dateline=r["dateline"] or "")
        for r in read_jsonl(data / "news" / "reuters21578.jsonl")
    }


def wire_labels() -> dict[tuple[str, str], bool]:
    """Whether two Reuters articles, the later first, are of one story."""
    rows = map(str.split, LABELS.read_text("utf-8").splitlines())
    return {(later, earlier): label == "same" for later, earlier, label in rows}


def thread(articles: Sequence[Article], encoder: Encoder, rule: Rule) -> list[str]:
    """The story that each article is given in a new library."""
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder) / "library.db", encoder)
        ids = [receipt.id for receipt in add(library, articles, Origin(), NOW, rule)]
        stories = {entry.filing.id: entry.filing.story for entry in entries(library, ids, Scope())}
        library.close()
    return [stories.get(id, f"rejected {number}") for number, id in enumerate(ids)]


def b_cubed(items: Sequence[Labelled], found: Sequence[Hashable]) -> tuple[float, float, float]:
    """Precision, recall and F1 of the held-out articles, which all the others may mislead."""
    pairs = [(item.story, story) for item, story in zip(items, found, strict=True)]
    in_truth, in_found = Counter(item.story for item in items), Counter(found)
    in_both = Counter(pairs)
    scored = [pair for pair, item in zip(pairs, items, strict=True) if item.held_out]
    precision = fmean(in_both[pair] / in_found[pair[1]] for pair in scored)
    recall = fmean(in_both[pair] / in_truth[pair[0]] for pair in scored)
    return _with_f1(precision, recall)


def by_event(data: Path, name: str, tuned_on: int = 0) -> list[Labelled]:
    """Recent news in order of date, none of which is fitted on. The first few may be tuned on."""
    rows = sorted(read_jsonl(data / "news" / f"{name}.jsonl"), key=lambda row: row["date"] or "")
    return [
        Labelled(Article(r["text"], r["title"] or "", r["date"]), r["story"], at >= tuned_on)
        for at, r in enumerate(rows)
    ]


def wire_scores(data: Path, encoder: Encoder, rule: Rule) -> tuple[float, float, float]:
    """Precision, recall and F1 of the labelled pairs that end in one story."""
    first, last = WIRE_TEST
    articles = {id: a for id, a in wire(data).items() if first <= (a.date or "") <= last}
    story = dict(zip(articles, thread(list(articles.values()), encoder, rule), strict=True))
    found = Counter(
        (story[a] == story[b], same) for (a, b), same in wire_labels().items() if a in story
    )
    right = found[True, True]
    return _with_f1(right / (right + found[True, False]), right / (right + found[False, True]))


def _with_f1(precision: float, recall: float) -> tuple[float, float, float]:
    return precision, recall, 2 * precision * recall / (precision + recall)


def _row(name: str, method: str, scores: Sequence[float]) -> None:
    print(f"| {name} | {method} |", " | ".join(f"{s:.3f}" for s in scores), "|", flush=True)


def main() -> None:
    data, encoder = options(__doc__).parse_args().data, Encoder()
    news = gva(data)
    sets = {"gva": news, "gva, shuffled": random.Random(0).sample(news, len(news))}
    sets["ecbplus"] = ecbplus(data)
    sets["allsides"] = by_event(data, "allsides", tuned_on=740)
    sets["semeval2026"] = by_event(data, "semeval2026")
    print("| Set | Rule | Precision | Recall | F1 |\n|---|---|---|---|---|")
    for method, rule in RULES.items():
        for name, items in sets.items():
            found = thread([item.article for item in items], encoder, rule)
            _row(name, method, b_cubed(items, found))
            if name == "allsides":  # its editors start a new event each day
                days = [
                    (story, item.article.date) for story, item in zip(found, items, strict=True)
                ]
                _row(f"{name}, day by day", method, b_cubed(items, days))
        _row("reuters, pairs", method, wire_scores(data, encoder, rule))


if __name__ == "__main__":
    main()
