"""Fit the two networks that rank a narrow question's sentences: by clues, and once read."""

from collections.abc import Callable, Iterable

import numpy as np

from assistant.models.network import WEIGHTS, Floats
from assistant.summarizer.query.answering import close_reading
from assistant.summarizer.query.clues import Clues
from assistant.summarizer.query.focus import find_focus
from assistant.summarizer.query.matching import match_query
from assistant.summarizer.salience.features import Features
from assistant.summarizer.salience.model import SalienceModel, chances
from assistant.summarizer.salience.scoring import sentence_salience
from bench.data import options
from bench.labels.chats import Asked, asked
from bench.train.fitting import Examples, fit_network

SEED = 0
TARGETS = {"answers": 1.0, "partly": 0.35, "other": 0.0}


def examples(
    questions: Iterable[Asked], features: Callable[[Clues, list[int]], Floats]
) -> list[Examples]:
    return [
        Examples(
            features(_clues(one), list(one.labels)),
            np.array([[TARGETS[label]] for label in one.labels.values()], np.float32),
        )
        for one in questions
        if one.labels
    ]


def _clues(one: Asked) -> Clues:
    model, features = (
        SalienceModel.shipped(),
        Features(one.pool, match_query(one.request, one.pool), ()),
    )
    word_salience = chances(model.words, features.of_words(model.priors))[0]
    return Clues(
        find_focus(one.request, one.pool), one.pool, sentence_salience(one.pool, word_salience)
    )


def main() -> None:
    data = options(__doc__).parse_args().data
    by_clues = examples(asked(data, held_out=False), Clues.of)
    fit_network(by_clues, SEED, hidden=16, epochs=10).save(WEIGHTS / "answers_by_clues.npz")
    once_read = examples(asked(data, held_out=True), close_reading)
    fit_network(once_read, SEED, hidden=8, epochs=30).save(WEIGHTS / "answers.npz")


if __name__ == "__main__":
    main()
