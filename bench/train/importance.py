"""Fit how much an article matters, on the grades in bench/labels/."""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg

from assistant.articles import Article, Filing
from assistant.lang.documents import analyze
from assistant.library import Candidate
from assistant.models.encoder import Encoder
from assistant.models.lexicon import Ids, Table, save_table
from assistant.models.network import WEIGHTS, Floats, Network
from assistant.stories.importance import TOP_GRADE, Bag, bags_of, nearness, vectors_of
from assistant.stories.profiles import profile_of
from bench.data import options
from bench.labels.headlines import graded, invented

SEED = 0
LEAD_CHARACTERS = 400
CENTRES, ROUNDS = 1024, 5
FEWEST_USES = 3  # a rarer term would only name its story
KERNEL_PRIOR, TERM_PRIOR = 2.0, 0.5  # variances, beside a label's


def as_stored(articles: Iterable[Article], encoder: Encoder) -> list[Candidate]:
    profiles = (profile_of(analyze(article, Filing("")), encoder) for article in articles)
    return [
        Candidate(0, "", "", "", p.title, p.terms.tobytes(), p.vector.tobytes()) for p in profiles
    ]


def fit(articles: Sequence[Candidate], grades: Floats) -> tuple[Network, Table]:
    """By Nyström's method, the kernel is that with a few centres, not with every article."""
    vectors, targets = vectors_of(articles), np.column_stack([grades / TOP_GRADE, grades > 0])
    centres = _centres(vectors, grades)
    values, axes = np.linalg.eigh(nearness(centres.T, centres).astype(float))
    whitening = axes * np.sqrt(KERNEL_PRIOR / values.clip(1e-3))
    dense = (nearness(vectors, centres) @ whitening).astype(np.float32)
    bags = bags_of(articles)
    ids, uses = np.unique(bags[1].terms, return_counts=True)
    ids = ids[uses >= FEWEST_USES]
    terms = sparse.hstack([_matrix(bag, ids, len(articles)) for bag in bags], "csr")

    def gram(duals: Floats) -> Floats:
        return dense @ (duals @ dense) + TERM_PRIOR * (terms @ (duals @ terms)) + duals

    mean, system = targets.mean(axis=0), LinearOperator((len(grades),) * 2, gram, dtype="f")
    duals = np.column_stack([cg(system, t, rtol=1e-4)[0] for t in (targets - mean).T.astype("f")])

    rows = np.hstack(np.split(TERM_PRIOR * (terms.T @ duals), 2))
    table = Table(np.append(ids, -1), np.vstack([rows, np.zeros(4)]))
    first = centres.astype(np.float16), np.zeros(0)
    return Network((first, ((whitening @ (dense.T @ duals)).astype(np.float32), mean))), table


def _matrix(bag: Bag, ids: Ids, articles: int) -> sparse.csr_array:
    kept = np.isin(bag.terms, ids)
    places = bag.rows[kept], np.searchsorted(ids, bag.terms[kept])
    return sparse.csr_array((bag.weights[kept].astype(np.float32), places), (articles, len(ids)))


def _centres(vectors: Floats, grades: Floats) -> Floats:
    """Spherical k-means, begun mostly among the articles that matter, which are few."""
    odds = (grades + 1) / (grades + 1).sum()
    centres = np.random.default_rng(SEED).choice(vectors, CENTRES, replace=False, p=odds)
    for _ in range(ROUNDS):
        np.add.at(centres, (vectors @ centres.T).argmax(axis=1), vectors)
        centres /= np.linalg.norm(centres, axis=1, keepdims=True)
    return centres.T.astype(np.float16).astype(np.float32)


def main() -> None:
    real = list(graded(options(__doc__).parse_args().data, held_out=False))
    minor = [article.text[:LEAD_CHARACTERS] for article, grade in real if grade == 1]
    articles, grades = zip(*real, *invented(minor), strict=True)
    network, table = fit(as_stored(articles, Encoder()), np.array(grades))
    network.save(WEIGHTS / "importance.npz")
    save_table("importance_words", table)


if __name__ == "__main__":
    main()
