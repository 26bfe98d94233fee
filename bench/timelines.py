"""A dossier's timeline against Timeline17's expert updates, beside each day's first sentence."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean

from assistant.articles import Article, Document, Filing
from assistant.dossier.pipeline import compile_dossier
from assistant.lang.documents import analyze
from assistant.lang.words import stems
from assistant.models.loading import Models
from bench.data import options, read_jsonl

TUNED_ON = ("mj_death", "swine_flu", "financial_crisis")
REPORTS = 100

Entry = tuple[str, str]  # a day and a sentence


def evenly(items: Sequence, count: int) -> list:
    places = {at * (len(items) - 1) // (count - 1) for at in range(count)}
    return [items[at] for at in sorted(places)]


def first_sentences(documents: Sequence[Document], count: int) -> list[Entry]:
    """Of the first report of each of the `count` days with the most reports."""
    days = Counter(document.date for document in documents).most_common(count)
    leads = {d.date: next(s.text for s in d.sentences if s.prose) for d in reversed(documents)}
    return [(day, leads[day]) for day, _ in days]


def score(entries: Sequence[Entry], updates: dict[str, list[str]]) -> tuple[float, float]:
    """The share of entries on a day with an update, and their mean ROUGE-2 F1 against it."""

    def f1(text: str, reference: str) -> float:
        own, theirs = (Counter(pairwise(stems(one))) for one in (text, reference))
        return 2 * (own & theirs).total() / (own.total() + theirs.total())

    overlaps = (
        mean([f1(text, one) for one in updates.get(day, ())] or [0]) for day, text in entries
    )
    return mean(day in updates for day, _ in entries), mean(overlaps)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--tuned-on", action="store_true")
    args, models = parser.parse_args(), Models.load()
    articles, updates = defaultdict(list), defaultdict(lambda: defaultdict(list))
    for row in read_jsonl(args.data / "timelines" / "timeline17-articles.jsonl"):
        articles[row["story"]].append(Article(row["text"], date=row["date"], language="en"))
    for row in read_jsonl(args.data / "timelines" / "timeline17-updates.jsonl"):
        updates[row["story"]][row["date"]].append(row["text"])
    print("| Story | Days right | ROUGE-2 | First sentences: days | ROUGE-2 |\n" + "|---" * 5 + "|")
    for story in (story for story in sorted(articles) if (story in TUNED_ON) == args.tuned_on):
        chosen = evenly(sorted(articles[story], key=lambda article: article.date), REPORTS)
        documents = [analyze(one, Filing(f"{story} {at}")) for at, one in enumerate(chosen)]
        documents = [d for d in documents if any(sentence.prose for sentence in d.sentences)]
        own = [(line.fact.date, line.text) for line in compile_dossier(documents, models).timeline]
        scores = (score(one, updates[story]) for one in (own, first_sentences(documents, len(own))))
        print(f"| {story} |", *(f"{days:.0%} | {overlap:.3f} |" for days, overlap in scores))


if __name__ == "__main__":
    main()
