import json
from dataclasses import replace
from pathlib import Path

import pytest

from assistant.answers import Request
from assistant.articles import Article
from assistant.library import Library, Origin, Scope, add, entries, list_articles
from assistant.retrieval import retrieve

DEMO = Path(__file__).parents[2] / "tui" / "demo"
NOW = "2026-03-10T12:00:00+00:00"


class Desk:
    """A library, and short ways to fill it and ask it."""

    now = NOW

    def __init__(self, library):
        self.library = library

    def receipts(self, *articles, owner="", feed="", now=NOW):
        articles = [Article(a) if isinstance(a, str) else a for a in articles]
        return add(self.library, articles, Origin(owner, feed), now)

    def add(self, *articles, **origin):
        return [receipt.id for receipt in self.receipts(*articles, **origin)]

    def statuses(self, *articles, **origin):
        return [receipt.status for receipt in self.receipts(*articles, **origin)]

    def filings(self, query, spent=frozenset(), request=None, **scope):
        request = Request(query, **(request or {}))
        return retrieve(self.library, request, Scope(**scope), NOW, spent)

    def find(self, query, **options):
        return [filing.id for filing in self.filings(query, **options)]

    def titles(self, query, **options):
        return [entry.title for entry in self.entries(self.find(query, **options))]

    def entries(self, ids):
        return entries(self.library, ids, Scope(("", "ann", "bob")))

    def stories(self, ids):
        return [entry.filing.story for entry in self.entries(ids)]

    def listed(self, **scope):
        page = list_articles(self.library, Scope(**scope), limit=1000)
        return [entry.filing.id for entry in page.items]


@pytest.fixture
def desk(tmp_path, models):
    library = Library(tmp_path / "library.db", models.encoder)
    yield Desk(library)
    library.close()


@pytest.fixture(scope="session")
def demo():
    """Four stories over three days."""
    files = sorted(DEMO.glob("day*.jsonl"))
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    return [Article(**json.loads(line)) for line in lines]


@pytest.fixture(scope="session")
def fillers():
    """More articles than are ever weighed at once, so that the index has to be searched."""
    things = "tulip violin glacier saddle lantern compass barley otter kettle quartz velvet walnut"
    deeds = "exports auction museum festival shortage patent award survey workshop catalogue"
    return [
        Article(f"A {thing} {deed} was announced. The {deed} concerns {thing}.", f"{thing} {deed}")
        for thing in things.split()
        for deed in deeds.split()
    ]


@pytest.fixture(scope="session", params=["few", "many"])
def stocked(request, tmp_path_factory, models, demo, fillers):
    """The demo's stories, alone or among others. Not to be altered."""
    desk = Desk(Library(tmp_path_factory.mktemp("library") / "library.db", models.encoder))
    desk.add(*demo)
    if request.param == "many":
        desk.add(*(replace(article, date="2026-02-01") for article in fillers))
    yield desk
    desk.library.close()
