"""A trigram language model of what players say, which settles what Whisper is unsure of: "X card", not "X car".

Its units are the plain spellings of Whisper's tokens. `training/trigrams.py` writes the counts.
"""

import json
import math
from pathlib import Path

import numpy as np

from companion import places

FILE = places.shipped("models") / "trigrams.npz"
ORDER = 3
START, NAME = "<start>", "<name>"
"""The units that come before a sentence, and that stand for any proper name."""
_DISCOUNT = 0.8
_MIN_PROBABILITY = 1e-5
"""Players may say anything, so a word that is not in the counts must not cost too much."""


class Trigrams:
    """Interpolated Kneser-Ney. An n-gram's key has the indices of its units as digits, so a context is a range."""

    def __init__(self, file: Path = FILE) -> None:
        with np.load(file) as stored:
            units = json.loads(stored["units"].tobytes())
            self._keys = [stored[f"gaps{n}"].cumsum(dtype=np.int64) for n in range(ORDER)]
            self._totals = [np.insert(stored[f"counts{n}"].cumsum(dtype=np.int32), 0, 0) for n in range(ORDER)]
        self._indices = {unit: index for index, unit in enumerate(units, 1)}

    def log_probability(self, context: tuple[str, ...], unit: str) -> float:
        """Return the log probability that `unit` follows the two units of `context`."""
        base, index = len(self._indices) + 1, self._indices.get(unit, 0)
        probability, prefix = 1 / base, 0
        for length, (keys, totals) in enumerate(zip(self._keys, self._totals, strict=True)):
            prefix += self._indices.get(context[-length], 0) * base**length if length else 0
            first, at, after, end = keys.searchsorted((prefix, prefix + index, prefix + index + 1, prefix + base))
            if first < end:
                count, total = totals[after] - totals[at], totals[end] - totals[first]
                probability = (max(count - _DISCOUNT, 0) + _DISCOUNT * (end - first) * probability) / total
        return math.log(probability + _MIN_PROBABILITY)
