"""A file that a model's own host lacks is taken from its makers' npm package. Here that is a file on the disk."""

import hashlib
import io
import shutil
import tarfile

import pytest

from companion.core.errors import CompanionError
from companion.speech.models import store
from companion.speech.models.manifest import File


@pytest.mark.skipif(not shutil.which("npm"), reason="it needs npm")
def test_the_file_is_taken_from_the_package_only_if_it_matches_its_checksum(server, tmp_path, monkeypatch):
    def publish(name, weights):
        contents = {"package.json": b'{"name": "packed", "version": "1.0.0"}', file.path: weights}
        with tarfile.open(tmp_path / name, "w:gz") as package:
            for path, content in contents.items():
                member = tarfile.TarInfo(f"package/{path}")
                member.size = len(content)
                package.addfile(member, io.BytesIO(content))
        server.offer("packed", file, npm=str(tmp_path / name))

    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    file = File(path="voices/v.bin", size=7, sha256=hashlib.sha256(b"weights").hexdigest())
    publish("wrong.tgz", b"wrights")
    with pytest.raises(CompanionError, match="answered 404"):
        store.fetch("packed")
    publish("right.tgz", b"weights")
    folder = store.fetch("packed").folder
    assert {path.name for path in folder.iterdir()} == {"v.bin", "kind.txt", "seal.txt"}
    assert (folder / "v.bin").read_bytes() == b"weights"
