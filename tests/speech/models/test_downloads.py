"""Downloading, from a server of the test's own on this machine."""

import io
import zipfile
from argparse import Namespace

import pytest

from companion import places
from companion.app.cli.models import run as run_models
from companion.core.errors import CompanionError
from companion.speech.models import store
from companion.speech.models.manifest import File


def test_a_broken_download_carries_on_later_and_happens_once(server):
    server.most = 1 << 16
    with pytest.raises(CompanionError, match="connection failed"):
        store.fetch("tiny")
    assert "tiny" not in store.installed()
    server.most = None
    assert (store.fetch("tiny").folder / "w.bin").read_bytes() == server.weights
    store.fetch("tiny")
    assert server.starts == [0, 1 << 16, 2 << 16, 3 << 16]


def test_a_wrong_checksum_installs_nothing(server):
    server.files["/w.bin"] = server.weights[::-1]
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


def begun(content):
    work = places.models() / ".tiny.download"
    work.mkdir(parents=True)
    (work / "w.bin.part").write_bytes(content)


def test_it_carries_on_through_a_redirect_and_a_busy_server(server):
    begun(server.weights[:1000])
    server.files["/cdn"] = server.files.pop("/w.bin")
    server.replies = [(429, {"Retry-After": "0"}), (302, {"Location": "/cdn"})]
    assert (store.fetch("tiny").folder / "w.bin").read_bytes() == server.weights
    assert server.starts == [1000] * 3


@pytest.mark.parametrize("part", ["half", "whole", "wrong", "too long"])
@pytest.mark.parametrize("ranges", [True, False])
def test_whatever_was_left_of_a_download_is_mended(server, part, ranges):
    whole, server.ranges = server.weights, ranges
    begun({"half": whole[:9999], "whole": whole, "wrong": b"rubbish", "too long": whole * 2}[part])
    assert (store.fetch("tiny").folder / "w.bin").read_bytes() == whole


def test_a_mirror_of_the_hub(server, monkeypatch):
    server.offer("mirrored", File(path="w.bin"), source="https://huggingface.co/")
    monkeypatch.setenv("HF_ENDPOINT", "no-scheme")
    with pytest.raises(CompanionError, match="check HF_ENDPOINT"):
        store.fetch("mirrored")
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
    assert (store.fetch("mirrored").folder / "w.bin").read_bytes() == server.weights


def test_a_proxy_that_refuses_is_named(server, monkeypatch):
    server.offer("far", File(path="w.bin"), source=f"https://127.0.0.1:{server.server_port}/")
    monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{server.server_port}")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(CompanionError, match="check HTTPS_PROXY"):
        store.fetch("far")


@pytest.mark.parametrize("harm", ["cut short", "one byte", "deleted", "its kind"])
def test_downloading_again_mends_a_model_that_was_damaged_later(server, monkeypatch, harm):
    monkeypatch.setattr(store, "missing_defaults", list)
    file = store.fetch("tiny").folder / "w.bin"
    assert store.damaged() == []
    if harm == "deleted":
        file.unlink()
    elif harm == "its kind":
        file.with_name("kind.txt").write_bytes(b"\xff")
    else:
        file.write_bytes(server.weights[:-1] + b"!" * (harm == "one byte"))
    assert store.damaged() == ["tiny"]
    run_models(Namespace(action="download", names=[], aloud=False))
    assert (file.read_bytes(), store.find("tiny").kind, store.damaged()) == (server.weights, "embedding", [])


def test_an_archive_that_is_corrupt_inside_is_fetched_afresh(server):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("m/conf/mfcc.conf", server.weights)
    whole = archive.getvalue()
    server.files["/m.zip"] = whole[:46] + b"\xff" * 20 + whole[66:]
    server.offer("light", File(path="m.zip"), kind="vosk")
    with pytest.raises(CompanionError, match="arrived damaged"):
        store.fetch("light")
    server.files["/m.zip"] = whole
    assert store.fetch("light").kind == "vosk"


def test_adding_half_a_whisper_model(server, tmp_path):
    (tmp_path / "model.safetensors").write_bytes(b"half")
    with pytest.raises(CompanionError, match="damaged or incomplete"):
        store.add("mine", tmp_path)
    assert store.installed() == {}
