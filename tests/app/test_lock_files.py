"""The lock files install under every pip, and a set-up that fails says why."""

import importlib.util
import os
import re
import subprocess
import sys
import threading
import tomllib
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from benchmarks.virtual_table import ROOT

LOCKS = ("requirements.lock", "requirements-dev.lock")
BUNDLED_PIPS = "22.3 22.3.1 23.0.1 23.1.2 23.2.1 24.0 24.2 24.3.1 25.0.1 25.1.1 25.2 25.3 26.0.1".split()  # noqa: SIM905
PLAIN_WORDS = {"os_name", "sys_platform", "platform_machine", "platform_system", "implementation_name"}


def locked(lock):
    return [Requirement(line) for line in (ROOT / lock).read_text("utf-8").splitlines()]


@pytest.mark.parametrize("lock", LOCKS)
def test_no_marker_reads_what_may_not_be_a_version(lock):
    """Some pips parse both sides of a comparison as versions, and a kernel's release is seldom one."""
    variables = {
        variable for pin in locked(lock) for variable in re.findall(r"\w+_\w+", re.sub(r'".*?"', "", str(pin.marker)))
    }
    assert "sys_platform" in variables
    assert variables <= PLAIN_WORDS | {"platform_python_implementation", "python_full_version"}


def test_the_locks_hold_every_dependency_at_the_same_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"], project["dependencies"] + project["optional-dependencies"]["dev"]
    pins = [{(pin.name, next(iter(pin.specifier)).version) for pin in locked(lock)} for lock in LOCKS]
    assert pins[0] <= pins[1]
    for lines, held in zip(wanted, pins, strict=True):
        for need in map(Requirement, lines):
            assert any(name == canonicalize_name(need.name) and version in need.specifier for name, version in held)


@pytest.mark.long
@pytest.mark.parametrize("version", BUNDLED_PIPS)
def test_each_pip_that_python_brings_accepts_the_locks(tmp_path, version):
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--target", tmp_path, f"pip=={version}"], check=True)
    on_ubuntu = (
        "import platform, runpy, pip; platform.release = lambda: '6.8.0-45-generic'; "
        f"assert pip.__version__ == '{version}'; runpy.run_module('pip', run_name='__main__')"
    )
    for lock in LOCKS:
        command = [sys.executable, "-c", on_ubuntu, "install", "-q", "--dry-run", "-r", ROOT / lock]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, check=True)


@pytest.fixture
def prepare(monkeypatch):
    spec = importlib.util.spec_from_file_location("prepare", ROOT / "script" / "prepare.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    monkeypatch.setattr(module, "PYTHON", sys.executable)
    return module


@pytest.fixture
def index(monkeypatch):
    """The only package index that pip knows of. It has nothing, or hangs up."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if server.answers:
                self.send_error(404)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        for name in [name for name in os.environ if name.startswith("PIP_")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("PIP_RETRIES", "1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(("answers", "cause"), [(True, "has no absent==1 for Python 3"), (False, "the connection")])
def test_pip_fails_and_the_real_cause_is_given(prepare, index, answers, cause):
    index.answers = answers
    with pytest.raises(SystemExit, match=cause):
        prepare.pip("absent==1")


RETRY = "WARNING: Retrying (Retry(total=4)) after connection broken by '{}': /simple/numpy/\n"
NOTHING = "ERROR: Could not find a version that satisfies the requirement numpy (from versions: none)\n"
OS_ERROR = "ERROR: Could not install packages due to an OSError: "


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (OS_ERROR + "[Errno 28] No space left on device", "the disk is full"),
        (OS_ERROR + "[Errno 13] Permission denied: '.venv'", "may not write here"),
        (OS_ERROR + "[WinError 32] Der Prozess kann nicht auf die Datei zugreifen", "another program"),
        (OS_ERROR + "[Errno 2]\nHINT: this system does not have Windows Long Path support enabled.", "too long"),
        ("The virtual environment was not created successfully because ensurepip is not\navailable.", "python3-venv"),
        (RETRY.format("SSLError(SSLCertVerificationError(1))") + NOTHING, "check the date"),
        (RETRY.format("ProxyError('Cannot connect to proxy.', NewConnectionError())") + NOTHING, "HTTPS_PROXY"),
        (RETRY.format("ReadTimeoutError()") + "ERROR: ResolutionImpossible", "ResolutionImpossible"),
        ("ERROR: Exception:\nTraceback:\n  a line\nversion.InvalidVersion: '6.8.0-45-generic'", "6.8.0-45-generic"),
        ("Traceback:\nImportError: DLL load failed while importing onnxruntime", "DLL load failed"),
        ("", "printed nothing"),
    ],
)
def test_the_connection_is_blamed_for_nothing_else(prepare, output, cause):
    assert cause in prepare.cause(output)
    assert "check the connection" not in prepare.cause(output)
