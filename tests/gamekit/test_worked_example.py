"""The game in docs/adding-a-game.md, taken from that page, installed as it says, and played."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from companion import games
from companion.app.catalogue import game_ids, open_game
from companion.app.cli import main
from companion.app.plugins import game_clis
from tests import test_conformance
from tests.support.dialogue import Dialogue, templates_only

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
FILES = dict(re.findall(r"^`([\w/.]+)`\n\n```\w+\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The page's files, and what installing its entry point leaves behind."""
    folder = tmp_path_factory.mktemp("example")
    points = tomllib.loads(PAGE.split("```toml")[1].split("```")[0])["project"]["entry-points"]["companion.games"]
    installed = {
        "site/wake-1.dist-info/METADATA": "Name: wake\nVersion: 1\n",
        "site/wake-1.dist-info/entry_points.txt": f"[companion.games]\nwake = {points['wake']}\n",
    }
    for name, text in (FILES | installed).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.fixture(autouse=True)
def installed(checkout, monkeypatch):
    monkeypatch.setenv("COMPANION_HOME", str(checkout))
    monkeypatch.syspath_prepend(checkout / "site")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(checkout / "companion" / "games")])
    game_clis.cache_clear()
    yield
    game_clis.cache_clear()


def wake(**setup):
    table = Dialogue("wake", players=("Mara", "Tom", "Anna"), private=True, **setup)
    return table, table.session.play.now.state.poisoner


def test_it_is_listed_and_its_rulebook_has_no_fault(capsys):
    assert "wake" in game_ids()
    assert main(["check", "wake"]) == 0
    assert capsys.readouterr().out == "No faults found.\n"


def test_its_code_passes_the_lint(checkout):
    ruff = [sys.executable, "-m", "ruff", "check", "--no-cache", "--config", ROOT / "pyproject.toml", "companion"]
    done = subprocess.run(ruff, cwd=checkout, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_a_red_card_clears_an_innocent_and_the_right_accusation_wins():
    table, poisoner = wake(language=templates_only())
    assert [cue["to"] for cue in table.last["cues"] if cue["id"] == "role.poisoner"] == [poisoner]
    (cleared,) = table.play("the queen of hearts")["state"]["cleared"]
    assert not table.say(f"we accuse {cleared}")["accepted"]
    assert table.play(f"we accuse {poisoner}")["ended"] == "caught"


def test_only_the_poisoner_can_pinch_a_candle_and_the_dark_ends_it():
    table, poisoner = wake(language=templates_only())
    assert not table.say("pinch out a candle")["accepted"]
    table.play({"say": "pinch out a candle", "seat": poisoner}, "two of spades")
    assert table.play("ace of clubs")["ended"] == "escaped"


def test_it_understands_other_words_with_no_training():
    table, _ = wake(cards="virtual")
    table.play("go on, flip over another card")
    assert "card" in table.ids


class TestItConforms(test_conformance.TestEveryGame):
    @pytest.fixture(params=("real", "virtual"))
    def way(self, request):
        return open_game("wake"), "mourners", request.param, None
