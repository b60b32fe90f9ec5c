"""What users stored with a release opens whole, and plays on."""

import random
import sqlite3
import sys
from contextlib import closing

import pytest

from companion.app import cli
from companion.app.library.story import story
from companion.app.user_data import UserData
from tests.support.dialogue import Dialogue
from tests.support.released import released_home


@pytest.mark.parametrize("copies", [True, False], ids=["its-own-rulebooks", "ours"])
def test_every_game_stands_where_it_was_left_and_exports_as_it_did(home, copies):
    left = released_home(home, copies=copies)
    user_data = UserData()
    assert {save.name for save in user_data.saves.games()} == left["games"].keys()
    for save in user_data.saves.games():
        table, was = Dialogue.resumed(save.name), left["games"][save.name]
        assert ({key: table.state[key] for key in was["state"]}, table.last["ended"]) == (was["state"], was["ended"])
        # The release's X card had taken this question out of every game.
        export = story(user_data.saves, save, user_data.settings.now)
        lines = [line for line in export.splitlines() if "What is your name?" not in line]
        assert " ".join(lines).split() == left["exports"][save.name].split()
    assert (user_data.settings.now.speed, user_data.settings.now.ruled_out) == (0.87, ("vermin",))


@pytest.mark.parametrize(
    ("copies", "moves"), [(True, 12), *(pytest.param(copies, 5000, marks=pytest.mark.long) for copies in (True, False))]
)
def test_every_game_plays_on(home, copies, moves):
    whim = random.Random(0)
    for name, was in released_home(home, copies=copies)["games"].items():
        table = Dialogue.resumed(name)
        for _ in range(moves):
            if not table.last["ended"]:
                table.play(whim.choice(table.last["moves"]))
        assert table.last["ended"] or (moves < 5000 and table.state != was["state"]), name


def test_undo_reaches_back_through_what_the_release_saved(home):
    released_home(home)
    table = Dialogue.resumed("spooky-house-8")
    assert table.state["entry"].endswith("roses by the gate. By morning they had turned to face the house.")
    assert table.play("undo")["state"]["entry"].endswith("roses by the gate.")
    assert "roses" not in table.play("undo", "undo")["state"]["entry"]


def test_a_question_that_the_release_silenced_is_asked_again(home):
    released_home(home)
    for table in (Dialogue(keeping=True), Dialogue.resumed("murderous-ghosts-11")):
        assert "What is your name?" in table.text
        assert "Where the river bends" not in table.text
        table.play("repeat")
        assert "What is your name?" in table.text


def test_a_first_entry_that_the_release_struck_still_has_its_ways_on(home):
    released_home(home)
    table = Dialogue("salt-stair", keeping=True)
    assert "every step is wet" not in table.text
    assert all(words in table.text.lower() for words in ("struck", "go down", "call out"))


def test_the_copied_rulebooks_and_the_book_pass_their_check(home):
    released_home(home)
    assert [cli.main(["check", str(folder)]) for folder in sorted((home / "rulebooks").iterdir())] == [0] * 5


def test_the_upgraded_file_is_smaller_and_private(home):
    released_home(home)
    file = home / "games.sqlite"
    size = file.stat().st_size
    UserData().saves.close()
    assert file.stat().st_size < size
    assert file.stat().st_mode & 0o077 == 0 or sys.platform == "win32"


def test_a_damaged_file_of_the_release_is_rescued(home):
    left = released_home(home)
    with (home / "games.sqlite").open("r+b") as file:
        file.write(bytes(100))
    assert len(UserData().saves.games()) == len(left["games"])
    assert Dialogue.resumed("spooky-house-8").state["entry"] == left["games"]["spooky-house-8"]["state"]["entry"]
    with closing(sqlite3.connect(home / "games.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM strikes").fetchone() == (2,)
