"""Fit the chance that two articles are on one event, from pairs that `add` really compares."""

import random
import re
import warnings
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from assistant.articles import Article, Filing
from assistant.lang.documents import analyze
from assistant.lang.words import terms
from assistant.models.encoder import Encoder
from assistant.models.network import WEIGHTS, Floats, Network
from assistant.stories.thread_features import Comparison
from bench.data import options, read_jsonl
from bench.threads import Labelled, ecbplus, gva, thread
from bench.topics import read_tasks

HIDDEN = 16
NETWORKS = 4  # averaged, which steadies the result between seeds
COMPANY_ARTICLES, WIRE_ARTICLES = slice(4000), slice(4000, 8000)  # of Reuters
SURELY_SAME, SURELY_OTHER = 0.8, 0.5  # share of each headline that the other article holds

Examples = list[tuple[Floats, bool]]


def topics(data: Path) -> list[Labelled]:
    """General news, where a topic counts as a story."""
    items = [Labelled(a, task.topic) for task in read_tasks(data, "tac2010") for a in task.articles]
    return sorted(items, key=lambda item: item.article.date or "")


def companies(data: Path) -> list[Labelled]:
    """Business news, much of it to a template. The ticker in a headline stands for its story."""
    return [
        Labelled(Article(r["text"], r["title"], r["date"], dateline=r["dateline"] or ""), ticker[1])
        for r in read_jsonl(data / "news" / "reuters21578.jsonl")[COMPANY_ARTICLES]
        if (ticker := re.search("<(.+?)>", r["title"] or ""))
    ]


def as_teasers(items: Sequence[Labelled], chance: random.Random) -> list[Labelled]:
    """Most cut to a sentence or two, as feeds give them; some lose their title too."""

    def cut(article: Article) -> Article:
        sentences = [s.text for s in analyze(article, Filing("")).sentences if s.prose]
        return replace(
            article,
            text=" ".join(sentences[: chance.choice([1, 1, 2, 3, 50])]) or article.text,
            title=article.title if chance.random() < 0.7 else "",
        )

    return [replace(item, article=cut(item.article)) for item in items]


def compared(articles: Sequence[Article], encoder: Encoder) -> list[tuple[int, int, Floats]]:
    """The pairs that `add` weighs: the arrival's position, the earlier one's, and the features."""
    calls: list[tuple[Floats, Sequence[str]]] = []

    def record(comparison: Comparison, stories: Sequence[str]) -> list[str]:
        """Every arrival starts a story, by which it is known afterwards."""
        calls.append((comparison.features, stories))
        return [str(len(calls) - 1)]

    opener = {
        story: at for at, story in reversed(list(enumerate(thread(articles, encoder, record))))
    }
    return [
        (opener[str(call)], opener[story], row)
        for call, (features, stories) in enumerate(calls)
        for story, row in zip(stories, features, strict=True)
    ]


def pairs(items: Sequence[Labelled], encoder: Encoder) -> Examples:
    """Of each arrival that is not held out. Held-out ones stay, so that the stream is as dense."""
    return [
        (row, items[own].story == items[other].story)
        for own, other, row in compared([item.article for item in items], encoder)
        if not items[own].held_out
    ]


def wire_pairs(data: Path, encoder: Encoder, chance: random.Random) -> Examples:
    """A busy wire, where most like articles are on other events. Headlines label clear pairs."""
    articles = [
        Article(r["text"], r["title"], r["date"], dateline=(r["dateline"] or "") * datelined)
        for r in read_jsonl(data / "news" / "reuters21578.jsonl")[WIRE_ARTICLES]
        if terms(r["title"] or "")
        for datelined in [chance.random() < 0.4]
    ]
    titles = [set(terms(article.title)) for article in articles]
    texts = [set(terms(f"{article.title} {article.text}")) for article in articles]
    found = []
    for own, other, row in compared(articles, encoder):
        shares = [
            len(titles[a] & texts[b]) / len(titles[a]) for a, b in ((own, other), (other, own))
        ]
        if min(shares) >= SURELY_SAME:
            found.append((row, True))
        elif max(shares) <= SURELY_OTHER and len(titles[own] & titles[other]) <= 1:
            found.append((row, False))
    return found


def examples(data: Path) -> Examples:
    encoder, chance = Encoder(), random.Random(0)
    events = [item for item in ecbplus(data) if not item.held_out]
    sets = [gva(data), events, topics(data), companies(data)]
    whole = [pairs(items, encoder) for items in sets]
    teasers = [pairs(as_teasers(items, chance), encoder) for items in sets]
    # The sets that people labelled by event count twice.
    return list(chain(*whole, *whole[:2], *teasers, wire_pairs(data, encoder, chance)))


def fit(features: Floats, same: Sequence[bool]) -> Network:
    warnings.simplefilter("ignore", ConvergenceWarning)  # stopping early is the regularizer
    scaler = StandardScaler().fit(features)
    fitted = [
        MLPClassifier(
            (HIDDEN,),
            alpha=0.1,
            batch_size=256,
            learning_rate_init=0.003,
            max_iter=20,
            random_state=n,
        ).fit(scaler.transform(features), same)
        for n in range(NETWORKS)
    ]
    first = np.hstack([m.coefs_[0] for m in fitted]) / scaler.scale_[:, None]
    bias = np.hstack([m.intercepts_[0] for m in fitted]) - scaler.mean_ @ first
    last = np.vstack([m.coefs_[1] for m in fitted]) / NETWORKS
    return Network(((first, bias), (last, np.mean([m.intercepts_[1] for m in fitted], axis=0))))


def main() -> None:
    features, same = zip(*examples(options(__doc__).parse_args().data), strict=True)
    fit(np.array(features), same).save(WEIGHTS / "threads.npz")


if __name__ == "__main__":
    main()
