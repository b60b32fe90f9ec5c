"""Reading torch's old format without torch."""

import pickle

import numpy as np
import pytest

from companion.speech.voiceprints.checkpoint import read_tensors

HEADER = b"".join(pickle.dumps(part, 2) for part in (0x1950A86A20F9469CFC6C, 1001, {}))
TENSOR = (
    b"ctorch._utils\n_rebuild_tensor_v2\n("
    b"(Vstorage\nctorch\nFloatStorage\nVkey\nVcpu\nI7\nNtQ"
    b"I1\n(I3\nI2\nt(I1\nI3\ntI00\nNtR"
)
"""In pickle's own opcodes, a tensor at offset 1, with the shape (3, 2) and the strides (1, 3)."""


def test_a_tensor_is_read_by_its_offset_and_strides(tmp_path):
    storage = (7).to_bytes(8, "little") + np.arange(7, dtype="<f4").tobytes()
    checkpoint = b"(Vstate\n(Vweight\n" + TENSOR + b"dd."
    (tmp_path / "a.pt").write_bytes(HEADER + checkpoint + pickle.dumps(["key"], 2) + storage)
    assert read_tensors(tmp_path / "a.pt", "state")["weight"].tolist() == [[1, 4], [2, 5], [3, 6]]


def test_nothing_but_tensors_is_unpickled(tmp_path):
    (tmp_path / "a.pt").write_bytes(HEADER + pickle.dumps({"state": range(3)}))
    with pytest.raises(pickle.UnpicklingError, match="range is not a tensor"):
        read_tensors(tmp_path / "a.pt", "state")
