"""Caches rendered speech at 16 bits: the latest in memory, and what is used most on disk, from evening to evening."""

import shutil
import threading
from collections import OrderedDict
from pathlib import Path
from weakref import WeakSet

import numpy as np
from numpy.typing import NDArray

from companion import places
from companion.kit.array_cache import ArrayCache
from companion.speech.audio import Samples

MOST_BYTES = 200_000_000
MOST_BYTES_IN_MEMORY = 12_000_000
_CREDIT = 14 * 24 * 3600.0
"""Each use keeps a rendering for this many seconds longer than one that was only guessed at."""
_FULL_SCALE = np.float32(32767)
_writing = threading.Lock()
_rendering: set[int] = set()
"""The threads that have looked in the cache since it was last emptied, and so may add to it."""
_caches: "WeakSet[NarrationCache]" = WeakSet()


def narration_folder() -> Path:
    return places.models() / "narration"


def empty_narration_cache() -> None:
    """Delete the whole cache, since a rendering cannot be found from some of its words.

    A rendering that is under way is not kept either.
    """
    with _writing:
        _rendering.clear()
        for cache in _caches:
            cache.held.clear()
        shutil.rmtree(narration_folder(), ignore_errors=True)


class NarrationCache:
    def __init__(self, folder: Path) -> None:
        self.held: OrderedDict[str, NDArray[np.int16]] = OrderedDict()
        self._arrays = ArrayCache(folder, MOST_BYTES, _CREDIT)
        with _writing:
            _caches.add(self)

    def __contains__(self, key: str) -> bool:
        """Say whether a rendering is here, without counting that as a use."""
        _rendering.add(threading.get_ident())
        return key in self.held or key in self._arrays

    def get(self, key: str) -> Samples | None:
        """Return a rendering that is about to be said. If it was only held in memory, it now goes to the disk."""
        with _writing:
            _rendering.add(threading.get_ident())
            kept = self._arrays.get(key)
            if kept is None and (kept := self.held.get(key)) is not None:
                self._arrays.put(key, kept)
        return None if kept is None else kept.astype(np.float32) / _FULL_SCALE

    def put(self, key: str, samples: Samples, *, on_disk: bool = True) -> None:
        kept = (np.clip(samples, -1, 1) * _FULL_SCALE).astype(np.int16)
        with _writing:
            if threading.get_ident() not in _rendering:
                return
            self.held[key] = kept
            while sum(one.nbytes for one in self.held.values()) > MOST_BYTES_IN_MEMORY:
                self.held.popitem(last=False)
            if on_disk:
                self._arrays.put(key, kept)
