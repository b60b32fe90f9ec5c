"""A model whose own host fails is taken from its makers' wheel. Here pip has only a folder to look in."""

import hashlib
import os
import zipfile
from argparse import Namespace

import pytest

from companion.app.cli.models import run as run_models
from companion.core.errors import CompanionError
from companion.speech.models import store
from companion.speech.models.manifest import File


@pytest.fixture
def publish(server, tmp_path, monkeypatch):
    """Offer the model `packed`, which the server lacks. Return a function that puts some bytes in its wheel."""
    for name, value in {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": tmp_path, "PIP_CONFIG_FILE": os.devnull}.items():
        monkeypatch.setenv(name, str(value))
    file = File(path="packed/w.bin", size=7, sha256=hashlib.sha256(b"weights").hexdigest())
    server.offer("packed", file, wheel="packed==1")

    def publish(weights):
        with zipfile.ZipFile(tmp_path / "packed-1-py3-none-any.whl", "w") as wheel:
            wheel.writestr(file.path, weights)
            wheel.writestr("packed-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: packed\nVersion: 1\n")
            wheel.writestr("packed-1.dist-info/WHEEL", "Wheel-Version: 1.0\n")

    return publish


def test_the_file_is_taken_from_the_wheel_only_if_it_matches_its_checksum(publish):
    publish(b"wrights")
    with pytest.raises(CompanionError, match="answered 404"):
        store.fetch("packed")
    publish(b"weights")
    folder = store.fetch("packed").folder
    assert {path.name for path in folder.iterdir()} == {"w.bin", "kind.txt", "seal.txt"}
    assert (folder / "w.bin").read_bytes() == b"weights"


def test_a_model_that_cannot_be_had_at_all_does_not_hold_up_the_next(publish):
    with pytest.raises(CompanionError, match="answered 404"):
        run_models(Namespace(action="download", names=["packed", "tiny"], aloud=False))
    assert list(store.installed()) == ["tiny"]
