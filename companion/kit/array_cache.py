"""Caches arrays on disk, within a size limit. The files are named by hashes, and losing any of them costs only time."""

import hashlib
import os
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_PRUNED_EVERY = 200
_MOST_CREDITS = 12


class ArrayCache:
    def __init__(self, folder: Path, most_bytes: int, credit: float = 0.0) -> None:
        """Each use of an array dates its file `credit` seconds later, so that what is used most is kept longest."""
        self._credit = credit
        self._folder = folder
        self._most_bytes = most_bytes
        self._written = 0

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.blake2b(key.encode(errors='replace'), digest_size=16).hexdigest()}.npy"

    def __contains__(self, key: str) -> bool:
        with suppress(OSError):
            return self._path(key).exists()
        return False

    def get(self, key: str) -> NDArray[Any] | None:
        try:
            array: NDArray[Any] = np.load(self._path(key))
        except (OSError, ValueError, EOFError):
            return None
        with suppress(OSError):
            now, dated = time.time(), self._path(key).stat().st_mtime
            dated = min(max(now, dated) + self._credit, now + _MOST_CREDITS * self._credit)
            os.utime(self._path(key), (now, dated))
        return array

    def put(self, key: str, array: NDArray[Any]) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = self._folder / f"draft-{os.getpid()}-{threading.get_ident()}.npy"
            np.save(draft, array)
            draft.replace(self._path(key))
            if self._written % _PRUNED_EVERY == 0:
                self.prune()
            self._written += 1

    def prune(self) -> None:
        """Delete the arrays with the earliest dates until the rest fit."""
        kept = 0
        for stat, path in sorted(((p.stat(), p) for p in self._folder.glob("*.npy")), key=lambda f: -f[0].st_mtime_ns):
            kept += stat.st_size
            if kept > self._most_bytes:
                path.unlink(missing_ok=True)
