"""Small feed-forward networks, shipped as arrays of numbers."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).parent.parent / "weights"

Floats = NDArray[np.floating[Any]]


@dataclass(frozen=True)
class Network:
    """Layers of (weights, bias) with ReLU between them; one layer is a linear model."""

    layers: tuple[tuple[Floats, Floats], ...]

    def __call__(self, features: Floats) -> Floats:
        """The last layer's raw outputs, a row for each row of features."""
        for weights, bias in self.layers[:-1]:
            features = np.maximum(features @ weights + bias, 0)
        weights, bias = self.layers[-1]
        return features @ weights + bias

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *(array for layer in self.layers for array in layer))


def softmax(logits: Floats) -> Floats:
    """Over the last axis."""
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@cache
def load_network(name: str) -> Network:
    with np.load(WEIGHTS / f"{name}.npz") as saved:
        arrays = [saved[key].astype(np.float32) for key in saved.files]
    return Network(tuple(zip(arrays[::2], arrays[1::2], strict=True)))
