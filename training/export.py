"""The last stage of training: calibrating the probabilities, and writing the file that ships."""

import io
import json
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from training.batches import in_batches
from training.examples import TABLE_TALK, Example
from training.fit import Model, tried

_STEPS, _STEPS_OF_A_DIFFERENCE = 127, 15
"""On either side of nought. A difference from the base is small, so it needs few."""
_SENTENCE_AXES = {
    **dict.fromkeys(("words", "mask"), ("rows", "tokens")),
    "token_keys": ("rows", "tokens", "token bag"),
    "context": ("rows", "context bag"),
    "prompt": ("rows",),
    "choice_keys": ("rows", "choices", "choice bag"),
    **dict.fromkeys(("centres", "features"), ("rows", "choices")),
}
_SLOT_AXES = {
    **dict.fromkeys(("tokens", "mask"), ("rows", "length")),
    "queries": ("rows", "query bag"),
    "hints": ("rows", "bounds", "length"),
    **dict.fromkeys(("at", "keys", "vectors", "features"), ("rows", "entries")),
}


Tried = Sequence[tuple[Example, dict[str, Tensor]]]


def temperature(tries: Tried) -> float:
    """Return what the scores should be divided by, for the likeliest choice to be right as often as it claims."""
    rows = [out for one, out in tries if one.right and one.source != TABLE_TALK]

    def log_loss(heat: float) -> float:
        return -sum(float((out["scores"] / heat).softmax(0)[out["right"]].sum().clamp(1e-9).log()) for out in rows)

    heat = float(min(np.arange(0.8, 2.5, 0.05), key=log_loss))
    best = [
        (float(p.max()), bool(out["right"][p.argmax()])) for out in rows for p in [(out["scores"] / heat).softmax(0)]
    ]
    print(f"Temperature {heat:.2f}")
    for least, most in ((0, 0.3), (0.3, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 0.97), (0.97, 1.01)):
        if band := [one for one in best if least <= one[0] < most]:
            claimed, right = np.mean(band, axis=0)
            print(f"  {len(band)} sentences claim {100 * claimed:.0f} %, and {100 * right:.0f} % are right")
    return heat


def calibrate_addressee(model: Model, tries: Tried) -> None:
    """Scale and shift the addressee's score into a log likelihood ratio, by Platt's method with even odds."""
    known = [(out["meant"], one.meant) for one, out in tries if one.meant is not None]
    scores, meant = torch.stack([score for score, _ in known]), torch.tensor([float(truth) for _, truth in known])
    weights = torch.where(meant > 0, 1 / meant.sum(), 1 / (1 - meant).sum())
    line = torch.tensor([1.0, 0.0], requires_grad=True)
    optimiser = torch.optim.LBFGS([line], max_iter=100)

    def loss() -> Tensor:
        optimiser.zero_grad()
        value = binary_cross_entropy_with_logits(scores * line[0] + line[1], meant, weights, reduction="sum")
        value.backward()
        return value

    optimiser.step(loss)
    (slope, shift), last = line.tolist(), model.sentence.addressee[-1]
    with torch.no_grad():
        last.weight *= slope
        last.bias.mul_(slope).add_(shift)
    print(f"Addressee: times {slope:.2f}, plus {shift:.2f}")


def _graph(network: nn.Module, inputs: dict[str, Tensor], axes: dict[str, tuple[str, ...]]) -> onnx.ModelProto:
    file = io.BytesIO()
    dynamic = {name: dict(enumerate(names)) for name, names in axes.items()}
    arguments = tuple(inputs[name] for name in axes)
    settings = {"dynamo": False, "do_constant_folding": False, "opset_version": 17}
    torch.onnx.export(network, arguments, file, input_names=list(axes), dynamic_axes=dynamic, **settings)
    return onnx.load_from_string(file.getvalue())


def _divide_by_temperature(graph: onnx.ModelProto, outputs: Sequence[int], heat: float) -> None:
    graph.graph.initializer.append(onnx.numpy_helper.from_array(np.float32(heat), "temperature"))
    for output in (graph.graph.output[at] for at in outputs):
        graph.graph.node.append(onnx.helper.make_node("Div", [output.name, "temperature"], [f"{output.name}.cooled"]))
        output.name += ".cooled"


def export(model: Model, examples: Sequence[Example], file: Path) -> None:
    """`examples` are the held-out ones."""
    tries = tried(model, examples)
    heat = temperature(tries)
    calibrate_addressee(model, tries)
    model.eval()
    batch = in_batches([one for one in examples if one.slots], 8, random.Random(0))[0]
    inputs = model.batcher.sentences(batch, None)
    given, wanted = model.batcher.slots(batch, inputs["mask"].shape[1])
    given |= {"tokens": model.sentence(**inputs)[0].detach()[wanted["rows"]], "mask": inputs["mask"][wanted["rows"]]}
    graphs = {
        "sentence": _graph(model.sentence, inputs, _SENTENCE_AXES),
        "slots": _graph(model.slots, given, _SLOT_AXES),
    }
    arrays = {"keys": np.frombuffer(json.dumps(model.tables).encode(), np.uint8)}
    for name, graph in graphs.items():
        for tensor in graph.graph.initializer:
            base = model.base.get(tensor.name)
            ours = onnx.numpy_helper.to_array(tensor) - (0 if base is None else base.numpy())
            steps = _STEPS_OF_A_DIFFERENCE if base is not None and ours.ndim > 1 else _STEPS
            scale = np.maximum(np.abs(ours).max(-1, keepdims=True), 1e-9) / steps
            arrays |= {f"{tensor.name}.steps": np.rint(ours / scale).astype(np.int8), f"{tensor.name}.scale": scale}
            tensor.ClearField("raw_data")
        for node in graph.graph.node:
            node.ClearField("doc_string")
        _divide_by_temperature(graph, (1,) if name == "sentence" else (0, 1, 2), heat)
        arrays[name] = np.frombuffer(graph.SerializeToString(), np.uint8)
    np.savez_compressed(file, **arrays)
    print(f"{file.name}: {file.stat().st_size / 1e6:.1f} MB")
