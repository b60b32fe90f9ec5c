"""When the rich voices are downloaded and measured, and the commands that use them."""

import hashlib
import subprocess
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from benchmarks.virtual_table import COMPANION
from companion.app.cli.hear import dictated
from companion.app.rich_voices import getting, machine
from companion.speech.audio import read_audio
from companion.speech.models import store
from companion.speech.models.manifest import manifests
from companion.storage.settings import Settings


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Return an empty folder, which a local server offers as Kokoro's repository, on a machine with two processors."""
    folder = tmp_path / "hub"
    folder.mkdir()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(getting, "processors", lambda: 2)
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        local = {"source": f"http://127.0.0.1:{server.server_port}/", "npm": None}
        monkeypatch.setitem(manifests(), "kokoro", manifests()["kokoro"].model_copy(update=local))
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield folder
        server.shutdown()


def after_an_evening(*, attended=True, **settings):
    said = []
    getting.after_play(Settings(**settings), said.extend, attended=attended)
    return [cue.id for cue in said]


def test_nothing_is_downloaded_for_a_program_or_a_table_that_chose_the_quick_voices(quick_models, hub):
    assert after_an_evening(attended=False) == after_an_evening(voices="quick") == []
    assert not list(quick_models.glob("*kokoro*"))


def test_a_download_that_fails_is_not_tried_each_evening_unless_it_was_asked_for(quick_models, hub, capsys):
    assert after_an_evening() == ["cast.fetching"]
    assert "answered 404" in capsys.readouterr().err
    assert after_an_evening() == []
    assert after_an_evening(voices="rich", attended=False) == ["cast.fetching"]


@pytest.mark.long
def test_they_are_downloaded_and_measured_after_the_first_evening_and_stay_removed(rich_models, hub):
    for file in manifests()["kokoro"].files:
        (hub / file.path).parent.mkdir(exist_ok=True)
        (rich_models / "kokoro" / file.name).rename(hub / file.path)
    store.remove("kokoro")
    assert after_an_evening() == ["cast.fetching"]
    measurement = machine.remembered()
    assert measurement.rendering > 0 < measurement.recognition
    store.remove("kokoro")
    (rich_models / ".kokoro.tried").unlink()
    assert after_an_evening() == []


def companion(*arguments):
    done = subprocess.run([COMPANION, *map(str, arguments)], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.long
def test_say_takes_the_flag_or_a_voices_name(rich_models, tmp_path, whisper):
    sounds = set()
    for at, flags in enumerate((["--voices", "quick"], ["--voices", "rich"], ["--voice", "bm_lewis"])):
        companion("say", "Open the door.", "--out", tmp_path / f"{at}.wav", *flags)
        assert "door" in dictated(whisper, read_audio(tmp_path / f"{at}.wav"))
        sounds.add(hashlib.sha256((tmp_path / f"{at}.wav").read_bytes()).digest())
    # A rich voice that had failed would have said so, and Piper's line would have come from the cache.
    assert len(sounds) == 3


@pytest.mark.long
def test_the_demo_records_a_game_with_the_rich_voices(rich_models, tmp_path, whisper):
    printed = companion("demo", "murderous-ghosts", "--voices", "rich", "--out", tmp_path / "demo.wav")
    assert "ending" in printed.splitlines()[-1]
    assert len(dictated(whisper, read_audio(tmp_path / "demo.wav")[: 60 * 16_000]).split()) > 80
