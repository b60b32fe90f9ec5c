"""Whisper's published weights to two int8 ONNX graphs, in seconds and with no torch.

The encoder takes any length of audio and returns each decoder layer's keys and values. The decoder takes one step for
a whole tree of hypotheses: they share one cache, and a mask says which rows of it each may see.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

HEAD = 64
_TOP = 63
"""Weights use seven bits, because AVX2's fast multiply-add overflows with eight."""


class _Graph:
    def __init__(self, weights: Any, prefix: str, heads: int) -> None:
        self._weights, self._prefix, self._heads = weights, prefix, heads
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def weight(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._weights.get_tensor(name if name.startswith("model.") else self._prefix + name), "f4")

    def op(self, kind: str, *inputs: Any, name: str | None = None, **attributes: Any) -> str:
        """Add a node, and return the name of its output. Inputs are the names of earlier outputs, or constants."""
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        name = name or f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [name], **attributes))
        return name

    def _constant(self, value: Any) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(self._constants)}"))
        return self._constants[-1].name

    def times(self, x: str, weight: NDArray[np.float32]) -> str:
        """Add an int8 product. Each row of `x` is scaled alone, so that a loud one costs the others no precision."""
        scales = np.maximum(np.abs(weight).max(axis=1), 1e-9) / np.float32(_TOP)
        packed = np.ascontiguousarray(np.rint(weight / scales[:, None]).T, np.int8)
        peak = self.op("Max", self.op("ReduceMax", self.op("Abs", x), [-1]), np.float32(1e-6))
        product = self.op("DynamicQuantizeMatMul", self.op("Div", x, peak), packed, scales, domain="com.microsoft")
        return self.op("Mul", product, peak)

    def linear(self, x: str, name: str, scale: float = 1.0) -> str:
        y = self.times(x, self.weight(f"{name}.weight") * np.float32(scale))
        return y if name.endswith("k_proj") else self.op("Add", y, self.weight(f"{name}.bias") * np.float32(scale))

    def norm(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"))

    def heads(self, x: str, name: str) -> str:
        """Project to the attention heads: queries and values as (head, row, 64), and keys as (head, 64, row)."""
        y = self.op("Reshape", self.linear(x, name, HEAD**-0.5 if "q_proj" in name else 1.0), [-1, self._heads, HEAD])
        return self.op("Transpose", y, perm=[1, 2, 0] if "k_proj" in name else [1, 0, 2])

    def attend(self, x: str, normed: str, name: str, keys: str, values: str, bias: str | None = None) -> str:
        scores = self.op("MatMul", self.heads(normed, f"{name}.q_proj"), keys)
        shares = self.op("Softmax", self.op("Add", scores, bias) if bias else scores)
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        return self.op("Add", x, self.linear(self.op("Reshape", mixed, [0, -1]), f"{name}.out_proj"))

    def feed_forward(self, x: str, layer: str) -> str:
        hidden = self.op("Gelu", self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.op("Add", x, self.linear(hidden, f"{layer}.fc2"))

    def save(self, path: Path, inputs: Mapping[str, int], outputs: Sequence[str]) -> None:
        graph = helper.make_graph(
            self._nodes,
            path.stem,
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        sets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=sets, ir_version=9), path)


def _encoder(graph: _Graph, config: Mapping[str, int], path: Path) -> None:
    x = "mel"
    for name, stride in (("conv1", 1), ("conv2", 2)):
        kernel, bias = graph.weight(f"{name}.weight"), graph.weight(f"{name}.bias")
        x = graph.op("Gelu", graph.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = graph.op("Transpose", graph.op("Squeeze", x, [0]))
    x = graph.op("Add", x, graph.op("Gather", graph.weight("embed_positions.weight"), "positions"))
    for index in range(config["encoder_layers"]):
        name = f"layers.{index}.self_attn"
        normed = graph.norm(x, f"{name}_layer_norm")
        x = graph.attend(x, normed, name, graph.heads(normed, f"{name}.k_proj"), graph.heads(normed, f"{name}.v_proj"))
        x = graph.feed_forward(x, f"layers.{index}")
    x = graph.norm(x, "layer_norm")
    outputs = [
        graph.heads(x, f"model.decoder.layers.{index}.encoder_attn.{part}_proj")
        for index in range(config["decoder_layers"])
        for part in "kv"
    ]
    graph.save(path, {"mel": TensorProto.FLOAT, "positions": TensorProto.INT64}, outputs)


def _decoder(graph: _Graph, config: Mapping[str, int], path: Path) -> None:
    inputs = dict.fromkeys(("embedded", "mask", "weights"), TensorProto.FLOAT)
    inputs |= dict.fromkeys(("positions", "wanted"), TensorProto.INT64)
    caches = []
    x = graph.op("Add", "embedded", graph.op("Gather", graph.weight("embed_positions.weight"), "positions"))
    for index in range(config["decoder_layers"]):
        own, cross = f"layers.{index}.self_attn", f"layers.{index}.encoder_attn"
        past, heard = ([f"{kind}{2 * index + part}" for part in (0, 1)] for kind in ("past", "heard"))
        inputs |= dict.fromkeys(past + heard, TensorProto.FLOAT)
        normed = graph.norm(x, f"{own}_layer_norm")
        keys = graph.op("Concat", past[0], graph.heads(normed, f"{own}.k_proj"), axis=2)
        values = graph.op("Concat", past[1], graph.heads(normed, f"{own}.v_proj"), axis=1)
        caches += [keys, values]
        x = graph.attend(x, normed, own, keys, values, "mask")
        x = graph.attend(x, graph.norm(x, f"{cross}_layer_norm"), cross, heard[0], heard[1], "weights")
        x = graph.feed_forward(x, f"layers.{index}")
    last = graph.norm(graph.op("Gather", x, "wanted"), "layer_norm")
    logits = graph.times(last, graph.weight("embed_tokens.weight"))
    graph.save(path, inputs, [logits, *caches])


def convert(source: Path, target: Path) -> None:
    names = ("config", "generation_config", "tokenizer")
    config, generation, tokenizer = (json.loads((source / f"{name}.json").read_text("utf-8")) for name in names)
    heads = config["decoder_attention_heads"]
    with safe_open(source / "model.safetensors", "np") as weights:
        _encoder(_Graph(weights, "model.encoder.", heads), config, target / "encoder.onnx")
        decoder = _Graph(weights, "model.decoder.", heads)
        _decoder(decoder, config, target / "decoder.onnx")
        np.save(target / "embeddings.npy", decoder.weight("embed_tokens.weight").astype(np.float16))
    ids = tokenizer["model"]["vocab"]
    special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    end = config["eos_token_id"]
    task = ("en", "transcribe") if generation.get("is_multilingual") else ()
    vocabulary = {
        "tokens": sorted(ids, key=ids.get)[:end],
        "start": [special[f"<|{name}|>"] for name in ("startoftranscript", *task, "notimestamps")],
        "previous": special["<|startofprev|>"],
        "no_speech": special.get("<|nospeech|>") or special["<|nocaptions|>"],
        "suppress": [token for token in generation["suppress_tokens"] if token < end],
    }
    (target / "vocabulary.json").write_text(json.dumps(vocabulary), "utf-8")
