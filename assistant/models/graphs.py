"""Small ONNX graphs, built in memory, with their weights as 8-bit integers."""

from collections.abc import Callable
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from assistant.models.network import Floats
from assistant.models.runtime import session

INPUT = "input"
RUNTIME_OPERATORS = "com.microsoft"
# Seven bits: with eight, sums overflow on processors without VNNI, and parses would differ.
LARGEST_WEIGHT = 63


class Graph:
    """Each method adds a step, and returns the name of its result."""

    def __init__(self) -> None:
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def apply(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """An input is the name of a result, or an array."""
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        result = f"step{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def linear(self, value: str, weights: Floats, bias: Floats) -> str:
        return self.apply(
            "DynamicQuantizeMatMul", value, *_quantized(weights), bias, domain=RUNTIME_OPERATORS
        )

    def lstm(
        self, value: str, weights: Floats, recurrent: Floats, bias: Floats, *start: Floats
    ) -> str:
        """Both directions over (words, 1, features), from a `start` of hidden state and cell."""
        inner, *inner_scale = _quantized(weights)
        outer, *outer_scale = _quantized(recurrent)
        states = self.apply(
            "DynamicQuantizeLSTM",
            *(value, inner, outer, bias, "", *start, "", *inner_scale, *outer_scale),
            direction="bidirectional",
            hidden_size=recurrent.shape[2],
            domain=RUNTIME_OPERATORS,
        )
        return self.apply("Reshape", states, np.array([0, 1, -1], np.int64))

    def compile(self, result: str) -> Callable[[Floats], Floats]:
        network = session(self.serialize({INPUT: TensorProto.FLOAT}, {"output": result}))
        return lambda value: network.run(None, {INPUT: value})[0]

    def serialize(self, inputs: dict[str, int], outputs: dict[str, str]) -> bytes:
        """`inputs` gives each one's type, and `outputs` the result that each one names."""
        ends = [helper.make_node("Identity", [result], [name]) for name, result in outputs.items()]
        given = [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()]
        made = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes + ends, "network", given, made, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_OPERATORS, 1)]
        model = helper.make_model(graph, ir_version=9, opset_imports=versions)
        return bytes(model.SerializeToString())

    def _constant(self, array: Any) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name


def _quantized(weights: Floats) -> tuple[Any, Any, Any]:
    """Weights of (..., outputs, inputs) as integers, with a scale and a zero for each output."""
    scales = np.maximum(np.abs(weights).max(axis=-1), 1e-12) / LARGEST_WEIGHT
    integers = np.round(weights / scales[..., None]).astype(np.int8)
    return integers.swapaxes(-1, -2), scales, np.zeros(scales.shape, np.int8)
