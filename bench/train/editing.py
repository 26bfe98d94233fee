"""Fit the networks that choose an opening and find a repeat, on the pair model's readings."""

from collections.abc import Iterable, Iterator

import numpy as np

from assistant.intents import goal_of
from assistant.models.encoder import Encoder
from assistant.models.network import WEIGHTS, Network
from assistant.summarizer.query.matching import match_query
from assistant.summarizer.salience.model import SalienceModel
from assistant.summarizer.salience.scoring import score_sentences
from assistant.summarizer.seen import Seen
from assistant.summarizer.selection import openings, redundancy
from bench.data import options
from bench.labels.drafts import Draft, Openings, drafts, graded_openings
from bench.train.fitting import Examples, fit_network

SEED, HIDDEN, EPOCHS = 0, 16, 40
TARGETS = (0.0, 0.55, 1.0)  # by grade


def of_openings(stories: Iterable[Openings]) -> Iterator[Examples]:
    model, encoder = SalienceModel.shipped(), Encoder()
    for story in stories:
        pool, request = story.pool, story.request
        query, seen = match_query(request, pool), Seen(pool, (), ())
        scores = score_sentences(pool, query, goal_of(request), seen, model)
        targets = np.array([[TARGETS[grade]] for grade in story.grades.values()], np.float32)
        yield Examples(openings.features(pool, scores, list(story.grades), encoder), targets)


def of_repeats(found: Iterable[Draft]) -> Iterator[Examples]:
    """Each line twice: read closely, and then not."""
    encoder = Encoder()
    for draft in found:
        for at, line in enumerate(draft.lines):
            if at and line.kind != "debris":
                above = [other.fact for other in draft.lines[:at]]
                rows = [
                    redundancy.features(line.fact, above, encoder, closely)
                    for closely in (True, False)
                ]
                yield Examples(np.array(rows), np.full((2, 1), line.repeats, np.float32))


def fit(examples: Iterable[Examples]) -> Network:
    return fit_network(list(examples), SEED, HIDDEN, EPOCHS)


def main() -> None:
    data = options(__doc__).parse_args().data
    fit(of_openings(graded_openings(data))).save(WEIGHTS / f"{openings.WEIGHTS_NAME}.npz")
    every = [*drafts(data, held_out=False), *drafts(data, held_out=True)]
    fit(of_repeats(every)).save(WEIGHTS / f"{redundancy.WEIGHTS_NAME}.npz")


if __name__ == "__main__":
    main()
