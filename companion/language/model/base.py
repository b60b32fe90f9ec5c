"""The weights of the published encoder, from its ONNX file. What we train is stored as a difference from them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

FILE = "model_quantized.onnx"
WORDS = "embeddings.word_embeddings.weight"


@dataclass(frozen=True)
class Weight:
    """A weight as the file stores it, which for a matrix is a quarter of the size of its floats."""

    steps: NDArray[Any]
    zero: ArrayLike = 0.0
    scale: ArrayLike = 1.0

    def floats(self, rows: list[int] | slice = slice(None)) -> NDArray[np.float32]:
        zero, scale = np.asarray(self.zero, np.float32), np.asarray(self.scale, np.float32)
        return (self.steps[rows].astype(np.float32) - zero) * scale


def stored_weights(folder: Path) -> dict[str, Weight]:
    """Return each weight by its name in BERT. A matrix has a row for each input."""
    import onnx

    graph = onnx.load(folder / FILE).graph
    stored: dict[str, Any] = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    weights = {name: Weight(array) for name, array in stored.items() if name.endswith((".weight", ".bias"))}
    # The export gave the matrices numbers for names, and left the real names on the nodes that use them.
    products = (node for node in graph.node if node.op_type == "MatMulInteger")
    names = {node.input[1]: ".".join([*node.name.split("/")[1:-1], "weight"]) for node in products}
    for name in (name for name in stored if name.endswith("_quantized")):
        stem = name.removesuffix("_quantized")
        weights[names.get(name, stem)] = Weight(stored[name], stored[f"{stem}_zero_point"], stored[f"{stem}_scale"])
    return weights


def base_weights(folder: Path) -> dict[str, NDArray[np.float32]]:
    """Return every weight as floats, for training."""
    return {name: weight.floats() for name, weight in stored_weights(folder).items()}
