"""Rendered sentences on disk, at 16 bits."""

from pathlib import Path

import numpy as np

from companion.kit.array_cache import ArrayCache
from companion.speech.audio import Samples

MOST_BYTES = 200_000_000
_FULL_SCALE = np.float32(32767)


class NarrationCache:
    def __init__(self, folder: Path) -> None:
        self._arrays = ArrayCache(folder, MOST_BYTES)

    def get(self, key: str) -> Samples | None:
        kept = self._arrays.get(key)
        return None if kept is None else kept.astype(np.float32) / _FULL_SCALE

    def put(self, key: str, samples: Samples) -> None:
        self._arrays.put(key, (np.clip(samples, -1, 1) * _FULL_SCALE).astype(np.int16))
