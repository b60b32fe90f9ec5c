"""A game is found by its entry point, and the rest of the program does not know it by name."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import companion
from companion.app.catalogue import about_of, game_ids


@pytest.mark.parametrize("package", ["app", "session", "core"])
def test_the_program_names_no_game(package):
    names = [name for id in game_ids() for name in (id, id.replace("-", "_"), about_of(id).title)]
    pattern = re.compile("|".join(map(re.escape, names)), re.IGNORECASE)
    files = (Path(companion.__file__).parent / package).rglob("*.py")
    assert [file.name for file in files if pattern.search(file.read_text("utf-8"))] == []


def test_the_menu_keeps_the_order_that_the_games_ask_for():
    assert game_ids()[:4] == ["murderous-ghosts", "phasmagraph", "treachery-hill", "spooky-house"]


def test_help_shows_the_games_own_commands_and_loads_no_game():
    command = [sys.executable, "-X", "importtime", "-m", "companion", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "list the houses" in done.stdout
    assert not re.findall(r"companion\.games\.\w+\.(?!cli\b)\w+|pydantic|numpy", done.stderr)
