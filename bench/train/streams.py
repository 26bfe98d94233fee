"""Streams that the labelled sets lack, made from them: teasers, breaking news, copies, notices."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby
from string import ascii_lowercase

from assistant.articles import Article, Filing
from assistant.lang.documents import analyze
from bench.threads import Labelled

TICKER = re.compile("<(.+?)>")
FIRM = re.compile(r"^(?:[A-Z][a-z]+ ){1,3}(?:Inc|Corp|Co|Ltd)\b")
NOTICE_CHARACTERS = 900
DAYS = ("2005-03-01", "2005-03-02", "2005-03-03")


def as_teasers(items: Sequence[Labelled], chance: random.Random) -> list[Labelled]:
    """Most cut to a sentence or two, as feeds give them; some lose their title too."""

    def cut(article: Article) -> Article:
        return replace(
            article,
            text=_opening(article, chance.choice([1, 1, 2, 3, 50])),
            title=article.title if chance.random() < 0.7 else "",
        )

    return [replace(item, article=cut(item.article)) for item in items]


def as_breaking(
    items: Sequence[Labelled], days: Sequence[str], chance: random.Random
) -> list[Labelled]:
    """Each topic as a run of short reports within a day or two."""
    starts = {item.story: chance.randrange(len(days) - 1) for item in items}

    def report(item: Labelled) -> Labelled:
        date = days[starts[item.story] + (chance.random() < 0.3)]
        text = _opening(item.article, chance.randint(2, 7))
        return replace(item, article=replace(item.article, text=text, date=date))

    return _by_date([report(item) for item in items], chance)


def on_a_wire(
    items: Sequence[Labelled], wire: Sequence[Article], chance: random.Random
) -> list[Labelled]:
    """As breaking news, among all the wire's other news."""
    breaking = as_breaking(items, sorted({article.date or "" for article in wire}), chance)
    return _by_date(
        [*breaking, *(Labelled(article, "", held_out=True) for article in wire)], chance
    )


def _by_date(items: Sequence[Labelled], chance: random.Random) -> list[Labelled]:
    return sorted(chance.sample(items, len(items)), key=lambda item: item.article.date or "")


def in_small_libraries(items: Sequence[Labelled], chance: random.Random) -> list[list[Labelled]]:
    """A few articles each on four stories, as a new user has them. Look-alikes sort together."""
    stories = [list(its) for _, its in groupby(sorted(items, key=_story), _story)]
    few = [chance.sample(its, min(len(its), chance.choice([1, 3, 6, 6]))) for its in stories]
    libraries = [list(chain(*few[at : at + 4])) for at in range(0, len(few), 4)]
    return [
        as_breaking(its, DAYS, chance) if chance.random() < 0.5 else _by_date(its, chance)
        for its in libraries
    ]


def _story(item: Labelled) -> str:
    return item.story


def _opening(article: Article, sentences: int) -> str:
    prose = [s.text for s in analyze(article, Filing("")).sentences if s.prose]
    return " ".join(prose[:sentences]) or article.text


def look_alikes(
    firms: Sequence[Labelled], news: Sequence[Labelled], chance: random.Random
) -> list[list[Labelled]]:
    """Small libraries: of one text copied many times, or of one notice given for other firms."""
    names = [found[0] for item in firms if (found := FIRM.match(item.article.text))]
    notices = [item.article for item in firms if len(item.article.text) < NOTICE_CHARACTERS]
    notices = [article for article in notices if FIRM.match(article.text)]
    renamed = [
        [Labelled(_renamed(notice, name, chance), name) for name in chance.sample(names, 4)]
        for notice in chance.sample(notices, 150)
    ]
    copied = [
        [Labelled(_copied(item.article, chance), "") for _ in range(size)]
        for size in (3, 3, 3, 3, 3, 3, 10, 10, 60)
        for item in chance.sample(news, 12)
    ]
    return renamed + copied


def _renamed(notice: Article, name: str, chance: random.Random) -> Article:
    """With other figures too, half of the time."""
    old = FIRM.findall(notice.text)[0]
    swaps = {old: name, old.split()[0]: name.split()[0]}
    swaps |= {old.upper(): new.upper() for old, new in swaps.items()}
    pattern = re.compile("|".join(map(re.escape, swaps)))
    text, title = (
        pattern.sub(lambda found: swaps[found[0]], part)
        for part in (notice.text, TICKER.sub("", notice.title))
    )
    return replace(notice, text=_refigured(text, chance.choice([0, 9]), chance), title=title)


def _copied(article: Article, chance: random.Random) -> Article:
    text = _refigured(article.text, chance.choice([0, 1, 2]), chance)
    if text == article.text or chance.random() < 0.3:
        text += f"\n\nReported by {''.join(chance.sample(ascii_lowercase, 6)).title()}."
    return replace(article, text=text, address="")


def _refigured(text: str, count: int, chance: random.Random) -> str:
    return (
        re.sub(r"\d+", lambda _: str(chance.randrange(2000)), text, count=count) if count else text
    )
