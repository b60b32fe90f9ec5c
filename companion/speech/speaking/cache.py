"""Rendered sentences on disk, within a bound. Names are hashes, and losing any of it costs only time."""

import hashlib
import os
import threading
from contextlib import suppress
from pathlib import Path

import numpy as np

from companion.speech.audio import Samples

MOST_BYTES = 200_000_000
_PRUNED_EVERY = 200


class NarrationCache:
    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._folder = folder
        self._most_bytes = most_bytes
        self._written = 0

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.blake2b(key.encode(errors='replace'), digest_size=16).hexdigest()}.npy"

    def get(self, key: str) -> Samples | None:
        try:
            samples = np.load(self._path(key)).astype(np.float32) / np.float32(32767)
        except (OSError, ValueError, EOFError):
            return None
        with suppress(OSError):
            self._path(key).touch()
        return np.asarray(samples)

    def put(self, key: str, samples: Samples) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = self._folder / f"draft-{os.getpid()}-{threading.get_ident()}.npy"
            np.save(draft, (np.clip(samples, -1, 1) * 32767).astype(np.int16))
            draft.replace(self._path(key))
            if self._written % _PRUNED_EVERY == 0:
                self.prune()
            self._written += 1

    def prune(self) -> None:
        """The longest unheard go first."""
        kept = 0
        for stat, path in sorted(((p.stat(), p) for p in self._folder.glob("*.npy")), key=lambda f: -f[0].st_mtime_ns):
            kept += stat.st_size
            if kept > self._most_bytes:
                path.unlink(missing_ok=True)
