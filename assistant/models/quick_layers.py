"""Stand-ins for the slow layers of a Stanza network, for one sentence at a time.

They hold the layer's own weights as 8-bit integers and run in ONNX Runtime, which keeps them
packed between calls. On a single sentence torch spends most of its time rearranging weights.
"""

from typing import Any

import numpy as np
import torch
from stanza.models.common.biaffine import PairwiseBilinear
from stanza.models.common.hlstm import HighwayLSTM
from torch.nn.utils.rnn import PackedSequence

from assistant.models.graphs import INPUT, Graph

ONNX_GATE_ORDER = [0, 3, 1, 2]  # torch has input, forget, cell, output


def quicken(network: Any) -> None:
    for parent in list(network.modules()):
        for name, layer in list(parent.named_children()):
            # With recurrent dropout Stanza uses an LSTM of its own, which stays as it is.
            if isinstance(layer, HighwayLSTM) and isinstance(layer.lstm[0].lstm, torch.nn.LSTM):
                states = getattr(parent, f"{name}_h_init"), getattr(parent, f"{name}_c_init")
                _replace(parent, name, _highway_lstm(layer, *states))
            elif isinstance(layer, PairwiseBilinear):
                _replace(parent, name, _pairwise_bilinear(layer))
            elif isinstance(layer, torch.nn.Bilinear):
                _replace(parent, name, _bilinear(layer))


def _replace(parent: Any, name: str, function: Any) -> None:
    delattr(parent, name)  # torch lets only a module overwrite a module
    setattr(parent, name, function)


def _highway_lstm(stack: Any, first_hidden: Any, first_cell: Any) -> Any:
    graph, value = Graph(), INPUT
    starts = first_hidden.split(2), first_cell.split(2)
    layers = zip(stack.lstm, stack.gate, stack.highway, *starts, strict=True)
    for packed, gate, highway, hidden, cell in layers:
        recurrent = graph.lstm(value, *_lstm_weights(packed.lstm), _array(hidden), _array(cell))
        opened = graph.apply("Sigmoid", graph.linear(value, _array(gate.weight), _array(gate.bias)))
        carried = graph.linear(value, _array(highway.weight), _array(highway.bias))
        gated = graph.apply("Mul", opened, graph.apply("Tanh", carried))
        value = graph.apply("Add", recurrent, gated)
    run = graph.compile(value)

    def forward(words: Any, lengths: list[int], hx: Any) -> tuple[Any, None]:
        states = torch.from_numpy(run(words.data.numpy()[:, None])[:, 0])
        return PackedSequence(states, words.batch_sizes), None

    return forward


def _lstm_weights(lstm: Any) -> tuple[Any, Any, Any]:
    """The input weights, recurrent weights and biases of both directions."""

    def both(name: str) -> Any:
        pair = np.stack([_array(getattr(lstm, name + side)) for side in ("_l0", "_l0_reverse")])
        return pair.reshape(2, 4, -1)[:, ONNX_GATE_ORDER].reshape(pair.shape)

    return both("weight_ih"), both("weight_hh"), np.hstack([both("bias_ih"), both("bias_hh")])


def _pairwise_bilinear(layer: Any) -> Any:
    project, bias = _projection(layer.weight.permute(2, 0, 1)), _array(layer.bias)

    def forward(left: Any, right: Any) -> Any:
        projected = project(left[0])
        scores = projected.reshape(-1, projected.shape[2]) @ right[0].numpy().T
        by_label = scores.reshape(1, len(projected), len(bias), -1)
        return torch.from_numpy(by_label.swapaxes(2, 3) + bias)

    return forward


def _bilinear(layer: Any) -> Any:
    project, bias = _projection(layer.weight), _array(layer.bias)

    def forward(left: Any, right: Any) -> Any:
        return torch.from_numpy((project(left) @ right.numpy()[:, :, None])[:, :, 0] + bias)

    return forward


def _projection(weights: Any) -> Any:
    """The first half of a bilinear form: (words, left) to (words, outputs, right)."""
    outputs, left, right = weights.shape
    graph = Graph()
    rows = _array(weights).swapaxes(1, 2).reshape(-1, left)
    run = graph.compile(graph.linear(INPUT, rows, np.zeros(len(rows), np.float32)))
    return lambda words: run(words.numpy()).reshape(-1, outputs, right)


def _array(parameter: Any) -> Any:
    return parameter.detach().numpy()
