"""Fit the risk of a cut, on the labels that the pair model was not trained on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from assistant.compression.cuts import possible_cuts
from assistant.compression.risk import WEIGHTS_NAME, features
from assistant.compression.spans import Cut, characters
from assistant.lang.languages import ENGLISH
from assistant.models.network import WEIGHTS, Floats, Network
from assistant.models.parser import Parser
from bench.data import options
from bench.labels.drafts import Draft, drafts
from bench.train.fitting import Examples, fit_network

SEED, HIDDEN, EPOCHS = 0, 16, 40


@dataclass(frozen=True)
class Labelled:
    draft: int
    cut: Cut
    features: Floats
    verdict: str


def labelled_cuts(found: Iterable[Draft]) -> Iterator[Labelled]:
    parser = Parser()
    for at, draft in enumerate(found):
        for line in (line for line in draft.lines if line.cuts):
            [tree] = parser.parse([line.text])
            verdicts = {(start, end): verdict for start, end, verdict in line.cuts}
            for cut in possible_cuts(tree, ENGLISH):
                if verdict := verdicts.get(characters(tree, cut.span)):
                    yield Labelled(at, cut, features(tree, cut), verdict)


def fit(cuts: list[Labelled]) -> Network:
    targets = np.array([(one.verdict != "fine", one.verdict == "breaks") for one in cuts], "f")
    examples = Examples(np.array([one.features for one in cuts]), targets)
    return fit_network([examples], SEED, HIDDEN, EPOCHS)


def main() -> None:
    cuts = labelled_cuts(drafts(options(__doc__).parse_args().data, held_out=True))
    fit(list(cuts)).save(WEIGHTS / f"{WEIGHTS_NAME}.npz")


if __name__ == "__main__":
    main()
