"""Neither a secret nor anything struck stays in a real terminal's scrollback, in any output mode."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from benchmarks.virtual_table import COMPANION

pytestmark = pytest.mark.skipif(not shutil.which("tmux"), reason="it needs tmux, as a terminal with a scrollback")

SEANCE = ("phasmagraph", "--mode", "companion-medium", "--players", "Mara,Tom", "--cards", "virtual", "--seed", "1")
OUTPUTS = ["reader", *(pytest.param(output, marks=pytest.mark.long) for output in ("both", "voice"))]


class Terminal:
    def __init__(self, socket):
        self._socket = socket

    def tmux(self, *arguments):
        command = ["tmux", "-f", os.devnull, "-S", self._socket, *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    @property
    def everything(self):
        return " ".join(self.tmux("capture-pane", "-p", "-J", "-S", "-").split())

    def shows(self, text, after=None):
        if after is not None:
            self.tmux("send-keys", "-l", f"{after}\r")
        deadline = time.monotonic() + 90
        while text not in self.everything:
            assert time.monotonic() < deadline, self.everything
            time.sleep(0.05)
        return self.everything

    def after_the_secret(self):
        """Press Enter, and wait for the ordinary screen. Its text cannot tell, as the scrollback is always captured."""
        self.tmux("send-keys", "-l", "\r")
        deadline = time.monotonic() + 90
        while self.tmux("display-message", "-p", "#{alternate_on}").strip() != "0":
            assert time.monotonic() < deadline, self.everything
            time.sleep(0.05)
        return self.shows("anybody there")


@contextmanager
def playing(tmp_path_factory, *arguments):
    terminal = Terminal(tmp_path_factory.mktemp("t") / "s")
    terminal.tmux("new-session", "-d", "-x", "60", "-y", "10", "env", COMPANION, "play", *arguments, "--typed")
    try:
        yield terminal
    finally:
        terminal.tmux("kill-server")


@pytest.mark.parametrize("output", OUTPUTS)
def test_a_hand_is_shown_and_then_is_nowhere(tmp_path_factory, output):
    with playing(tmp_path_factory, *SEANCE, "--output", output) as terminal:
        terminal.shows("anybody there")
        hand = terminal.shows("Your hand", after="Mara, in private").partition("Your hand")[2][:30]
        assert hand not in terminal.after_the_secret()


@pytest.mark.parametrize("output", OUTPUTS)
def test_what_is_struck_leaves_the_scrollback(tmp_path_factory, output):
    with playing(tmp_path_factory, "spooky-house", "--seed", "1", "--cards", "virtual", "--output", output) as terminal:
        terminal.shows("?")
        for line in ("make it all up", "no", "draw", "The dog died under the stairs."):
            terminal.shows(line, after=line)
        assert "dog died" not in terminal.shows("That is gone", after="X card")


def test_a_secret_is_never_written_to_a_file(tmp_path):
    with (tmp_path / "log").open("w") as log:
        subprocess.run([COMPANION, "play", *SEANCE, "--typed"], input=b"Mara, in private\n", stdout=log, check=True)
    text = (tmp_path / "log").read_text("utf-8")
    assert ("cannot be wiped" in text, "Your hand" in text) == (True, False)
