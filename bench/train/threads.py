"""Fit the chance that two articles are on one event, from pairs that `add` really compares."""

import random
import re
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from assistant.articles import Article, Filing
from assistant.models.encoder import Encoder
from assistant.models.network import WEIGHTS, Floats, Network
from assistant.stories.traits import Likeness
from assistant.text.documents import analyze
from bench.data import options, read_jsonl
from bench.threads import Labelled, ecbplus, gva, thread
from bench.topics import read_tasks

HIDDEN = 16
NETWORKS = 4  # averaged, which steadies the result between seeds
REUTERS_ARTICLES = 4000


def topics(data: Path) -> list[Labelled]:
    """General news, where a topic counts as a story."""
    items = [Labelled(a, task.topic) for task in read_tasks(data, "tac2010") for a in task.articles]
    return sorted(items, key=lambda item: item.article.date or "")


def companies(data: Path) -> list[Labelled]:
    """Business news, much of it to a template. The ticker in a headline stands for its story."""
    return [
        Labelled(Article(r["text"], r["title"], r["date"], dateline=r["dateline"] or ""), ticker[1])
        for r in read_jsonl(data / "news" / "reuters21578.jsonl")[:REUTERS_ARTICLES]
        if (ticker := re.search("<(.+?)>", r["title"] or ""))
    ]


def as_teasers(items: Sequence[Labelled], chance: random.Random) -> list[Labelled]:
    """Most cut to a sentence or two, as feeds give them; some lose their title or date too."""

    def cut(article: Article) -> Article:
        sentences = [s.text for s in analyze(article, Filing("")).sentences if s.prose]
        return replace(
            article,
            text=" ".join(sentences[: chance.choice([1, 1, 2, 3, 50])]) or article.text,
            title=article.title if chance.random() < 0.7 else "",
            date=article.date if chance.random() < 0.85 else None,
        )

    return [replace(item, article=cut(item.article)) for item in items]


def pairs(items: Sequence[Labelled], encoder: Encoder) -> tuple[Floats, list[bool]]:
    """A rule is not told which article it places, so each starts a story that it may be known by."""
    seen: list[tuple[Floats, Sequence[str], str]] = []

    def record(likeness: Likeness, stories: Sequence[str]) -> str:
        seen.append((likeness.features, stories, str(len(seen))))
        return seen[-1][2]

    found = thread([item.article for item in items], encoder, record)
    truth = {story: item.story for story, item in reversed(list(zip(found, items, strict=True)))}
    same = [truth[other] == truth[own] for _, others, own in seen for other in others]
    return np.vstack([features for features, _, _ in seen]), same


def examples(data: Path) -> list[tuple[Floats, list[bool]]]:
    encoder, chance = Encoder(), random.Random(0)
    sets = [gva(data), ecbplus(data), topics(data), companies(data)]
    sets = [[item for item in items if not item.held_out] for items in sets]
    sets += [as_teasers(items, chance) for items in sets]
    return [pairs(items, encoder) for items in sets]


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
    found = examples(options(__doc__).parse_args().data)
    network = fit(np.vstack([f for f, _ in found]), [label for _, same in found for label in same])
    network.save(WEIGHTS / "threads.npz")


if __name__ == "__main__":
    main()
