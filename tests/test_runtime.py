import os
import runpy
import shutil
import subprocess
import sys

import pytest

from companion import places, runtime
from companion.core.errors import CompanionError
from companion.language.model.embedding import Embedder
from companion.speech.models import store
from companion.speech.recognisers.recogniser import open_recogniser
from companion.speech.recognisers.whisper import convert


@pytest.mark.parametrize("first", ["companion.speech.speaking.piper", "companion.language.model.embedding"])
def test_onnxruntime_starts_no_telemetry(tmp_path, first):
    """It writes an identifier at once, and reports only later. It does neither if it sees signs of CI."""
    code = f"import sys, {first}, companion.runtime; companion.runtime.open_session(sys.argv[1])"
    model = places.models() / "minilm" / "model_quantized.onnx"
    bare = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    subprocess.run([sys.executable, "-c", code, model], env=bare | {"HOME": str(tmp_path)}, check=True)
    assert list(tmp_path.rglob("*")) == []


def test_on_windows_the_environments_own_cpp_runtime_is_found(monkeypatch):
    searched = []
    monkeypatch.setattr(os, "add_dll_directory", searched.append, raising=False)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        runpy.run_path(runtime.__file__)
    assert searched == [sys.prefix]


def test_no_model_is_called_damaged_because_onnxruntime_will_not_load(tmp_path, monkeypatch):
    whisper, minilm = store.find("whisper"), store.find("minilm")
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    shutil.copy(minilm.folder / "tokenizer.json", tmp_path)
    assert "onnxruntime will not load" in Embedder(tmp_path).problem
    with pytest.raises(CompanionError, match="onnxruntime will not load"):
        open_recogniser(whisper)
    monkeypatch.setenv("COMPANION_MODELS", str(tmp_path / "models"))
    monkeypatch.setattr(convert, "convert", lambda source, target: None)
    (tmp_path / "model.safetensors").touch()
    with pytest.raises(CompanionError, match="onnxruntime will not load"):
        store.add("mine", tmp_path)
