"""How much of a saved page's article the page reader finds, and how little else."""

import json
import re
from collections import Counter
from statistics import mean

from assistant.articles import Article
from assistant.formats import read
from bench.data import options


def shingles(text: str, length: int) -> Counter[tuple[str, ...]]:
    tokens = re.findall(r"\w+", text)
    return Counter(zip(*(tokens[start:] for start in range(length)), strict=False))


def scores(pairs: list[tuple[str, str]], length: int) -> tuple[float, float, float]:
    """Precision and recall are means over pages, as in the benchmark that the pages come from."""
    counts = [(shingles(found, length), shingles(gold, length)) for found, gold in pairs]
    precision = mean((found & gold).total() / max(found.total(), 1) for found, gold in counts)
    recall = mean((found & gold).total() / gold.total() for found, gold in counts)
    return precision, recall, 2 * precision * recall / (precision + recall)


def main() -> None:
    folder = options(__doc__).parse_args().data / "files" / "pages"
    gold = json.loads((folder / "gold.json").read_text("utf-8"))
    entries = {name: next(read(name, (folder / name).read_bytes())) for name in gold}
    articles = {name: a if isinstance(a, Article) else Article("") for name, a in entries.items()}
    pairs = [(articles[name].text, page["text"]) for name, page in gold.items()]
    for unit, length in (("tokens", 1), ("runs of four tokens", 4)):
        print("{}: precision {:.3f}, recall {:.3f}, F1 {:.3f}".format(unit, *scores(pairs, length)))
    for field in ("title", "date", "outlet"):
        print(f"{field}: {sum(bool(getattr(a, field)) for a in articles.values())} of {len(gold)}")


if __name__ == "__main__":
    main()
