"""Print answers on events that the summarizer was not fitted on, to be read for faults."""

from collections import defaultdict

from assistant import Article, summarize
from bench.data import options, read_jsonl

ANSWERS = 30
FEWEST_ARTICLES = 5


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--skip", type=int, default=0, help="events of each set to pass over")
    args = parser.parse_args()
    for name in ("ecbplus", "gva"):
        events = defaultdict(list)
        for row in read_jsonl(args.data / "threads" / f"{name}.jsonl"):
            events[row["story"]].append(Article(row["text"], row["title"] or "", row["date"]))
        large = [(id, found) for id, found in events.items() if len(found) >= FEWEST_ARTICLES]
        for id, articles in large[args.skip :][: ANSWERS // 2]:
            print(f"## {name} {id}", *(line.text for line in summarize(articles).lines), sep="\n- ")


if __name__ == "__main__":
    main()
