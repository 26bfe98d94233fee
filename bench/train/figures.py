"""Fit the vector of a figure's context, by which the likeliest members of its series are found."""

from collections import Counter

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, dropout, normalize
from torch.nn.utils.rnn import pad_sequence

from assistant.facts.claims import read_claim
from assistant.facts.mentions import REACH, context
from assistant.lang.languages import ENGLISH
from assistant.models.lexicon import Table, load_table, save_table
from bench.data import options
from bench.labels.stories import Figure, real_series, written_series

WIDTH, PASSES, FEWEST_USES = 48, 8, 3


class Contexts(torch.nn.Module):
    """A word's row is a map of its meaning, plus a part of its own if it is common enough."""

    def __init__(self, ids: np.ndarray, common: np.ndarray) -> None:
        super().__init__()
        self.meanings = torch.tensor(load_table("word_meanings")[ids])
        self.own_row = torch.tensor(np.cumsum(common) * common)
        self.map = torch.nn.Linear(self.meanings.shape[1], WIDTH, bias=False)
        self.own = torch.nn.Embedding.from_pretrained(
            torch.zeros(common.sum() + 1, WIDTH), False, 0
        )
        nearness = 1 / (1 + (torch.arange(2 * REACH) - REACH + 0.5).abs() / 2)
        self.places = torch.nn.Parameter(nearness[:, None].repeat(1, WIDTH))

    def rows(self, words: torch.Tensor) -> torch.Tensor:
        return self.map(self.meanings[words]) + self.own(self.own_row[words])

    def forward(self, words: torch.Tensor, places: torch.Tensor) -> torch.Tensor:
        present = dropout((words >= 0).float(), 0.15)[..., None]
        return normalize((self.rows(words) * self.places[places] * present).sum(1))


def tensors(story: list[list[Figure]], ids: np.ndarray) -> tuple[torch.Tensor, ...]:
    """Each figure's words and their places, and which figures are of one series."""
    contexts = [context(read_claim(text, ENGLISH), span) for one in story for text, span in one]
    words = [torch.tensor(np.searchsorted(ids, own)) for own, _ in contexts]
    places = [torch.tensor(own) for _, own in contexts]
    series = torch.tensor([at for at, one in enumerate(story) for _ in one])
    return pad_sequence(words, True, -1), pad_sequence(places, True), series[:, None] == series


def main() -> None:
    data = options(__doc__).parse_args().data
    torch.manual_seed(0)
    stories = [*real_series(data, held_out=False), *written_series(held_out=False)]
    figures = (figure for story in stories for one in story for figure in one)
    uses = Counter(i for text, span in figures for i in context(read_claim(text, ENGLISH), span)[0])
    ids = np.union1d(load_table("word_meanings").ids[:-1], list(uses))
    model = Contexts(ids, np.array([uses[id] >= FEWEST_USES for id in ids]))
    optimizer = torch.optim.AdamW(model.parameters(), 2e-3, weight_decay=0.05, fused=True)
    batches = [tensors(story, ids) for story in stories]
    for at in torch.cat([torch.randperm(len(batches)) for _ in range(PASSES)]):
        words, places, same = batches[at]
        vectors = model(words, places)
        logits = 8 * (vectors @ vectors.T - 0.5)
        weight = torch.tensor(3 + len(same) / 10)  # a large story has far more unrelated pairs
        loss = binary_cross_entropy_with_logits(logits, same.float(), pos_weight=weight)
        (loss * len(same) ** 0.7).backward()
        optimizer.step(), optimizer.zero_grad()
    rows = np.vstack([model.rows(torch.arange(len(ids))).detach(), np.zeros(WIDTH)])
    save_table("figure_words", Table(np.append(ids, -1), rows))
    places = model.places.detach().numpy()
    save_table("figure_places", Table(np.arange(len(places)), places))


if __name__ == "__main__":
    main()
