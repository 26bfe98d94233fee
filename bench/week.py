"""A week of Reuters, a day at a time, with a briefing and a few questions each day, to be read."""

import asyncio
from datetime import timedelta
from pathlib import Path

from assistant.articles import Article
from assistant.dates import moment
from assistant.models.loading import Models
from bench.data import options, read_jsonl
from bench.home import temporary_home, transcript
from sessions.controls import interests

WATCHES = ("Ecuador earthquake", "Brazil seamen strike")
WEEK = {
    "1987-03-05": ("Brazil debt", "why?", "what about the banks?"),
    "1987-03-06": ("any update?", "OPEC oil output", "how much is Saudi Arabia producing?"),
    "1987-03-07": ("what's new on OPEC", "more in 50 words"),
    "1987-03-09": ("Ecuador earthquake", "how many died?", "what about the pipeline?"),
    "1987-03-11": ("any update?", "Chrysler AMC takeover", "how much will it pay?"),
    "1987-03-12": ("latest on Brazil debt", "background", "overview", "2"),
    "1987-03-13": ("Ecuador earthquake timeline", "recap in 50 words", "any update?"),
}


async def play(data: Path) -> None:
    rows = read_jsonl(data / "news" / "reuters21578.jsonl")
    with temporary_home(Models.load()) as home:
        for topic in WATCHES:
            await home.do(interests.watch, topic)
        for day, queries in WEEK.items():
            home.time = moment(day) + timedelta(hours=22)
            added = home.add(
                *(
                    Article(row["text"], row["title"], day, dateline=row["dateline"] or "")
                    for row in rows
                    if row["date"] == day
                )
            )
            print(f"=== {day}: {len(added)} articles ===\n", transcript(await home.brief()), sep="")
            for query in queries:
                print(transcript(await home.ask(query)))


if __name__ == "__main__":
    asyncio.run(play(options(__doc__).parse_args().data))
