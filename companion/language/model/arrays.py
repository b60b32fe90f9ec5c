"""Packs the slots of a batch into the padded arrays that the slot network takes."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from companion.language.model.network import Bag
from companion.language.model.sentence import ENTRY_FEATURES, Slot

WIDTH = 384
Places = Callable[[str, Iterable[Bag]], NDArray[np.int64]]
"""Returns the places in a table of some bags of keys."""


def slot_arrays(slots: Sequence[tuple[Slot, Sequence[int]]], length: int, places: Places) -> dict[str, NDArray[Any]]:
    """Return the inputs of the graph `slots`. Each slot comes with the first token of each word of its sentence."""
    shape = (len(slots), max(len(slot.entries) for slot, _ in slots))
    at, keys = np.zeros(shape, np.int64), np.zeros((*shape, 2), np.int64)
    vectors, features = np.zeros((*shape, WIDTH), np.float32), np.zeros((*shape, ENTRY_FEATURES), np.float32)
    hints = np.zeros((len(slots), 2, length), np.float32)
    for row, (slot, tokens) in enumerate(slots):
        found = places("values", (entry.keys for entry in slot.entries))
        keys[row, : len(found), : found.shape[1]] = found
        for column, entry in enumerate(slot.entries):
            at[row, column] = tokens[entry.mention.start] if entry.mention else 0
            vectors[row, column] = 0 if entry.vector is None else entry.vector
            features[row, column, : len(entry.features)] = entry.features
        if slot.hint:
            hints[row, 0, tokens[slot.hint[0]]] = hints[row, 1, tokens[slot.hint[-1]]] = 1
    queries = places("slots", (slot.keys for slot, _ in slots))
    return {"queries": queries, "hints": hints, "at": at, "keys": keys, "vectors": vectors, "features": features}
