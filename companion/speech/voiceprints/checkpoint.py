"""Reads the tensors in a checkpoint of torch's old format, with no torch and without running any of its code.

The file is five pickles, of which the fourth is the checkpoint and the fifth lists its storages, and then their bytes.
"""

import pickle
from collections import OrderedDict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class _Tensor:
    storage: str
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]

    def read(self, storages: dict[str, NDArray[np.float32]]) -> NDArray[np.float32]:
        places = self.offset + np.tensordot(self.strides, np.indices(self.shape), 1)
        return np.asarray(storages[self.storage][places])


class _TensorsOnly(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch._utils", "_rebuild_tensor_v2":
                return lambda storage, offset, shape, strides, *_: _Tensor(storage, offset, shape, strides)
            case "torch", "FloatStorage":
                return name
        raise pickle.UnpicklingError(f"{module}.{name} is not a tensor")

    def persistent_load(self, pid: Any) -> str:
        return str(pid[2])


def read_tensors(path: Path, section: str) -> dict[str, NDArray[np.float32]]:
    """Return the tensors that the checkpoint holds under `section`, by name."""
    with path.open("rb") as file:
        *_, checkpoint, keys = (_TensorsOnly(file).load() for _ in range(5))
        storages = {key: np.frombuffer(file.read(4 * int.from_bytes(file.read(8), "little")), "<f4") for key in keys}
    return {name: tensor.read(storages) for name, tensor in checkpoint[section].items()}
