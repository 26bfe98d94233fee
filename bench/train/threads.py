"""Fit the chance that two articles are on one event, from pairs that `add` really compares."""

import random
import warnings
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from assistant.articles import Article
from assistant.models.encoder import Encoder
from assistant.models.network import WEIGHTS, Floats, Network
from assistant.stories.thread_features import Comparison
from assistant.stories.threads import Chances
from bench.data import options
from bench.threads import Labelled, ecbplus, gva, thread, wire, wire_labels
from bench.topics import read_tasks
from bench.train.streams import TICKER, as_teasers, in_small_libraries, look_alikes, on_a_wire

HIDDEN = 24
NETWORKS = 6  # averaged, which steadies the result between seeds
WIRE_BEFORE = "1987-03-14"

Examples = list[tuple[Floats, bool]]


def topics(data: Path) -> list[Labelled]:
    """General news, where a topic counts as a story."""
    tasks = [*read_tasks(data, "tac2009"), *read_tasks(data, "tac2010")]
    items = [Labelled(a, task.topic) for task in tasks if task.batch == "A" for a in task.articles]
    return sorted(items, key=lambda item: item.article.date or "")


def companies(articles: Iterable[Article]) -> list[Labelled]:
    """Business news, much of it to a template. The ticker in a headline stands for its story."""
    return [Labelled(a, found[1]) for a in articles if (found := TICKER.search(a.title))]


def compared(articles: Sequence[Article], encoder: Encoder) -> list[tuple[int, int, Floats]]:
    """The pairs that `add` weighs: the arrival's position, the earlier one's, and the features."""
    calls: list[tuple[Floats, Sequence[str]]] = []

    def record(comparison: Comparison, stories: Sequence[str]) -> Chances:
        """Every arrival starts a story, by which it is known afterwards."""
        calls.append((comparison.features, stories))
        return {str(len(calls) - 1): 1.0}

    opener = {
        story: at for at, story in reversed(list(enumerate(thread(articles, encoder, record))))
    }
    return [
        (opener[str(call)], opener[story], row)
        for call, (features, stories) in enumerate(calls)
        if str(call) in opener
        for story, row in zip(stories, features, strict=True)
        if story in opener
    ]


def pairs(items: Sequence[Labelled], encoder: Encoder) -> Examples:
    """Of each arrival that is not held out. Held-out ones stay, so that the stream is as dense."""
    return [
        (row, items[own].story == items[other].story)
        for own, other, row in compared([item.article for item in items], encoder)
        if not items[own].held_out
    ]


def labelled_pairs(articles: Mapping[str, Article], encoder: Encoder) -> Examples:
    """A busy wire, where most like articles are on other events. The labels are our own."""
    labels, ids = wire_labels(), list(articles)
    return [
        (row, labels[ids[own], ids[other]])
        for own, other, row in compared(list(articles.values()), encoder)
        if (ids[own], ids[other]) in labels
    ]


def examples(data: Path) -> Examples:
    encoder, chance = Encoder(), random.Random(0)
    reuters = {id: a for id, a in wire(data).items() if (a.date or "") < WIRE_BEFORE}
    events = [item for item in ecbplus(data) if not item.held_out]
    general, firms = topics(data), companies(reuters.values())
    sets = [gva(data), events, general, firms]
    teasers = [as_teasers(items, chance) for items in sets]
    breaking = on_a_wire(general, list(reuters.values())[::2], chance)
    news = [*general, *teasers[2], *(Labelled(a, "") for a in list(reuters.values())[::5])]
    few = [*[general] * 12, *[events] * 4, [item for item in sets[0] if not item.held_out][:900]]
    # Each with how often it counts: the small sets that were labelled by event count most.
    libraries = [
        *zip(sets, (3, 6, 1, 1), strict=True),
        (breaking, 2),
        *((items, 3) for some in few for items in in_small_libraries(some, chance)),
        *((items, 1) for items in (*teasers, *look_alikes(firms, news, chance))),
    ]
    found = [pairs(items, encoder) * times for items, times in libraries]
    return list(chain(*found, labelled_pairs(reuters, encoder) * 30))


def fit(features: Floats, same: Sequence[bool]) -> Network:
    warnings.simplefilter("ignore", ConvergenceWarning)  # stopping early is the regularizer
    scaler = StandardScaler().fit(features)
    fitted = [
        MLPClassifier(
            (HIDDEN,),
            alpha=0.3,
            batch_size=512,
            learning_rate_init=0.003,
            max_iter=12,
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
