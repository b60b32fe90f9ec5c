"""A home folder that the real command truly cannot write to."""

import os
import shutil
from contextlib import contextmanager

import pytest

from benchmarks.virtual_table import COMPANION, saved_position
from tests.support.dialogue import Dialogue, companion, json_of

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows keeps rights in access lists, not in modes")


def unprivileged(*arguments, given=""):
    """Root ignores a file's rights, unless it gives up these capabilities."""
    if os.geteuid():
        return companion(*arguments, given=given)
    if not shutil.which("setpriv"):
        pytest.skip("as root, it needs setpriv")
    dropped = ("--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all")
    return companion(*dropped, COMPANION, *arguments, given=given, command="setpriv")


@contextmanager
def with_rights(home, rights):
    paths = [*home.iterdir(), home]
    for path in paths:
        path.chmod(rights)
    try:
        yield
    finally:
        for path in reversed(paths):
            path.chmod(0o700)


@pytest.mark.parametrize("rights", [0o500, 0], ids=["read-only", "closed"])
def test_with_no_saves_it_says_what_to_do(home, rights):
    home.mkdir()
    with with_rights(home, rights):
        done = unprivileged("play", "murderous-ghosts", "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert "writable or set COMPANION_HOME" in done.stderr


@pytest.mark.parametrize("killed", [False, True])
def test_saves_can_be_read_and_a_move_is_refused(home, monkeypatch, killed):
    table = Dialogue.begun(keeping=True)
    if killed:
        # Copied while it is open, the last moves are only in the log.
        home = shutil.copytree(home, home.with_name("left"))
        monkeypatch.setenv("COMPANION_HOME", str(home))
    table.user_data.saves.close()
    with with_rights(home, 0o500):
        opening, refused = json_of(unprivileged("resume", "--json", given="sorrow\n"))
    assert (opening["state"]["name"], refused["accepted"], refused["state"]) == ("Sam", False, opening["state"])
    assert "it is read-only" in refused["cues"][0]["text"]
    assert saved_position(home).state.words["name"] == "Sam"
