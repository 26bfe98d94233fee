"""Fitting a small network to shares between 0 and 1."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from assistant.models.network import Floats, Network

BATCH = 1024
RATE = 6e-3
DECAY = 0.5


@dataclass(frozen=True)
class Examples:
    features: Floats
    targets: Floats  # a column for each output
    weight: float = 1.0
    offset: float = 0.0  # added to the logit in training only


def fit_network(
    groups: Sequence[Examples], seed: int, hidden: int = 48, epochs: int = 3
) -> Network:
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    sizes = [len(group.targets) for group in groups]
    features = torch.from_numpy(np.concatenate([group.features for group in groups], dtype="f"))
    targets = torch.from_numpy(np.concatenate([group.targets for group in groups]))
    weights = torch.from_numpy(np.repeat([group.weight for group in groups], sizes)).float()
    offsets = torch.from_numpy(np.repeat([group.offset for group in groups], sizes)).float()
    mean, spread = features[::7].mean(dim=0), features[::7].std(dim=0)
    scale = torch.where(spread > 1e-6, 1 / spread, 0)  # a feature that never varied is ignored
    features = features.sub_(mean).mul_(scale)

    inner, outer = (
        torch.nn.Linear(features.shape[1], hidden),
        torch.nn.Linear(hidden, targets.shape[1]),
    )
    outer.bias.data = targets.mean(dim=0).logit()
    optimizer = torch.optim.AdamW([*inner.parameters(), *outer.parameters()], weight_decay=DECAY)
    batches = [b for _ in range(epochs) for b in torch.randperm(len(targets)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, len(batches), pct_start=0.1)
    for batch in batches:
        logits = outer(inner(features[batch]).relu()) + offsets[batch, None]
        loss = torch.nn.functional.binary_cross_entropy_with_logits(
            logits, targets[batch], weights[batch, None]
        )
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()

    first = (inner.weight * scale).T.detach()
    layers = ((first, inner.bias - mean @ first), (outer.weight.T, outer.bias))
    return Network(tuple((w.detach().numpy().copy(), b.detach().numpy()) for w, b in layers))
