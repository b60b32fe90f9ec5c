"""How near two sentences are in meaning, by a small sentence-embedding model."""

import sys
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from companion.kit.array_cache import ArrayCache
from companion.language.model.base import FILE
from companion.runtime import open_session

DAMAGED = (
    "The model minilm is damaged, so I will know fewer wordings; "
    "run 'companion models remove minilm', and download it again."
)
KEPT = "meanings"
"""A folder beside the model's."""
MOST_BYTES = 50_000_000
_WORTH_KEEPING = 3
_MOST_TOKENS = 96


@cache
def tokenizer_in(folder: Path) -> Any:
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(folder / "tokenizer.json")).compile()


@cache
def _opened(folder: Path) -> tuple[Any, Any] | str:
    """Return the tokenizer and the model, or why they will not open."""
    try:
        return tokenizer_in(folder), open_session(folder / FILE)
    except Exception as error:  # Both libraries raise plain exceptions for a bad file.
        problem = str(error) if isinstance(error, ImportError) else DAMAGED
        print(problem, file=sys.stderr)
        return problem


class Embedder:
    """Gives sentences unit vectors under the published, untrained encoder, and caches them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._kept = ArrayCache(folder.parent / KEPT, MOST_BYTES)
        self.vector = lru_cache(maxsize=8192)(self._embed)
        self.matrix = lru_cache(maxsize=2048)(self._embed_all)

    @property
    def works(self) -> bool:
        """Return whether the encoder loaded. If it did not, every nearness is zero."""
        return not self.problem

    @property
    def problem(self) -> str | None:
        model = _opened(self._folder)
        return model if isinstance(model, str) else None

    def nearness(self, text: str, others: Sequence[str]) -> float:
        """Return the cosine between `text` and the nearest of `others`."""
        if not (others and self.works):
            return 0.0
        return max(float(self.vector(text) @ self.vector(other)) for other in others)

    def _embed_all(self, sentences: tuple[str, ...]) -> NDArray[np.float32]:
        """Return a vector for each sentence. A game's take seconds to compute, so larger sets are cached on disk."""
        kept = self._kept.get(repr(sentences)) if len(sentences) >= _WORTH_KEEPING else None
        if kept is None or len(kept) != len(sentences):
            kept = np.array([self.vector(sentence) for sentence in sentences], np.float16)
            if len(sentences) >= _WORTH_KEEPING:
                self._kept.put(repr(sentences), kept)
        return kept.astype(np.float32)

    def _embed(self, text: str) -> NDArray[np.float32]:
        model = _opened(self._folder)
        assert not isinstance(model, str)
        tokenizer, session = model
        # The tokenizer's own file pads every sentence with zeros.
        ids = np.array([[id for id in tokenizer.encode(text).ids if id][:_MOST_TOKENS]], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: NDArray[np.float32] = session.run(None, feed)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)
