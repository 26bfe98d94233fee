"""What a long history costs: the same questions for a new user and for one with many turns."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace
from statistics import median
from time import perf_counter, process_time

from assistant.articles import Article
from assistant.models.loading import Models
from bench.data import options, read_jsonl
from bench.home import Home, temporary_home
from sessions import session_list, turns
from sessions.controls import forgetting
from sessions.records import Session, Turn, new_id
from sessions.replay import recordings
from sessions.users import UserContext

MODELS = 60  # real turns, of which the long history is made
QUESTIONS = 40
TURNS_A_SESSION = 1_000


def copy_of(turn: Turn, session: str, number: int) -> Turn:
    """The same turn about other articles and stories, so that it adds as many facts."""
    id, [part] = new_id(), turn.parts
    filings = tuple(replace(f, story=f"{f.story}{number}") for f in part.input.filings)
    lines = tuple(
        replace(
            x, fact=replace(x.fact, key=f"{id}.{at}", article=id, story=f"{x.fact.story}{number}")
        )
        for at, x in enumerate(turn.lines)
    )
    input, summary = replace(part.input, filings=filings), replace(part.summary, lines=lines)
    return replace(
        turn, id=id, session=session, parts=(replace(part, input=input, summary=summary),)
    )


async def fill(user: UserContext, models: list[Turn], count: int) -> str:
    for number in range(count):
        if number % TURNS_A_SESSION == 0:
            session = Session(new_id(), user.stamp)
        await user.history.save(session, copy_of(models[number % len(models)], session.id, number))
    return session.id


async def timed(work: Awaitable[object]) -> tuple[float, float]:
    """Milliseconds on the clock, and of processor time."""
    wall, processor = perf_counter(), process_time()
    await work
    return 1000 * (perf_counter() - wall), 1000 * (process_time() - processor)


def report(name: str, *times: tuple[float, float]) -> None:
    wall, processor = map(median, zip(*times, strict=True))
    print(f"{name:<38}{wall:9.1f} ms{processor:9.1f} ms CPU")


async def measure(home: Home, titles: list[str], count: int) -> None:
    models = [await home.ask(title, "model") for title in titles[:MODELS] for _ in range(2)]
    session = await home.do(fill, models, count, user="old")
    home.restart()
    report("loading the history, once", await timed(home.do(session_list.search, user="old")))
    questions = [title for title in titles[-QUESTIONS:] for _ in range(2)]
    for user in ("warm-up", "old"):  # both users' parses and vectors are to be cached
        for question in questions:
            await home.ask(question, user, peek=user == "old")
    start = process_time() - home.runner.seconds
    times = [[await timed(home.ask(q, user)) for user in ("new", "old")] for q in questions]
    own = (process_time() - home.runner.seconds - start) / (2 * len(questions))
    print(f"a question's cost outside the engine: {1000 * own:.1f} ms CPU")
    report("a question, new user", *(new for new, _ in times))
    report(f"a question, after {count:,} turns", *(old for _, old in times))
    report("the last 20 turns of a session", await timed(home.turns_of(session, "old", 20)))
    for name, *call in (
        ("undo", turns.undo),
        ("searching all sessions", session_list.search, "zebra"),
        (f"exporting {TURNS_A_SESSION:,} turns", recordings.export, session),
        ("forgetting a topic", forgetting.forget, titles[-1]),
    ):
        report(name, await timed(home.do(*call, user="old")))
    size = sum(path.stat().st_size for path in (home.folder / "old").rglob("*"))
    print(f"on disk: {size / count / 1024:.1f} KB a turn")


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--turns", type=int, default=10_000)
    arguments = parser.parse_args()
    rows = read_jsonl(arguments.data / "news" / "wikinews.jsonl")
    with temporary_home(Models.load()) as home:
        home.add(*(Article(row["text"], row["title"], row["date"], row["url"]) for row in rows))
        asyncio.run(measure(home, [row["title"] for row in rows], arguments.turns))


if __name__ == "__main__":
    main()
