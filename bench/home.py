"""A library and its users' histories in one process, under a clock of our own."""

import json
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from assistant.articles import Article
from assistant.dates import stamp
from assistant.engine import Engine, Job, Runner
from assistant.library import COMMON, Library, Origin, Scope, add
from assistant.models.loading import Models
from sessions import turns
from sessions.records import Turn
from sessions.requests import BriefingRequest, DossierRequest, Question, TurnOptions
from sessions.store import HistoryStore
from sessions.users import UserContext

DEMO = Path(__file__).parents[1] / "tui" / "demo"


class InProcess(Runner):
    """A runner without workers. Values are pickled all the same."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.seconds = 0.0  # of processor time, spent in jobs

    async def submit(self, job: Job) -> Any:
        start = process_time()
        result = _sent(_sent(job).do(self.engine))
        self.seconds += process_time() - start
        return result


class Home:
    """Its clock moves on by a minute whenever it is read."""

    def __init__(self, folder: Path, models: Models) -> None:
        self.folder = folder / "history"
        self.library = Library(folder / "library.db", models.encoder)
        self.runner = InProcess(Engine(self.library, models))
        self.time = datetime(2026, 3, 4, 14, 0, tzinfo=UTC)
        self.restart()

    def restart(self) -> None:
        self.histories = HistoryStore(self.folder)

    def tick(self) -> datetime:
        self.time += timedelta(minutes=1)
        return self.time

    def add(self, *articles: Article, owner: str = "") -> list[str]:
        return [r.id for r in add(self.library, articles, Origin(owner), stamp(self.tick()))]

    def add_day(self, day: int) -> list[str]:
        """Of the demo's stories."""
        lines = (DEMO / f"day{day}.jsonl").read_text(encoding="utf-8").splitlines()
        return self.add(*(Article(**json.loads(line)) for line in lines))

    async def do(self, action: Any, *args: Any, user: str = "ann", **options: Any) -> Any:
        async with self.histories.open(user) as history:
            context = UserContext(user, Scope((COMMON, user)), history, self.runner, self.tick())
            return await action(context, *args, **options)

    async def ask(
        self, query: str, user: str = "ann", question: dict[str, Any] | None = None, **options: Any
    ) -> Turn:
        asked = Question(query, **(question or {}))
        return await self.do(turns.ask, asked, TurnOptions(**options), user=user)

    async def brief(self, peek: bool = False, **request: Any) -> Turn:
        return await self.do(turns.brief, BriefingRequest(**request), TurnOptions(peek=peek))

    async def dossier(self, query: str = "", peek: bool = False, **request: Any) -> Turn:
        asked = DossierRequest(query, **request)
        return await self.do(turns.dossier, asked, TurnOptions(peek=peek))

    async def turns_of(self, session: str, user: str = "ann", latest: int = 0) -> list[Turn]:
        async with self.histories.open(user) as history:
            return await history.read(*history.entries_of(history.session(session).id)[-latest:])

    def on_disk(self) -> str:
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return " ".join(path.read_text(encoding="utf-8") for path in files)


@contextmanager
def temporary_home(models: Models) -> Iterator[Home]:
    with TemporaryDirectory() as folder:
        home = Home(Path(folder), models)
        try:
            yield home
        finally:
            home.library.close()


def transcript(turn: Turn) -> str:
    """For reading what a benchmark's user was told."""
    rows = [f"> {turn.query}   [{turn.interpretation.intent}: {turn.interpretation.topic}]"]
    for part in turn.parts:
        rows += [f"  {part.title}: {part.notice}"] * bool(part.title)
        for line in part.summary.lines:
            rows.append(f"  - {'(seen) ' * bool(line.seen)}{line.text} [{line.sources[0].date}]")
            rows += [f"      was: {fact.text}" for fact in [line.updates] if fact]
            rows += [f"      but: {fact.text}" for fact in [line.disagrees] if fact]
    return "\n".join([*rows, *[f"  {turn.notice}"] * bool(turn.notice), ""])


def _sent(value: Any) -> Any:
    return pickle.loads(pickle.dumps(value))
