"""How near two sentences are in meaning, by a small sentence-embedding model."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_MOST_TOKENS = 96


class Embedder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._vector = lru_cache(maxsize=8192)(self._embed)

    def nearness(self, text: str, others: Sequence[str]) -> float:
        """The cosine to the nearest of `others`."""
        return max((float(self._vector(text) @ self._vector(other)) for other in others), default=0.0)

    def belonging(self, text: str, examples: Sequence[str]) -> float:
        """Halfway between that and the cosine to their centre, which is steadier for a set of paraphrases."""
        if not examples:
            return 0.0
        centre = np.mean([self._vector(example) for example in examples], axis=0)
        return (self.nearness(text, examples) + float(self._vector(text) @ centre / np.linalg.norm(centre))) / 2

    @cached_property
    def _model(self) -> tuple[Any, Any]:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        tokenizer = Tokenizer.from_file(str(self._folder / "tokenizer.json")).compile()
        return tokenizer, onnxruntime.InferenceSession(self._folder / "model_quantized.onnx", options)

    def _embed(self, text: str) -> NDArray[np.float32]:
        tokenizer, session = self._model
        # The tokenizer's own file pads every sentence with zeros.
        ids = np.array([[id for id in tokenizer.encode(text).ids if id][:_MOST_TOKENS]], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: NDArray[np.float32] = session.run(None, feed)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)
