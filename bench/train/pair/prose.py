"""Examples for the tower that reads a sentence as an editor does."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from assistant.models.pair_model import Head, Tower
from assistant.models.prose import encode, gist, places
from bench.data import read_jsonl
from bench.labels.drafts import Draft, Line, drafts

UNLABELLED = 0  # so that padding is; a class is its place plus one
MOST_CUTS = 8
VERDICTS = ("fine", "loses", "breaks")
STRANGE_CONTEXTS, NEEDLESS_CONTEXTS = 0.12, 0.08  # shares of the lines
PUBLIC_ROWS = 350
WEIGHTS = (0.7, 0.7, 3.0, 1.5)  # of each head's loss


def rows(data: Path, chance: random.Random) -> list[list[Tensor]]:
    every = list(drafts(data, held_out=False))
    found = [_alone(line) for draft in every for line in draft.lines]
    for draft in every:
        found += _in_context(draft, chance.choice(every), chance)
    found += _public(data, chance)
    return chance.sample(found, len(found))


def loss(logits: Tensor, whole: Tensor, leaning: Tensor, cuts: Tensor, verdicts: Tensor) -> Tensor:
    kind, context, leans, says = logits.split([len(head.value) for head in Tower.PROSE.value], 2)
    of_cuts = torch.einsum("bpcw,bpwv->bcv", cuts, says.unflatten(2, (4, -1)))
    pairs = ((kind[:, 0], whole[:, 0]), (context[:, 0], whole[:, 1]), (leans, leaning))
    return sum(
        weight * _mean_loss(own.flatten(0, -2), right.flatten())
        for weight, (own, right) in zip(WEIGHTS, (*pairs, (of_cuts, verdicts)), strict=True)
    )


def _mean_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """A head with few labels in the batch has little say in it."""
    total = cross_entropy(logits, labels - 1, ignore_index=UNLABELLED - 1, reduction="sum")
    return total / max(int(labels.count_nonzero()), len(labels) // 2)


def _alone(line: Line) -> list[Tensor]:
    pieces, kinds, starts = encode("", line.text)
    is_first = np.diff(starts, prepend=-1) > 0
    leaning = is_first * np.int64(line.kind != "debris")
    for start, end, kind, _ in line.leans:
        leaning[is_first & (start <= starts) & (starts < end)] = 1 + Head.LEANING.value.index(kind)
    cuts, verdicts = np.zeros((len(pieces), MOST_CUTS, 4), "f"), [UNLABELLED] * MOST_CUTS
    for at, (start, end, verdict) in enumerate(line.cuts):
        cuts[:, at], verdicts[at] = places(starts, start, end), 1 + VERDICTS.index(verdict)
    whole = [1 + Head.KIND.value.index(line.kind), UNLABELLED]
    return list(map(torch.tensor, (pieces, kinds, whole, leaning, cuts, verdicts)))


def _in_context(draft: Draft, stranger: Draft, chance: random.Random) -> Iterator[list[Tensor]]:
    """Not of a line that leans on the one before it, which only that line can satisfy."""
    for at, line in enumerate(draft.lines):
        kinds = {kind for _, _, kind, _ in line.leans}
        if "previous" in kinds or line.kind == "debris":
            continue
        if kinds or chance.random() < NEEDLESS_CONTEXTS:
            yield _after(draft.before(at), line.text, any(lean[3] for lean in line.leans))
        if "definite" in kinds and chance.random() < STRANGE_CONTEXTS:
            yield _after(stranger.before(2), line.text, dangles=True)


def _public(data: Path, chance: random.Random) -> Iterator[list[Tensor]]:
    """Only their "does not stand alone" is reliable."""
    leaning = [
        row
        for name in ("tne", "gum")
        for row in read_jsonl(data / "standalone" / f"{name}.jsonl")
        if row["split"] != "test" and not row["stands_alone"] and "pronoun" not in row["reason"]
    ]
    for row in chance.sample(leaning, PUBLIC_ROWS):
        yield _after([row["context"]], row["sentence"], dangles=False)
        yield _after([chance.choice(leaning)["context"]], row["sentence"], dangles=True)


def _after(before: list[str], sentence: str, dangles: bool) -> list[Tensor]:
    pieces, kinds, _ = encode(gist(before), sentence)
    unread = (0 * pieces, np.zeros((len(pieces), MOST_CUTS, 4), "f"), [UNLABELLED] * MOST_CUTS)
    return list(map(torch.tensor, (pieces, kinds, [UNLABELLED, 1 + dangles], *unread)))
