"""Fit the logistic model that tells a paraphrase."""

from collections import Counter
from pathlib import Path

from sklearn.linear_model import LogisticRegression

from assistant.answers import Fact
from assistant.lang.languages import ENGLISH
from assistant.models.encoder import Encoder
from assistant.models.network import WEIGHTS, Network
from assistant.novelty.additions import adds_detail
from assistant.novelty.changes import NEARLY_THE_SAME
from assistant.novelty.claims import read_claim
from assistant.novelty.paraphrase import closeness, word_signs
from assistant.novelty.statements import Statement
from assistant.novelty.support import FEWEST_SHARED
from bench.data import options, read_jsonl
from bench.novelty import SETS, Pair, read_pairs
from bench.purposes import NO_ROLE

COST_OF_NEIGHBOURS = 1.5  # against 1 for each label of each set of pairs


def neighbours(data: Path) -> list[Pair]:
    """Each sentence beside the nearest one before it in its article, which it seldom repeats.

    The labelled sets lack the commonest case in use: one subject, and something else said of it.
    """
    pairs = []
    for article in read_jsonl(data / "roles" / "newsdiscourse-train.jsonl"):
        texts = [s["text"] for s in article["sentences"] if s["label"] != NO_ROLE]
        claims = [read_claim(text, ENGLISH) for text in texts]
        for at, claim in enumerate(claims[1:], 1):
            shared, text = max((len(c.keys & claim.keys), c.text) for c in claims[:at])
            if FEWEST_SHARED <= shared / len(claim.keys) < NEARLY_THE_SAME:
                pairs.append(Pair(text, claim.text, repeated=False))
    return pairs


def main() -> None:
    data, encoder = options(__doc__).parse_args().data, Encoder()
    sets = [(read_pairs(data, name, held_out=False), 1.0) for name in SETS]
    rows, repeated, weights = [], [], []
    for pairs, cost in [*sets, (neighbours(data), COST_OF_NEIGHBOURS)]:
        sizes = Counter(pair.repeated for pair in pairs)
        for pair in pairs:
            claim, known = read_claim(pair.candidate, ENGLISH), read_claim(pair.seen, ENGLISH)
            decided = adds_detail(Statement(Fact(""), claim), [Statement(Fact(""), known)])
            if claim.terms and known.terms and not decided:
                rows.append([*word_signs(claim, known), closeness(claim, known, encoder)])
                repeated.append(pair.repeated)
                weights.append(cost / sizes[pair.repeated])
    fit = LogisticRegression(C=10_000, max_iter=2000).fit(rows, repeated, weights)
    Network(((fit.coef_.T, fit.intercept_),)).save(WEIGHTS / "paraphrase.npz")


if __name__ == "__main__":
    main()
