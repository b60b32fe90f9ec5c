"""Provides seeded chance whose whole state is a count, so that it can be saved, undone, and replayed by any release."""

import hashlib
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


def fraction(*key: object) -> float:
    """Return a number in [0, 1) that depends on the key alone."""
    digest = hashlib.blake2b("/".join(map(str, key)).encode(), digest_size=6).digest()
    return int.from_bytes(digest) / 2**48


@dataclass
class SeededChance:
    seed: str
    used: int = 0

    def pick(self, items: Sequence[T], weights: Sequence[float] | None = None) -> T:
        self.used += 1
        edges = list(accumulate(weights or [1.0] * len(items)))
        return items[bisect_right(edges, fraction(self.seed, self.used) * edges[-1])]
