"""Fit the two logistic models that tell a paraphrase: from words alone, and with sentence vectors."""

from collections import Counter

import numpy as np
from sklearn.linear_model import LogisticRegression

from assistant.answers import Fact
from assistant.models.encoder import Encoder
from assistant.models.network import WEIGHTS, Network
from assistant.novelty.additions import adds_detail
from assistant.novelty.claims import read_claim
from assistant.novelty.paraphrase import closeness, word_signs
from assistant.novelty.reports import Report
from assistant.text.languages import ENGLISH
from bench.data import options
from bench.novelty import SETS, read_pairs

COST_OF_HIDING = 1.0  # a hidden fact against a repeat


def main() -> None:
    data, encoder = options(__doc__).parse_args().data, Encoder()
    rows, repeated, weights = [], [], []
    for name in SETS:
        pairs = read_pairs(data, name, held_out=False)
        sizes = Counter(pair.repeated for pair in pairs)
        for pair in pairs:
            claim, known = read_claim(pair.candidate, ENGLISH), read_claim(pair.seen, ENGLISH)
            decided = adds_detail(Report(Fact(""), claim), [Report(Fact(""), known)])
            if claim.terms and known.terms and not decided:
                rows.append([*word_signs(claim, known), closeness(claim, known, encoder)])
                repeated.append(pair.repeated)
                weights.append((1 if pair.repeated else COST_OF_HIDING) / sizes[pair.repeated])
    signs = np.array(rows)
    for name, columns in (("paraphrase_words", signs[:, :-1]), ("paraphrase", signs)):
        fit = LogisticRegression(C=10_000, max_iter=2000).fit(columns, repeated, weights)
        Network(((fit.coef_.T, fit.intercept_),)).save(WEIGHTS / f"{name}.npz")


if __name__ == "__main__":
    main()
