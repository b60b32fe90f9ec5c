"""Caches rendered sentences on disk, at 16 bits."""

import shutil
import threading
from pathlib import Path

import numpy as np

from companion import places
from companion.kit.array_cache import ArrayCache
from companion.speech.audio import Samples

MOST_BYTES = 200_000_000
_FULL_SCALE = np.float32(32767)
_writing = threading.Lock()
_rendering: set[int] = set()
"""The threads that have looked in the cache since it was last emptied, and so may add to it."""


def narration_folder() -> Path:
    return places.models() / "narration"


def empty_narration_cache() -> None:
    """Delete the whole cache, since a rendering cannot be found from some of its words.

    A rendering that is under way is not kept either.
    """
    with _writing:
        _rendering.clear()
        shutil.rmtree(narration_folder(), ignore_errors=True)


class NarrationCache:
    def __init__(self, folder: Path) -> None:
        self._arrays = ArrayCache(folder, MOST_BYTES)

    def __contains__(self, key: str) -> bool:
        return key in self._arrays

    def get(self, key: str) -> Samples | None:
        _rendering.add(threading.get_ident())
        kept = self._arrays.get(key)
        return None if kept is None else kept.astype(np.float32) / _FULL_SCALE

    def put(self, key: str, samples: Samples) -> None:
        with _writing:
            if threading.get_ident() in _rendering:
                self._arrays.put(key, (np.clip(samples, -1, 1) * _FULL_SCALE).astype(np.int16))
