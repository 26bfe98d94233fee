"""Passes over examples, in batches of like length."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from assistant.models.pair_model import Head, encode
from bench.train.pair.network import PairNetwork

BATCH = 32
BATCHES_SORTED_TOGETHER = 100
WARM_UP = 0.06  # of the steps
FRESH_RATE = 10  # times the rate, for the weights that the base model lacks
HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))  # emulated, it is far slower


@dataclass(frozen=True)
class Example:
    head: Head
    first: str
    second: str
    classes: tuple[str, ...]  # it is one of these: most sets tell fewer apart than the head does


def fit(network: PairNetwork, examples: Sequence[Example], rate: float, seed: int) -> None:
    heads, chance = network.tower.value, random.Random(seed)
    sizes = [len(head.value) for head in heads]

    def loss(logits: Tensor, right: Tensor) -> Tensor:
        by_head = zip(logits[:, 0].split(sizes, 1), right.split(sizes, 1), strict=True)
        return sum(
            (own.logsumexp(1) - own.masked_fill(~wanted, -torch.inf).logsumexp(1)).mean()
            for own, wanted in by_head
        )

    descend(network, batched(_rows(examples, heads, chance), chance), loss, rate)


def descend(
    network: PairNetwork, batches: Sequence[list[Tensor]], loss_of: Callable, rate: float
) -> None:
    """One pass, with a warm-up and a linear fall. A batch is pieces, kinds, and then labels."""
    fresh = [network.kinds.weight, network.zones.weight, *network.heads.parameters()]
    rest = [*network.layers.parameters(), *network.norm.parameters()]
    groups = [{"params": rest}, {"params": fresh, "lr": FRESH_RATE * rate}]
    optimizer = torch.optim.AdamW(groups, rate, fused=True)
    steps = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
    )
    progress, recent = tqdm(batches, mininterval=30), 0.7
    for pieces, kinds, *labels in progress:
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            logits = network(pieces, kinds).float()
        loss = loss_of(logits, *labels)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(fresh + rest, 1.0)
        optimizer.step(), schedule.step(), optimizer.zero_grad()
        recent += (loss.item() - recent) / 50
        progress.set_postfix(loss=f"{recent:.3f}", refresh=False)


def _rows(
    examples: Sequence[Example], heads: Sequence[Head], chance: random.Random
) -> list[list[Tensor]]:
    labels = defaultdict(dict)  # one reading of a pair serves every head
    for example in chance.sample(examples, len(examples)):
        labels[example.first, example.second][example.head] = example.classes
    # Where a head has no label, all its classes are right.
    return [
        _tensors(*pair, {head: classes.get(head, head.value) for head in heads})
        for pair, classes in labels.items()
    ]


def batched(rows: Sequence[list[Tensor]], chance: random.Random) -> list[list[Tensor]]:
    batches, together = [], BATCH * BATCHES_SORTED_TOGETHER
    for start in range(0, len(rows), together):
        alike = sorted(rows[start : start + together], key=lambda row: len(row[0]))
        batches += [alike[at : at + BATCH] for at in range(0, len(alike), BATCH)]
    chance.shuffle(batches)
    return [[pad_sequence(column, True) for column in zip(*b, strict=True)] for b in batches]


def _tensors(first: str, second: str, classes: dict[Head, tuple[str, ...]]) -> list[Tensor]:
    right = [name in wanted for head, wanted in classes.items() for name in head.value]
    return list(map(torch.tensor, (*encode(first, second), right)))
