"""Where a dependency differs from system to system. Windows is only a stand-in here."""

import ctypes
import importlib
import io
import mimetypes
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from piper.phonemize_espeak import ESPEAK_DATA_DIR
from starlette.responses import FileResponse

from companion.app import terminal
from companion.app.page.routes import Routes
from companion.app.table import keyboard
from companion.core.errors import CompanionError
from companion.speech.audio import write_audio
from companion.speech.models.store import Model
from companion.speech.native_paths import native
from companion.speech.recognisers.recogniser import open_recogniser
from companion.speech.speaking import pyttsx3_worker
from companion.speech.speaking.system_voice import SystemVoice

needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="it needs espeak-ng for the system's voice")


@pytest.fixture
def kernel(monkeypatch):
    kernel = SimpleNamespace()
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    return kernel


def test_on_windows_a_path_with_an_accent_is_shortened(kernel):
    def shorten(path, out, size):
        out.value = path.replace("Zoë", "ZO~1")
        return len(out.value)

    kernel.GetShortPathNameW = shorten
    assert native(Path("Zoë/vosk")) == Path("ZO~1/vosk")
    kernel.GetShortPathNameW = lambda *_: 0
    assert native(Path("Zoë/vosk")) == Path("Zoë/vosk")


@pytest.mark.parametrize("modern", [True, False])
def test_on_windows_a_secret_is_shown_only_if_the_console_can_wipe_it(kernel, capsys, modern):
    kernel.GetStdHandle = kernel.GetConsoleMode = lambda *_: 1
    kernel.SetConsoleMode = lambda console, mode: modern and mode == 4
    assert terminal.Screen().keeps_secrets == modern


def test_a_script_is_served_as_one_whatever_the_registry_says():
    mimetypes.add_type("text/plain", ".js")
    Routes(print, None)
    assert FileResponse("page.js").media_type == "text/javascript"


@pytest.mark.parametrize(("driver", "waits"), [("sapi5", 0), ("nsss", 0), ("espeak", 1)])
def test_only_espeak_is_waited_for(monkeypatch, driver, waits):
    waited = []
    idle = dict.fromkeys(("connect", "setProperty", "save_to_file", "runAndWait"), lambda *_: None)
    monkeypatch.setattr("pyttsx3.init", lambda: SimpleNamespace(driver_name=driver, **idle))
    monkeypatch.setattr(pyttsx3_worker, "threading", SimpleNamespace(Event=lambda: SimpleNamespace(wait=waited.append)))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"Hello.")))
    pyttsx3_worker.main("165", "out.wav")
    assert len(waited) == waits


@needs_espeak
def test_one_unspeakable_line_does_not_cost_the_only_voice():
    voice = SystemVoice()
    voice.engines = {"working": voice.engines["espeak-ng"], "absent": ["no-such-synthesiser"]}
    with pytest.raises(CompanionError):
        voice.render("", 1.0)
    assert voice.render("Hello.", 1.0).any()


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="it needs a pseudo-terminal")
def test_the_keyboard_is_let_go_afterwards(monkeypatch):
    keys, tty = os.openpty()
    before, pressed = set(threading.enumerate()), threading.Event()
    with os.fdopen(keys, "wb", 0) as typist, os.fdopen(tty) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        with keyboard.reading(lambda _: pressed.set()):
            (reader,) = set(threading.enumerate()) - before
            typist.write(b"a")
            assert pressed.wait(30)
        reader.join(30)
        assert not reader.is_alive()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
def test_a_recording_on_a_full_disk():
    with pytest.raises(CompanionError, match="No space left"):
        write_audio(Path("/dev/full"), np.zeros(100_000, np.float32), 16_000)


def test_a_vosk_whose_library_will_not_load_is_not_called_damaged(tmp_path, monkeypatch):
    (tmp_path / "vosk.py").write_text("raise OSError('libatomic.so.1 is missing')")
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("vosk", "companion.speech.recognisers.vosk"):
        monkeypatch.delitem(sys.modules, name, raising=False)
    importlib.invalidate_caches()
    with pytest.raises(CompanionError, match=r"cannot run on this machine \(libatomic"):
        open_recogniser(Model("vosk", "vosk", tmp_path))


@needs_espeak
@pytest.mark.parametrize("fault", ["missing", "emptied"])
def test_the_systems_voice_takes_over_when_espeak_cannot_read_its_data(tmp_path, fault):
    """In a process of its own, since espeak starts only once in each, and would end it."""
    data = tmp_path / "espeak-ng-data"
    if fault == "emptied":
        shutil.copytree(ESPEAK_DATA_DIR, data, ignore=shutil.ignore_patterns("??_dict", "???_dict"))
        (data / "phondata").write_bytes(b"")
    code = (
        "import pathlib, sys; from companion.speech.speaking import cast, espeak; "
        "espeak.ESPEAK_DATA_DIR = pathlib.Path(sys.argv[1]); sys.exit(not cast.Cast().render('Hello.', 'mc').any())"
    )
    done = subprocess.run([sys.executable, "-c", code, data], capture_output=True, check=True)
    assert b"espeak cannot read its data" in done.stderr
    assert b"the system's takes over" in done.stderr
