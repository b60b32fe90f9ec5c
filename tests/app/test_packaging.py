"""Installed as a stranger would install it, and run outside the checkout."""

import subprocess
import sys

import pytest
import soundfile

from benchmarks.virtual_table import ROOT
from companion.app.catalogue import game_ids
from tests.support.dialogue import companion


@pytest.mark.long
@pytest.mark.parametrize(("how", "games"), [("wheel", game_ids()), ("git", ["phasmagraph"])])
def test_an_installed_copy_runs_the_demo(tmp_path, how, games):
    package = f"git+{ROOT.as_uri()}"
    if how == "wheel":
        subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT], check=True)
        package = next(tmp_path.glob("*.whl"))
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    subprocess.run([tmp_path / "env/bin/pip", "install", "--quiet", package], check=True)
    installed = {"command": tmp_path / "env/bin/companion", "cwd": tmp_path}
    for game in games:
        done = companion("demo", game, "--out", "game.wav", **installed)
        assert done.returncode == 0, done.stderr
        assert done.stdout.count("\n> ") >= 6
        assert "ending '" in done.stdout.splitlines()[-1]
        assert soundfile.info(tmp_path / "game.wav").duration > 90
    assert [companion(*words, **installed).returncode for words in (["new", "mine"], ["check", "mine"])] == [0, 0]
