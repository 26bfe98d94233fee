"""Fit how much an article matters, on the grades in bench/labels/."""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy import linalg, sparse

from assistant.articles import Article, Filing
from assistant.lang.documents import analyze
from assistant.library import Candidate
from assistant.models.encoder import Encoder
from assistant.models.lexicon import Table, save_table
from assistant.models.network import WEIGHTS, Floats, Network
from assistant.stories.importance import TOP_GRADE, bags_of, nearness, vectors_of
from assistant.stories.profiles import profile_of
from bench.data import options
from bench.labels.headlines import graded

SEED = 0
CENTRES, ROUNDS = 1024, 5
FEWEST_USES = 3  # a rarer term would only name its story
KERNEL_PRIOR, TERM_PRIOR = 1.5, 0.5  # variances, beside a label's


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
    (title_ids, titles), (ids, heads) = bags_of(articles)
    used = [(bag > 0).sum(axis=0) >= FEWEST_USES for bag in (titles, heads)]
    terms = sparse.hstack([titles * used[0], heads * used[1]], "csr")

    gram = dense @ dense.T + TERM_PRIOR * (terms @ terms.T).toarray()
    gram[np.diag_indices_from(gram)] += 1
    mean = targets.mean(axis=0)
    duals = linalg.solve(gram, (targets - mean).astype(np.float32), assume_a="pos")

    of_titles, of_heads = np.split(TERM_PRIOR * (terms.T @ duals), [len(title_ids)])
    rows = np.hstack([np.zeros_like(of_heads), of_heads])
    rows[np.searchsorted(ids, title_ids), :2] = of_titles
    table = Table(np.append(ids[used[1]], -1), np.vstack([rows[used[1]], np.zeros(4)]))
    first = centres.astype(np.float16), np.zeros(0)
    return Network((first, ((whitening @ (dense.T @ duals)).astype(np.float32), mean))), table


def _centres(vectors: Floats, grades: Floats) -> Floats:
    """Spherical k-means, begun mostly among the articles that matter, which are few."""
    odds = (grades + 1) / (grades + 1).sum()
    centres = np.random.default_rng(SEED).choice(vectors, CENTRES, replace=False, p=odds)
    for _ in range(ROUNDS):
        np.add.at(centres, (vectors @ centres.T).argmax(axis=1), vectors)
        centres /= np.linalg.norm(centres, axis=1, keepdims=True)
    return centres.T.astype(np.float16).astype(np.float32)


def main() -> None:
    _, articles, grades = zip(*graded(options(__doc__).parse_args().data, False), strict=True)
    network, table = fit(as_stored(articles, Encoder()), np.array(grades))
    network.save(WEIGHTS / "importance.npz")
    save_table("importance_words", table)


if __name__ == "__main__":
    main()
