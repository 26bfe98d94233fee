"""Fit the scores of words and the two networks that tell a sentence's purpose."""

from collections import Counter
from dataclasses import replace

import numpy as np
import torch
from scipy import sparse
from sklearn.linear_model import Ridge
from torch import nn

from assistant.articles import Article, Document
from assistant.models.lexicon import Table, meanings, save_table
from assistant.models.network import WEIGHTS, Floats, Network
from assistant.stories.purpose_features import Words, in_context, structure, wording
from assistant.stories.purposes import HISTORY
from bench.data import options
from bench.purposes import HISTORICAL, Labelled, purpose_of, read_labelled

FEWEST_ARTICLES = 3
FOLDS = 10
STRIP_EVERY = 7
EPOCHS = 20
RARE_CLASS_BOOST = 0.3


def score_words(articles: list[Labelled]) -> Table:
    """How far each word and pair speaks for each of the annotators' nine roles."""
    runs = [Words.of(article.document) for article in articles]
    spread = Counter(key for run in runs for key in {*run.ids.tolist(), *run.pairs.tolist()})
    ids = np.array(sorted(key for key, count in spread.items() if count >= FEWEST_ARTICLES))
    columns = Table(np.append(ids, -1), np.arange(len(ids) + 1))
    counts = sparse.vstack([_counts(run, columns) for run in runs]).tocsr()[:, :-1]
    # Through their meanings, words that are alike learn from one another.
    alike = 0.7 * meanings(ids)
    roles = np.array([role for article in articles for role in article.roles])
    fit = Ridge(alpha=5, tol=1e-2).fit(
        sparse.hstack([counts, counts @ alike]).tocsr(), roles[:, None] == np.unique(roles)
    )
    rows = fit.coef_.T[: len(ids)] + alike @ fit.coef_.T[len(ids) :]
    return Table(columns.ids, np.pad(rows, ((0, 1), (0, 0))).astype(np.float32))


def _counts(run: Words, columns: Table) -> sparse.csr_matrix:
    rows = np.tile(run.sentence, 2)
    cells = rows, columns[np.concatenate([run.ids, run.pairs])]
    return sparse.csr_matrix(
        (run.lengths[rows, 0] ** -0.5, cells), (len(run.starts), len(columns.ids))
    )


def _stripped(document: Document) -> Document:
    """As a plain text file gives it: without a title or a date."""
    return replace(document, article=Article(""))


def fit_network(features: list[Floats], roles: list[str], hidden: int) -> Network:
    rows = np.vstack([in_context(article) for article in features])
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 1e-3
    inputs = torch.tensor((rows - mean) / spread)
    purposes = torch.tensor([purpose_of(role) for role in roles])
    targets = purposes.where(torch.tensor([role != HISTORICAL for role in roles]), HISTORY)
    boost = purposes.bincount()[[0, 1, 2, 1]] ** -RARE_CLASS_BOOST
    first, last = nn.Linear(rows.shape[1], hidden), nn.Linear(hidden, HISTORY + 1)
    model = nn.Sequential(nn.Dropout(0.15), first, nn.ReLU(), nn.Dropout(0.5), last)
    loss = nn.CrossEntropyLoss(boost)
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.3)
    for epoch in range(EPOCHS):
        optimizer.param_groups[0]["lr"] = 4e-3 * (1 - epoch / EPOCHS)
        for batch in torch.randperm(len(inputs)).split(256):
            optimizer.zero_grad()
            loss(model(inputs[batch]), targets[batch]).backward()
            optimizer.step()
    (entry, bias), out = [
        (x.weight.numpy(force=True).T, x.bias.numpy(force=True)) for x in (first, last)
    ]
    return Network(((entry / spread[:, None], bias - mean / spread @ entry), out))


def main() -> None:
    data = options(__doc__).parse_args().data
    torch.manual_seed(0)
    torch.set_num_threads(1)
    articles = read_labelled(data, "train") + read_labelled(data, "dev")
    save_table("purpose_words", score_words(articles))

    # The network must learn how far to trust the scores on articles that they were not fitted on.
    held_out = [
        score_words([article for at, article in enumerate(articles) if at % FOLDS != fold])
        for fold in range(FOLDS)
    ]
    any_language, english = [], []
    for at, article in enumerate(articles):
        document = _stripped(article.document) if at % STRIP_EVERY == 0 else article.document
        run = Words.of(document)
        any_language.append(structure(document))
        english.append(np.hstack([any_language[-1], wording(document, run, held_out[at % FOLDS])]))
    roles = [role for article in articles for role in article.roles]
    fit_network(english, roles, 96).save(WEIGHTS / "purposes_english.npz")
    fit_network(any_language, roles, 32).save(WEIGHTS / "purposes_any_language.npz")


if __name__ == "__main__":
    main()
