"""Fit the network that tells a question's dialogue act, and the role of each of its words."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from torch.nn.functional import cross_entropy, dropout, pad

from assistant.models.encoder import DIMENSIONS, Encoder
from assistant.models.network import WEIGHTS, Network
from bench.data import options
from bench.labels.phrasings import phrasings
from sessions.conversation.acts import BUCKETS, Act, Role, Tagged, features, forward

WIDTH, BLOCKS, SHAPES = 96, 3, 6
WITHOUT_LETTERS, NOISE = 0.3, 0.2
PASSES, BATCH, RATE = 8, 64, 3e-3


class Tagger(torch.nn.Module):
    """`acts.forward`, for a batch of questions of one length."""

    def __init__(self) -> None:
        super().__init__()
        self.grams = torch.nn.EmbeddingBag.from_pretrained(
            torch.zeros(BUCKETS, WIDTH), freeze=False, mode="sum", padding_idx=0
        )
        sizes = [(DIMENSIONS + SHAPES, WIDTH), *[(4 * WIDTH, WIDTH)] * BLOCKS]
        sizes += [(WIDTH, len(Role)), (2 * WIDTH, len(Act))]
        self.layers = torch.nn.ModuleList(torch.nn.Linear(*size) for size in sizes)

    def forward(self, states: torch.Tensor, buckets: torch.Tensor) -> tuple[torch.Tensor, ...]:
        first, *blocks, of_roles, of_acts = self.layers
        # Often without its letters, so that a word that training lacks is known by its meaning.
        kept = torch.rand(*buckets.shape[:2], 1) > WITHOUT_LETTERS
        grams = self.grams((buckets * kept).flatten(0, 1)).unflatten(0, buckets.shape[:2])
        rows = first(states + NOISE * torch.randn(len(states), 1, states.shape[2])) + grams
        for block in blocks:
            padded, mean = pad(rows, (0, 0, 1, 1)), rows.mean(1, keepdim=True).expand_as(rows)
            rows = rows + block(torch.cat([padded[:, :-2], rows, padded[:, 2:], mean], 2)).relu()
        pooled = dropout(torch.cat([rows.mean(1), rows.amax(1)], 1), 0.2)
        return of_acts(pooled), of_roles(rows)

    def shipped(self) -> Network:
        layers = [(self.grams.weight, torch.zeros(0)), *((a.weight.T, a.bias) for a in self.layers)]
        return Network(tuple(tuple(t.detach().half().numpy() for t in each) for each in layers))


def fit(encoder: Encoder, examples: Sequence[Tagged]) -> Network:
    by_length = defaultdict(list)
    for one in examples:
        row = (*features(encoder, one.words), list(Act).index(one.act), one.roles)
        by_length[len(one.words)].append(row)
    groups = [
        [torch.tensor(np.array(c)) for c in zip(*rows, strict=True)] for rows in by_length.values()
    ]
    batches = [
        (group, rows)
        for _ in range(PASSES)
        for group in groups
        for rows in torch.randperm(len(group[0])).split(BATCH)
    ]
    model = Tagger()
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, len(batches), pct_start=0.1)
    for at in torch.randperm(len(batches)):
        group, rows = batches[at]
        states, buckets, acts, roles = (column[rows] for column in group)
        of_acts, of_roles = model(states, buckets)
        loss = cross_entropy(of_acts, acts, label_smoothing=0.05)
        loss += 2 * cross_entropy(of_roles.flatten(0, 1), roles.flatten())
        (loss * len(rows) / BATCH).backward()
        optimizer.step(), optimizer.zero_grad(), schedule.step()
    return model.shipped()


def measure(network: Network, encoder: Encoder, examples: Sequence[Tagged]) -> None:
    network = Network(tuple((w.astype("f"), b.astype("f")) for w, b in network.layers))
    confused, subjects = Counter(), 0
    for one in examples:
        acts, roles = forward(network, *features(encoder, one.words))
        if (act := list(Act)[acts.argmax()]) is not one.act:
            confused[f"{one.act} as {act}"] += 1
        found, meant = roles.argmax(axis=1) == Role.SUBJECT, np.array(one.roles) == Role.SUBJECT
        subjects += (found == meant).all()
    count = len(examples)
    print(f"Of {count}: act {1 - confused.total() / count:.1%}, subject {subjects / count:.1%}")
    print(*(f"  {kind}: {times}" for kind, times in confused.most_common(12)), sep="\n")


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--measure", action="store_true", help="hold phrasings out; save nothing")
    args, encoder = parser.parse_args(), Encoder()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    drawn = list(phrasings(args.data, seed=0))
    network = fit(encoder, [one for one, held_out in drawn if not (held_out and args.measure)])
    for kind in ("template", "family") * args.measure:
        print(f"Held out by {kind}")
        measure(network, encoder, [one for one, held in dict.fromkeys(drawn) if held == kind])
    if not args.measure:
        network.save(WEIGHTS / "acts.npz")


if __name__ == "__main__":
    main()
