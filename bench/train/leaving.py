"""Fit the network that tells a follow-up from a question on another story."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from unittest.mock import patch

import numpy as np

from assistant.answers import Request
from assistant.articles import Article
from assistant.dates import stamp
from assistant.library import Scope
from assistant.models.loading import Models
from assistant.models.network import WEIGHTS
from bench.data import options
from bench.home import Home, temporary_home
from bench.labels import chats, headlines
from bench.topics import TRAINING_SETS
from bench.train.fitting import Examples, fit_network
from sessions.answering.retrieval import Found, find
from sessions.conversation.context import Context
from sessions.conversation.leaving import Readings
from sessions.conversation.phrasing import understand

SEED, HIDDEN, EPOCHS = 0, 12, 200
# The sources of each library, and the first and last of their dates that are taken.
NEWS = {
    "topics": (TRAINING_SETS, "", "9"),
    "march": (("reuters",), "1987-03-02", "1987-03-13"),
    "early": (("allsides",), "", "2021-07-31"),
}


def examples(home: Home, news: str) -> Iterator[Examples]:
    """Of the later messages that the rules before the network leave open."""
    now = stamp(home.time)

    @cache
    def found(message: str, topic: str | None) -> Found:
        context = Context(understand(home.library.encoder, message, home.time), topic)
        return find(home.runner.engine, context, Request(), Scope(), Scope(), now, "")

    for first, later, leaves in (turn[1:] for turn in chats.turns() if turn[0] == news):
        if not (opened := found(first, None)).filings:
            continue
        with patch.object(Readings, "leads_elsewhere", autospec=True, return_value=False) as asked:
            found(later, opened.topic)
        for call in asked.call_args_list:
            yield Examples(call.args[0].features()[None], np.array([[leaves]], np.float32))


def _articles(data: Path, news: str) -> list[Article]:
    sources, first, last = NEWS[news]
    own = (a for id, a in headlines.articles(data).items() if id.split("/")[0] in sources)
    within = (article for article in own if first <= (article.date or "")[:10] <= last)
    return sorted(within, key=lambda article: article.date or "")


def main() -> None:
    data, models, groups = options(__doc__).parse_args().data, Models.load(), []
    for news in NEWS:
        with temporary_home(models) as home:
            home.add(*_articles(data, news))
            groups += examples(home, news)
    fit_network(groups, SEED, HIDDEN, EPOCHS).save(WEIGHTS / "leaving.npz")


if __name__ == "__main__":
    main()
