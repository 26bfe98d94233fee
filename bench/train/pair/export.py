"""The trained network as ONNX, with 8-bit weights."""

from functools import partial

import numpy as np
import torch
from onnx import TensorProto
from torch import nn

from assistant.models.graphs import RUNTIME_OPERATORS, Graph
from bench.train.pair.network import ATTENTION_HEADS, EPSILON, Layer, PairNetwork

ZERO, ONE = np.array([0]), np.array([1])


def as_onnx(network: PairNetwork) -> bytes:
    graph = Graph()
    states = _embedded(graph, network)
    for layer in network.layers:
        wanted = (
            graph.apply("Slice", states, ZERO, ONE, ONE) if layer is network.layers[-1] else states
        )
        states = _layer(graph, layer, wanted, states)
    logits = {
        name: graph.apply("Add", graph.apply("MatMul", states, weights.T.copy()), bias)
        for name, (weights, bias) in ((name, _arrays(head)) for name, head in network.heads.items())
    }
    return graph.serialize(dict.fromkeys(("pieces", "kinds"), TensorProto.INT64), logits)


def _embedded(graph: Graph, network: PairNetwork) -> str:
    [table] = _arrays(network.pieces)
    scales = np.abs(table).max(axis=1, keepdims=True) / 127
    rows = graph.apply("Gather", np.round(table / scales).astype(np.int8), "pieces")
    rows = graph.apply("Cast", rows, to=TensorProto.FLOAT)
    pieces = graph.apply("Mul", rows, graph.apply("Gather", scales, "pieces"))
    length = graph.apply("Shape", "pieces", start=1)
    positions = graph.apply("Slice", *_arrays(network.positions), ZERO, length)
    every_kind = network.of_kinds(torch.arange(4 * network.zones.num_embeddings))
    kinds = graph.apply("Gather", every_kind.detach().numpy(), "kinds")
    return _normed(graph, network.norm, pieces, graph.apply("Add", kinds, positions))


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
