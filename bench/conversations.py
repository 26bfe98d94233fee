"""Play a file of conversations, and print what was answered, for someone to read and label.

"== NAME" chooses the news for the lines below it. Each line is a new user's conversation, with
" | " between its questions.
"""

import asyncio
import shutil
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.articles import Article
from assistant.dates import moment
from assistant.library import Scope, last_arrival
from assistant.models.loading import Models
from bench.data import options, read_jsonl
from bench.home import Home, transcript

# The file of each, and the first and last of its dates that are taken.
NEWS = {
    "march": ("reuters21578", "1987-03-02", "1987-03-13"),
    "april": ("reuters21578", "1987-04-01", "1987-04-13"),
    "allsides": ("allsides", "2021-08", "2022"),
    "wikinews": ("wikinews", "2019", "2022"),
    "semeval": ("semeval2026", "2000", "2027"),
}


def articles(data: Path, news: str) -> list[Article]:
    name, first, last = NEWS[news]
    rows = read_jsonl(data / "news" / f"{name}.jsonl")
    return [
        Article(row["text"], row["title"] or "", row["date"], outlet=row.get("outlet") or "")
        for row in sorted(rows, key=lambda row: row["date"] or "")
        if first <= (row["date"] or "")[:10] <= last
    ]


async def play(home: Home, news: list[Article], conversations: list[str]) -> None:
    home.time = moment(news[-1].date[:10]) + timedelta(hours=18)
    if not last_arrival(home.library, Scope()):
        home.add(*news)
    start = home.tick()
    for user, conversation in enumerate(conversations):
        home.time = start
        print("=" * 20)
        for query in conversation.split(" | "):
            print(transcript(await home.ask(query, f"user{user}")), end="")


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--keep", type=Path, help="a folder for the libraries, to build them once")
    args, models = parser.parse_args(), Models.load()
    with TemporaryDirectory() as scratch:
        for section in args.file.read_text(encoding="utf-8").split("== ")[1:]:
            news, *conversations = filter(None, section.splitlines())
            folder = (args.keep or Path(scratch)) / news
            folder.mkdir(parents=True, exist_ok=True)
            shutil.rmtree(folder / "history", ignore_errors=True)
            home = Home(folder, models)
            asyncio.run(play(home, articles(args.data, news), conversations))
            home.library.close()


if __name__ == "__main__":
    main()
