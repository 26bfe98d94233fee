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
    """Most cut to a sentence or two, as feeds give them; some lose their title too."""

    def cut(article: Article) -> Article:
        sentences = [s.text for s in analyze(article, Filing("")).sentences if s.prose]
        return replace(
            article,
            text=" ".join(sentences[: chance.choice([1, 1, 2, 3, 50])]) or article.text,
            title=article.title if chance.random() < 0.7 else "",
        )

    return [replace(item, article=cut(item.article)) for item in items]


def pairs(items: Sequence[Labelled], encoder: Encoder) -> tuple[Floats, list[bool]]:
    """Of each arrival that is not held out. Held-out ones stay, so that the stream is as dense."""
    compared: dict[str, tuple[Floats, Sequence[str]]] = {}

    def record(likeness: Likeness, stories: Sequence[str]) -> str:
        """Every arrival starts a story, by which it is known afterwards."""
        compared[story := str(len(compared))] = likeness.features, stories
        return story

    found = thread([item.article for item in items], encoder, record)
    opener = dict(reversed(list(zip(found, items, strict=True))))
    kept = [story for story in compared if not opener[story].held_out]
    same = [opener[own].story == opener[other].story for own in kept for other in compared[own][1]]
    return np.vstack([compared[story][0] for story in kept]), same


def examples(data: Path) -> list[tuple[Floats, list[bool]]]:
    encoder, chance = Encoder(), random.Random(0)
    events = [item for item in ecbplus(data) if not item.held_out]
    sets = [gva(data), events, topics(data), companies(data)]
    whole = [pairs(items, encoder) for items in sets]
    teasers = [pairs(as_teasers(items, chance), encoder) for items in sets]
    return [*whole, *whole[:2], *teasers]  # the sets that people labelled by event count twice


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
