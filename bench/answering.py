"""Questions on recent events, a third of which their articles do not answer."""

import asyncio
import re
from collections import Counter

from assistant.models.loading import Models
from bench.data import options, read_jsonl
from bench.home import Home, temporary_home
from bench.labels import FOLDER
from bench.samples import events


async def outcome(home: Home, user: str, topic: str, question: dict) -> str:
    afresh = {"include_seen": True}
    if question["follow_up"]:
        await home.ask(topic, user, afresh)
    lines = (await home.ask(question["text"], user, afresh)).lines
    if not question["answer"]:
        return f"unanswerable, {'but given a sentence' if lines else 'and told so'}"
    if not lines:
        return "answerable, but told that the reports do not say"
    is_first = re.search(question["answer"], lines[0].text, re.IGNORECASE)
    return f"answerable, {'and answered' if is_first else 'but not'} by the first sentence"


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--tuned-on", action="store_true", help="the half that set the thresholds")
    args, models, counts = parser.parse_args(), Models.load(), Counter()
    articles = events(args.data, "semeval2026")
    for row in read_jsonl(FOLDER / "asked.jsonl"):
        if row["tuned_on"] == args.tuned_on:
            with temporary_home(models) as home:
                home.add(*articles[row["story"]])
                for at, question in enumerate(row["questions"]):
                    counts[asyncio.run(outcome(home, f"user{at}", row["topic"], question))] += 1
    for name, count in sorted(counts.items()):
        print(count, name)


if __name__ == "__main__":
    main()
