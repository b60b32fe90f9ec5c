"""The trained network on onnxruntime: our weights, applied to the published base.

`models/interpreter.npz` holds two ONNX graphs with no weights in them, each weight as whole steps and a scale, and
the keys of each table. A weight that the base has too is a difference from it. `training/export.py` writes the file.
"""

import json
import sys
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from companion import places
from companion.language.model.base import WORDS, Weight, stored_weights
from companion.language.model.embedding import DAMAGED, tokenizer_in
from companion.runtime import open_session

TRAINED = places.shipped("models") / "interpreter.npz"
GRAPHS = ("sentence", "slots")
LOST = (
    "My trained interpreter, interpreter.npz, is missing or damaged, so I will know only the set wordings; "
    "install the companion again."
)
Bag = Sequence[str]
"""Keys of one table, whose vectors are summed."""
_opening = threading.Lock()


def padded(bags: Iterable[Bag], places: dict[str, int]) -> NDArray[np.int64]:
    """Return a row of table places for each bag. Nought pads a row, and stands for a key that training never saw."""
    rows = [[places.get(key, 0) for key in bag] for bag in bags]
    width = max(1, *map(len, rows))
    return np.array([row + [0] * (width - len(row)) for row in rows], np.int64)


@dataclass(frozen=True)
class _Loaded:
    sessions: dict[str, Any]
    words: Weight
    keys: dict[str, dict[str, int]]


def _with_weights(graph: str, file: Mapping[str, Any], base: Mapping[str, Weight]) -> bytes:
    """Return one of the `GRAPHS`, with its weights filled in."""
    import onnx

    model = onnx.load_from_string(file[graph].tobytes())
    for tensor in (tensor for tensor in model.graph.initializer if f"{tensor.name}.steps" in file):
        ours = file[f"{tensor.name}.steps"] * file[f"{tensor.name}.scale"]
        weight = ours + base[tensor.name].floats() if tensor.name in base else ours
        tensor.CopyFrom(onnx.numpy_helper.from_array(weight.astype(np.float32), tensor.name))
    return bytes(model.SerializeToString())


@cache
def _loaded(folder: Path, trained: Path) -> _Loaded | str:
    """Return the network, or why it will not open."""
    problem = DAMAGED
    try:
        base, problem = stored_weights(folder), LOST
        with np.load(trained) as file:
            sessions = {name: open_session(_with_weights(name, file, base)) for name in GRAPHS}
            tables = json.loads(file["keys"].tobytes())
        keys = {table: {key: place for place, key in enumerate(listed, 1)} for table, listed in tables.items()}
        return _Loaded(sessions, base[WORDS], keys)
    except Exception as error:  # These libraries raise plain exceptions for a bad file.
        problem = str(error) if isinstance(error, ImportError) else problem
        print(problem, file=sys.stderr)
        return problem


class Network:
    """The trained interpreter, which is loaded when it is first needed."""

    def __init__(self, folder: Path, trained: Path = TRAINED) -> None:
        self._folder, self._trained = folder, trained
        self.pieces = lru_cache(maxsize=20_000)(self._pieces)

    @property
    def problem(self) -> str | None:
        """Return why the network will not load, or None if it has."""
        with _opening:
            loaded = _loaded(self._folder, self._trained)
        return loaded if isinstance(loaded, str) else None

    @property
    def _network(self) -> _Loaded:
        loaded = _loaded(self._folder, self._trained)
        assert not isinstance(loaded, str)
        return loaded

    def _pieces(self, word: str) -> tuple[int, ...]:
        """Return the tokens of one word, without the marks of a sentence's start and end."""
        return tuple(id for id in tokenizer_in(self._folder).encode(word).ids if id)[1:-1]

    def vectors(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        """Return the word embedding of each token."""
        return self._network.words.floats(list(tokens)).astype(np.float16).astype(np.float32)

    def places(self, table: str, bags: Iterable[Bag]) -> NDArray[np.int64]:
        """Return the indices in an embedding table of each bag's keys, as padded rows."""
        return padded(bags, self._network.keys[table])

    def run(self, graph: str, **inputs: NDArray[Any]) -> list[NDArray[np.float32]]:
        """Return the outputs of one of the `GRAPHS`."""
        outputs: list[NDArray[np.float32]] = self._network.sessions[graph].run(None, inputs)
        return outputs
