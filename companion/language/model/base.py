"""The weights of the published encoder, from its ONNX file. What we train is stored as a difference from them."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

FILE = "model_quantized.onnx"
WORDS = "embeddings.word_embeddings.weight"


def base_weights(folder: Path) -> dict[str, NDArray[np.float32]]:
    """Return each weight by its name in BERT. A matrix has a row for each input."""
    import onnx

    graph = onnx.load(folder / FILE).graph
    stored: dict[str, Any] = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    weights = {name: array for name, array in stored.items() if name.endswith((".weight", ".bias"))}
    # The export gave the matrices numbers for names, and left the real names on the nodes that use them.
    products = (node for node in graph.node if node.op_type == "MatMulInteger")
    names = {node.input[1]: ".".join([*node.name.split("/")[1:-1], "weight"]) for node in products}
    for name in (name for name in stored if name.endswith("_quantized")):
        stem = name.removesuffix("_quantized")
        steps = stored[name].astype(np.float32) - stored[f"{stem}_zero_point"].astype(np.float32)
        weights[names.get(name, stem)] = steps * stored[f"{stem}_scale"]
    return weights
