"""Downloading, from a server of the test's own on this machine."""

import hashlib
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from companion.core.errors import CompanionError
from companion.speech.models import store
from companion.speech.models.manifest import File, Manifest, manifests

WEIGHTS = bytes(range(256)) * 2000


@pytest.fixture
def server(tmp_path, monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            start = int(self.headers.get("Range", "bytes=0-")[6:-1])
            served.starts.append(start)
            if self.path not in served.files:
                self.send_error(404)
                return
            body = served.files[self.path][start:]
            self.send_response(206 if start else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[: served.most])

        def log_message(self, *_):
            pass

    def offer(id, file, kind="embedding", **more):
        source = f"http://127.0.0.1:{served.server_port}/"
        monkeypatch.setitem(
            manifests(), id, Manifest(kind=kind, about="A", licence="", source=source, files=[file], **more)
        )

    monkeypatch.setenv("COMPANION_MODELS", str(tmp_path / "models"))
    with HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.starts, served.most, served.files, served.offer = [], None, {"/w.bin": WEIGHTS}, offer
        offer("tiny", File(path="w.bin", size=len(WEIGHTS), sha256=hashlib.sha256(WEIGHTS).hexdigest()))
        threading.Thread(target=served.serve_forever, args=(0.01,)).start()
        yield served
        served.shutdown()


def test_a_broken_download_carries_on_later_and_happens_once(server):
    server.most = 1 << 16
    with pytest.raises(CompanionError, match="connection failed"):
        store.fetch("tiny")
    assert "tiny" not in store.installed()
    server.most = None
    assert (store.fetch("tiny").folder / "w.bin").read_bytes() == WEIGHTS
    store.fetch("tiny")
    assert server.starts == [0, 1 << 16, 2 << 16, 3 << 16]


def test_a_wrong_checksum_installs_nothing(server):
    server.files["/w.bin"] = WEIGHTS[::-1]
    with pytest.raises(CompanionError, match="checksum"):
        store.fetch("tiny")
    assert store.installed() == {}


def test_a_stand_in_is_used_when_a_model_cannot_be_had(server):
    server.offer("best", File(path="gone.bin"), stand_in="tiny")
    assert store.fetch("best").id == store.find("best").id == "tiny"


def test_a_vosk_archive_is_unpacked_and_can_be_removed(server):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("some-model/conf/mfcc.conf", "--dither=0")
    server.files["/m.zip"] = archive.getvalue()
    server.offer("light", File(path="m.zip"), kind="vosk")
    assert (store.fetch("light").folder / "conf" / "mfcc.conf").read_text() == "--dither=0"
    store.remove("light")
    assert store.installed() == {}


@pytest.mark.parametrize(("name", "message"), [("../out", "cannot be a model's name"), ("mine", "does not hold")])
def test_adding_what_is_no_model(server, tmp_path, name, message):
    with pytest.raises(CompanionError, match=message):
        store.add(name, tmp_path)
