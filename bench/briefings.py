"""Briefings for a reader, and how many of each period's three top stories reach them."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import numpy as np

from assistant.articles import Article
from assistant.dates import moment
from assistant.models.loading import Models
from assistant.ranking import scoring
from assistant.ranking.signals import Weights
from assistant.stories.importance import appraise
from bench.data import options
from bench.home import temporary_home, transcript
from bench.labels.headlines import articles, graded, top_stories
from bench.train.importance import as_stored
from sessions import turns
from sessions.requests import BriefingRequest, TurnOptions

# A source, its first and last days, and how many days a briefing covers.
PERIODS = {
    "tuning": ("reuters", "1987-02-26", "1987-03-13", 1),
    "reuters": ("reuters", "1987-04-01", "1987-10-20", 1),
    "allsides": ("allsides", "2021-07-05", "2021-10-17", 7),
}
NOTHING = Weights(**dict.fromkeys(Weights.__slots__, 0))
RANKINGS = {
    "reports alone": replace(NOTHING, reports=1),
    "text alone": replace(NOTHING, text=1),
    "whole": Weights(),
}


def batches(data: Path, name: str) -> Iterator[tuple[str, dict[str, Article]]]:
    """Each period's first day, and its articles."""
    source, first, last, days = PERIODS[name]
    found = defaultdict(dict)
    for id, article in articles(data).items():
        if id.startswith(f"{source}/") and first <= article.date <= last:
            into = (moment(article.date) - moment(first)) % timedelta(days=days)
            found[f"{moment(article.date) - into:%F}"][id] = article
    yield from sorted(found.items())


async def play(data: Path, name: str, models: Models, aloud: bool) -> None:
    """Each ranking has a user of its own, who has had all the earlier briefings."""
    reached, items, total, days = Counter(), Counter(), 0, PERIODS[name][-1]
    with temporary_home(models) as home:
        for day, batch in batches(data, name):
            home.time = moment(day) + timedelta(days=days, hours=-2)
            filed = dict(zip(batch, home.add(*batch.values()), strict=True))
            tops = [story for story in top_stories() if story[0] in batch]
            total += len(tops)
            request = BriefingRequest(since=day if days > 1 else None)
            for user, (ranking, weights) in enumerate(RANKINGS.items()):
                with patch.object(scoring, "WEIGHTS", weights):
                    turn = await home.do(turns.brief, request, TurnOptions(), user=f"u{user}")
                cited = {source.article for line in turn.lines for source in line.sources}
                missed = [story for story in tops if cited.isdisjoint(map(filed.get, story))]
                reached[ranking] += len(tops) - len(missed)
                items[ranking] += len(turn.parts)
            if aloud:
                print(f"=== {day}: {len(batch)} articles ===\n{transcript(turn)}", end="")
                print(*(f"  MISSED {batch[story[0]].title}\n" for story in missed), sep="")
    for ranking, count in reached.items():
        print(f"{name}, {ranking}: {count} of {total} top stories, in {items[ranking]} items")


def check_grades(data: Path, models: Models) -> None:
    """On the sources and days that the model was not fitted on."""
    held_out, grades = zip(*graded(data, held_out=True), strict=True)
    found, grades = appraise(as_stored(held_out, models.encoder)), np.array(grades)
    for name, scores, is_above in (
        ("news from notices", found.is_news, grades > 0),
        ("grades 3 to 5 from the rest", found.importance, grades >= 3),
    ):
        auc = (scores[is_above, None] > scores[~is_above]).mean()
        print(f"{name}: AUC {auc:.3f}, {is_above.sum()} against {(~is_above).sum()}")


if __name__ == "__main__":
    parser = options(__doc__)
    parser.add_argument("periods", nargs="*", help=f"of {', '.join(PERIODS)}; by default, all")
    parser.add_argument("--read", action="store_true", help="print the briefings")
    asked, loaded = parser.parse_args(), Models.load()
    check_grades(asked.data, loaded)
    for period in asked.periods or PERIODS:
        asyncio.run(play(asked.data, period, loaded, asked.read))
