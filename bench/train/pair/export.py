"""The trained network as ONNX, with 8-bit weights."""

import gzip
from functools import partial

import numpy as np
import torch
from onnx import TensorProto
from torch import nn

from assistant.models.graphs import RUNTIME_OPERATORS, Graph
from assistant.models.pair_model import EMBEDDINGS
from bench.train.pair.network import ATTENTION_HEADS, EPSILON, Layer, PairNetwork

ZERO, ONE = np.array([0]), np.array([1])


def save(network: PairNetwork) -> None:
    """The pieces' embeddings are frozen in training, so all towers have the same."""
    [table] = _arrays(network.pieces)
    scales = np.abs(table).max(axis=1, keepdims=True) / 127
    np.savez_compressed(EMBEDDINGS, table=np.round(table / scales).astype(np.int8), scales=scales)
    network.tower.file.write_bytes(gzip.compress(as_onnx(network), mtime=0))


def as_onnx(network: PairNetwork) -> bytes:
    graph = Graph()
    states = _embedded(graph, network)
    for layer in network.layers:
        is_narrow = network.reads_first_only(layer)
        wanted = graph.apply("Slice", states, ZERO, ONE, ONE) if is_narrow else states
        states = _layer(graph, layer, wanted, states)
    logits = {
        name: graph.apply("Add", graph.apply("MatMul", states, weights.T.copy()), bias)
        for name, (weights, bias) in ((name, _arrays(head)) for name, head in network.heads.items())
    }
    return graph.serialize({"pieces": TensorProto.FLOAT, "kinds": TensorProto.INT64}, logits)


def _embedded(graph: Graph, network: PairNetwork) -> str:
    length = graph.apply("Shape", "kinds", start=1)
    positions = graph.apply("Slice", *_arrays(network.positions), ZERO, length)
    every_kind = network.of_kinds(torch.arange(4 * network.zones.num_embeddings))
    kinds = graph.apply("Gather", every_kind.detach().numpy(), "kinds")
    return _normed(graph, network.norm, "pieces", graph.apply("Add", kinds, positions))


def _layer(graph: Graph, layer: Layer, wanted: str, states: str) -> str:
    def linear(part: nn.Linear, value: str) -> str:
        return graph.linear(value, *_arrays(part))

    fused = partial(graph.apply, domain=RUNTIME_OPERATORS)
    inputs = linear(layer.query, wanted), linear(layer.key, states), linear(layer.value, states)
    heard = fused("MultiHeadAttention", *inputs, num_heads=ATTENTION_HEADS)
    mixed = _normed(graph, layer.mixed_norm, wanted, linear(layer.mix, heard))
    widened = fused("Gelu", linear(layer.widen, mixed))
    return _normed(graph, layer.norm, mixed, linear(layer.narrow, widened))


def _normed(graph: Graph, norm: nn.LayerNorm, value: str, addition: str) -> str:
    total = graph.apply("Add", value, addition)
    return graph.apply("LayerNormalization", total, *_arrays(norm), epsilon=EPSILON)


def _arrays(part: nn.Module) -> list[np.ndarray]:
    return [weights.detach().numpy() for weights in part.parameters()]
