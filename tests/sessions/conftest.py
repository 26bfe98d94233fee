import json
import pickle
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from assistant.articles import Article
from assistant.dates import stamp
from assistant.engine import Engine
from assistant.library.adding import Origin, add
from assistant.library.database import Library
from sessions import turns
from sessions.readers import Readers
from sessions.requests import BriefingRequest, Delivery, Question

DEMO = Path(__file__).parents[2] / "tui" / "demo"


class InProcess:
    """A runner without workers. Values are pickled all the same."""

    def __init__(self, engine):
        self.engine = engine

    async def run(self, job, /, *args):
        return sent(job(self.engine, *sent(args)))

    async def on_library(self, job, /, *args):
        return sent(job(self.engine.library, *sent(args)))


def sent(value):
    return pickle.loads(pickle.dumps(value))


class Home:
    """A library and histories on disk, under a clock that moves a minute at every look."""

    def __init__(self, folder, models):
        folder.mkdir()
        self.folder = folder / "history"
        self.library = Library(folder / "library.db", models.encoder)
        self.runner = InProcess(Engine(self.library, models))
        self.time = datetime(2026, 3, 4, 14, 0, tzinfo=UTC)
        self.restart()

    def restart(self):
        self.readers = Readers(self.folder, self.runner, self.tick)

    def tick(self):
        self.time += timedelta(minutes=1)
        return self.time

    def add(self, *articles, shelf=""):
        return [r.id for r in add(self.library, articles, Origin(shelf), stamp(self.tick()))]

    def add_day(self, day):
        lines = (DEMO / f"day{day}.jsonl").read_text(encoding="utf-8").splitlines()
        return self.add(*(Article(**json.loads(line)) for line in lines))

    async def do(self, action, *args, user="ann", **options):
        async with self.readers.open(user, ("", user)) as reader:
            return await action(reader, *args, **options)

    async def ask(self, query, user="ann", question=None, **delivery):
        asked = Question(query, **(question or {}))
        return await self.do(turns.ask, asked, Delivery(**delivery), user=user)

    async def brief(self, peek=False, **request):
        return await self.do(turns.brief, BriefingRequest(**request), Delivery(peek=peek))

    def on_disk(self):
        return " ".join(path.read_text() for path in self.folder.rglob("*") if path.is_file())


@pytest.fixture
def empty_home(tmp_path, models):
    home = Home(tmp_path / "empty", models)
    yield home
    home.library.close()


@pytest.fixture
def home(tmp_path, models):
    """With the first day of the demo stories."""
    home = Home(tmp_path / "home", models)
    home.add_day(1)
    yield home
    home.library.close()
