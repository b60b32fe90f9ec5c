"""Installed as a stranger would install it, and run outside the checkout."""

import subprocess
import sys

import pytest
import soundfile

from benchmarks.virtual_table import ROOT
from tests.support.dialogue import companion


@pytest.mark.long
@pytest.mark.parametrize("how", ["wheel", "git"])
def test_an_installed_copy_runs_the_demo(tmp_path, how):
    package = f"git+{ROOT.as_uri()}"
    if how == "wheel":
        subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT], check=True)
        package = next(tmp_path.glob("*.whl"))
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    subprocess.run([tmp_path / "env/bin/pip", "install", "--quiet", package], check=True)
    done = companion("demo", "--out", "game.wav", command=tmp_path / "env/bin/companion", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("\n> ") >= 8
    assert "ending '" in done.stdout.splitlines()[-1]
    assert soundfile.info(tmp_path / "game.wav").duration > 120
