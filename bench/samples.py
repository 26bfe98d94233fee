"""Answers for someone to read and label: events asked about four times, and what was left out."""

import asyncio
import json
import random
from collections import defaultdict
from pathlib import Path
from statistics import median

from assistant.articles import Article
from assistant.models.loading import Models
from bench.data import options, read_jsonl
from bench.home import Home, temporary_home
from bench.running import topics

SEED = 5
ASKED = 4


def events(data: Path, name: str) -> dict[str, list[Article]]:
    """In an order that stays the same, so that a later sample can skip those already read."""
    found = defaultdict(list, topics(data, name) if name == "tac2008" else ())
    for row in () if found else read_jsonl(data / "news" / f"{name}.jsonl"):
        article = Article(row["text"], row["title"] or "", row["date"], outlet=row["outlet"] or "")
        found[row["story"]].append(article)
    stories = sorted(found)
    random.Random(SEED).shuffle(stories)
    return {story: found[story] for story in stories}


async def ask_again(home: Home, story: str, words: int) -> tuple[dict, list[float]]:
    """The sample, and the workers' seconds for each answer."""
    answers, left_out, seconds = [], {}, []
    for _ in range(ASKED):
        before = home.runner.seconds
        turn = await home.ask(story, question={"words": words})
        seconds.append(home.runner.seconds - before)
        shown = {line.fact.original for answer in answers for line in answer}
        for omission in turn.parts[0].summary.hidden:
            if omission.text not in shown:
                left_out.setdefault(omission.text, {"before": len(answers), "omission": omission})
        answers.append(turn.lines)
    texts = [[line.text for line in answer] for answer in answers]
    omitted = [
        {"text": text, "answers_before": row["before"], "repeats": row["omission"].repeats.text}
        for text, row in left_out.items()
    ]
    return {"story": story, "answers": texts, "left_out": omitted}, seconds


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("set", choices=["semeval2026", "allsides", "tac2008"])
    parser.add_argument("--skip", type=int, default=0)
    parser.add_argument("--events", type=int, default=20)
    parser.add_argument("--words", type=int, default=100)
    args, models, times = parser.parse_args(), Models.load(), []
    for story, articles in list(events(args.data, args.set).items())[args.skip :][: args.events]:
        with temporary_home(models) as home:
            home.add(*articles)
            sample, seconds = asyncio.run(ask_again(home, story, args.words))
        print(json.dumps(sample, ensure_ascii=False))
        times.append(seconds)
    print(json.dumps({"median_ms": [round(1000 * median(t)) for t in zip(*times, strict=True)]}))


if __name__ == "__main__":
    main()
