"""Converts Resemblyzer's published weights to an ONNX graph: three LSTM layers, and a projection of each step."""

from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from companion.speech.voiceprints.checkpoint import read_tensors

_LAYERS = 3


def _gates(weight: NDArray[np.float32]) -> NDArray[np.float32]:
    """Reorder an LSTM's gates from torch's order to ONNX's."""
    entry, forget, cell, output = np.split(weight, 4)
    return np.concatenate([entry, output, forget, cell])[None]


def convert(checkpoint: Path, target: Path) -> None:
    """Write a graph that takes `mel`, shaped (steps, pieces, bands), and gives the embedding after every step."""
    weights = read_tensors(checkpoint, "model_state")
    size, bands = len(weights["linear.bias"]), weights["lstm.weight_ih_l0"].shape[1]
    constants = {"axis": np.array([1], np.int64), "weight": weights["linear.weight"].T, "bias": weights["linear.bias"]}
    nodes, last = [], "mel"
    for n in range(_LAYERS):
        constants[f"w{n}"], constants[f"r{n}"] = (_gates(weights[f"lstm.weight_{of}_l{n}"]) for of in ("ih", "hh"))
        constants[f"b{n}"] = np.hstack([_gates(weights[f"lstm.bias_{of}_l{n}"]) for of in ("ih", "hh")])
        nodes.append(helper.make_node("LSTM", [last, f"w{n}", f"r{n}", f"b{n}"], [f"lstm{n}"], hidden_size=size))
        nodes.append(helper.make_node("Squeeze", [f"lstm{n}", "axis"], [last := f"layer{n}"]))
    nodes.append(helper.make_node("MatMul", [last, "weight"], ["product"]))
    nodes.append(helper.make_node("Add", ["product", "bias"], ["embeddings"]))
    graph = helper.make_graph(
        nodes,
        "speaker",
        [helper.make_tensor_value_info("mel", TensorProto.FLOAT, ["steps", "pieces", bands])],
        [helper.make_tensor_value_info("embeddings", TensorProto.FLOAT, ["steps", "pieces", size])],
        [numpy_helper.from_array(np.asarray(value), name) for name, value in constants.items()],
    )
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), target)
