from dataclasses import replace

import pytest

from assistant.answers import Request
from assistant.articles import Article, Filing
from assistant.lang.documents import analyze
from assistant.summarizer.pipeline import compose

SHOWN = "2026-03-05T08:00:00+00:00"


class User:
    """Asks the summarizer directly, and remembers what it showed."""

    def __init__(self, models):
        self.models, self.seen = models, []

    def ask(self, articles, query="", **request):
        articles = [Article(a) if isinstance(a, str) else a for a in articles]
        documents = [analyze(a, Filing(a.address or str(at))) for at, a in enumerate(articles)]
        summary = compose(documents, Request(query, **request), self.models, self.seen)
        self.seen += [replace(line.fact, seen=SHOWN) for line in summary.lines]
        return summary


@pytest.fixture
def you(models):
    return User(models)


@pytest.fixture(scope="session")
def fire():
    """Three days of one invented story."""
    texts = [
        """A fire at the Halden paper mill killed nine people on Monday, police said.

        The fire broke out in a storage hall shortly after midnight and spread to two workshops.
        About 120 firefighters from six towns fought the fire until dawn.

        "We have lost friends," mill director Anna Voss said. Voss promised to pay all wages.

        The Halden mill was founded in 1921 and burned down once before, in 1958.""",
        """Investigators blamed the Halden paper mill fire on a faulty dryer on Tuesday.

        The fire broke out in a storage hall shortly after midnight and spread to two workshops.
        However, the sprinklers in the hall had been switched off for repairs, inspectors found.

        Relatives of the victims said they would sue the mill's owner over the broken alarms.
        Insurers put the damage to the mill at 40 million euros.""",
        """The fire at the Halden paper mill killed twelve people, police said on Wednesday.

        The government ordered safety checks at every paper mill in the country.
        Local schools will stay closed until Friday because of the smoke.""",
    ]
    return [
        Article(
            text, "Halden mill fire", f"2026-03-0{day}", outlet=f"Paper {day}", address=f"day{day}"
        )
        for day, text in enumerate(texts, start=2)
    ]
