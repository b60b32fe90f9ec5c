"""What the table is told while a model downloads, and when one is damaged."""

import hashlib
import queue
import shutil
import threading
from collections import deque
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

from companion.app import engines
from companion.app.cli import doctor
from companion.app.cli.startup import loading_interpreter
from companion.app.table.voice import Voice
from companion.app.user_data import UserData
from companion.core.errors import CompanionError
from companion.language.language import Language
from companion.language.model.network import Network
from companion.speech import room
from companion.speech.models import store
from companion.speech.models.manifest import File
from companion.speech.sound import RATE
from companion.speech.speaking.narrator import Narrator
from companion.storage.settings import Settings
from tests.support.dialogue import Dialogue


@pytest.fixture
def voice(monkeypatch):
    """With silent devices. `said` is what reached the narrator, and `reports` what reached the table."""

    def device(*_):
        idle = dict.fromkeys(("start", "close"), lambda: None)
        return SimpleNamespace(lost=False, rate=RATE, played=deque(), read=lambda: np.zeros(0, np.float32), **idle)

    said, reports = [], queue.Queue()
    monkeypatch.setattr(room, "Loudspeaker", device)
    monkeypatch.setattr(room, "Microphone", device)
    monkeypatch.setattr(Narrator, "say", lambda _, cues, *__, **___: said.extend(cue.text for cue in cues))
    monkeypatch.setattr(engines, "missing", lambda kinds: [])
    monkeypatch.setattr("sys.setswitchinterval", lambda _: None)
    with closing(Voice(Settings(), reports.put)) as voice:
        voice.said, voice.reports = said, reports
        yield voice


@pytest.fixture
def halved(tmp_path, monkeypatch):
    """Leaves one real model installed, with its largest file cut short."""

    def halve(name):
        model = store.find(name)
        folder = tmp_path / "models" / model.id
        shutil.copytree(model.folder, folder, copy_function=lambda real, copy: tmp_path.joinpath(copy).symlink_to(real))
        largest = max(folder.glob("*.onnx"), key=lambda file: file.stat().st_size)
        with largest.open("rb") as file:
            start = file.read(1 << 20)
        largest.unlink()
        largest.write_bytes(start)
        monkeypatch.setenv("COMPANION_MODELS", str(folder.parent))

    return halve


@pytest.fixture
def large(server):
    body = server.files["/w.bin"] = bytes(4_000_000)
    server.offer("large", File(path="w.bin", size=len(body), sha256=hashlib.sha256(body).hexdigest()))
    return server


def test_a_download_is_announced_and_then_each_quarter(large, voice):
    voice.fetch(["large"])
    assert "download" in voice.said[0]
    assert voice.said[1:] == ["25 per cent.", "50 per cent.", "75 per cent."]


def test_a_download_that_keeps_breaking_claims_only_what_arrived(large, voice):
    large.most = 7 << 16
    voice.prepare(Settings(recognizer="large"))
    assert voice.said[1] == "25 per cent."
    assert "again when you are online" in voice.said[2]
    assert "go on by typing" in voice.said[3]
    large.most = None
    voice.prepare(Settings(recognizer="large"))
    assert (voice.said[-1], voice.listening) == ("75 per cent.", True)


def test_a_damaged_recogniser_is_reported_before_anybody_speaks(halved, voice):
    halved("whisper")
    voice.prepare(Settings())
    voice._start_listening()
    trouble = voice.reports.get(timeout=60)
    assert trouble.line == "deaf"
    assert "is damaged; run 'companion models remove whisper" in trouble.problem


def test_a_damaged_voice_says_so_once(halved, voice):
    halved("piper-john")
    for text in ("One.", "Two."):
        assert voice.renderer.cast.render(text, "mc", keep=False).any()
    (said,) = voice.said
    assert "piper-john is damaged" in said


def explained(language, voice):
    with loading_interpreter(language, voice.explain):
        pass
    (said,) = voice.said
    return said


def assert_the_game_goes_on(language):
    table = Dialogue.begun(language=language)
    table.say("my aunt keeps bees in the valley")
    assert table.say("sorrow")["accepted"]


def test_a_damaged_base_says_so_and_the_game_goes_on(halved, voice, capsys):
    halved("minilm")
    language = UserData(keeping=False).language
    assert "minilm is damaged" in explained(language, voice)
    assert_the_game_goes_on(language)
    assert capsys.readouterr().err.count("minilm is damaged") == 1
    with pytest.raises(CompanionError, match="minilm is damaged"):
        doctor.interpreter_health()


def test_a_missing_base_says_so_and_the_game_goes_on(tmp_path, monkeypatch, voice, capsys):
    monkeypatch.setenv("COMPANION_MODELS", str(tmp_path))
    language = UserData(keeping=False).language
    assert "minilm is not installed" in explained(language, voice)
    assert_the_game_goes_on(language)
    assert capsys.readouterr().err.count("minilm is not installed") == 1
    with pytest.raises(CompanionError, match="minilm is not installed"):
        doctor.interpreter_health()


@pytest.mark.parametrize("content", [None, b"PK\x03\x04 cut short"], ids=["missing", "damaged"])
def test_lost_weights_say_so_and_the_game_goes_on(tmp_path, monkeypatch, voice, capsys, content):
    weights = tmp_path / "interpreter.npz"
    if content:
        weights.write_bytes(content)
    monkeypatch.setattr("companion.app.user_data.Network", partial(Network, trained=weights))
    language = UserData(keeping=False).language
    assert "interpreter.npz, is missing or damaged" in explained(language, voice)
    assert_the_game_goes_on(language)
    assert capsys.readouterr().err.count("missing or damaged") == 1
    with pytest.raises(CompanionError, match="missing or damaged"):
        doctor.interpreter_health()


def test_the_table_does_not_wait_for_the_models_to_load():
    loaded = threading.Event()

    class Slow(Language):
        @property
        def problem(self):
            assert loaded.wait(30)

    with loading_interpreter(Slow(), None):
        assert_the_game_goes_on(Language())
        loaded.set()
