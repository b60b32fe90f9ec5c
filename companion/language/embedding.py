"""How near two sentences are in meaning, by a small sentence-embedding model."""

import sys
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from companion.kit.array_cache import ArrayCache
from companion.runtime import open_session

DAMAGED = (
    "The model minilm is damaged, so I will know fewer wordings; "
    "run 'companion models remove minilm', and download it again."
)
KEPT = "meanings"
"""A folder beside the model's."""
MOST_BYTES = 50_000_000
_WORTH_KEEPING = 6
_MOST_TOKENS = 96


@cache
def _opened(folder: Path) -> tuple[Any, Any] | str:
    """Return the tokenizer and the model, or why they will not open."""
    from tokenizers import Tokenizer

    try:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        return tokenizer, open_session(folder / "model_quantized.onnx")
    except Exception as error:  # Both libraries raise plain exceptions for a bad file.
        problem = str(error) if isinstance(error, ImportError) else DAMAGED
        print(problem, file=sys.stderr)
        return problem


class Embedder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._kept = ArrayCache(folder.parent / KEPT, MOST_BYTES)
        self._vector = lru_cache(maxsize=8192)(self._embed)
        self._matrix = lru_cache(maxsize=1024)(self._embed_all)

    @property
    def works(self) -> bool:
        """If not, nothing is near anything."""
        return not self.problem

    @property
    def problem(self) -> str | None:
        model = _opened(self._folder)
        return model if isinstance(model, str) else None

    def nearness(self, text: str, others: Sequence[str]) -> float:
        """The cosine to the nearest of `others`."""
        if not (others and self.works):
            return 0.0
        return max(float(self._vector(text) @ self._vector(other)) for other in others)

    def likeness(self, text: str, sentences: tuple[str, ...]) -> tuple[float, float, str]:
        """For a rulebook's sentences: the cosines to the nearest and to their centre, and the nearest itself."""
        if not (sentences and self.works):
            return 0.0, 0.0, ""
        cosines = self._matrix(sentences) @ self._vector(text)
        nearest = int(cosines[:-1].argmax())
        return float(cosines[nearest]), float(cosines[-1]), sentences[nearest]

    def _embed_all(self, sentences: tuple[str, ...]) -> NDArray[np.float32]:
        """A row for each, and one for their centre. A game has seconds' worth, so the larger sets are kept on disk."""
        kept = self._kept.get(repr(sentences))
        if kept is not None and len(kept) == len(sentences) + 1:
            return kept.astype(np.float32)
        rows = [self._embed(sentence) for sentence in sentences]
        centre = np.mean(rows, axis=0)
        matrix = np.array([*rows, centre / np.linalg.norm(centre)], np.float16)
        if len(sentences) >= _WORTH_KEEPING:
            self._kept.put(repr(sentences), matrix)
        return matrix.astype(np.float32)

    def _embed(self, text: str) -> NDArray[np.float32]:
        model = _opened(self._folder)
        assert not isinstance(model, str)
        tokenizer, session = model
        # The tokenizer's own file pads every sentence with zeros.
        ids = np.array([[id for id in tokenizer.encode(text).ids if id][:_MOST_TOKENS]], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: NDArray[np.float32] = session.run(None, feed)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)
