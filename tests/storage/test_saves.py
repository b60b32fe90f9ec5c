import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.app.library.story import story
from companion.app.user_data import UserData
from companion.session.messages import Said
from companion.storage.saves import FORMAT, Saves, StorageError
from companion.storage.settings import Settings
from tests.support.dialogue import Dialogue

FORMATS = Path(__file__).parent / "formats"


def stored_in(home, version):
    home.mkdir()
    shutil.copy(FORMATS / "settings.yaml", home / "settings.yaml")
    with closing(sqlite3.connect(home / "games.sqlite")) as database:
        database.executescript((FORMATS / f"{version}.sql").read_text())
    return UserData()


@pytest.mark.parametrize("version", range(2, FORMAT + 1))
def test_every_format_opens_whole(home, version):
    user_data = stored_in(home, version)
    session = user_data.resumed(user_data.find_save(None))
    view = session.play.game.view(session.play.now.state, None)
    assert view.items() >= {"name": "Ada", "entry": 30, "hand": ["4C", "7H"], "mc_cards": 2}.items()
    assert user_data.settings.now.last["murderous-ghosts"].players == ("Ada", "Tom")
    assert session.hear(Said("undo")).accepted
    assert "Your sister." in " ".join(cue.text for cue in session.hear(Said("turn to 46")).cues)


@pytest.mark.parametrize("game", ["phasmagraph", "treachery-hill", "spooky-house"])
def test_the_games_of_format_2_play_on_to_an_end(home, game):
    user_data, whim = stored_in(home, 2), random.Random(0)
    session = user_data.resumed(user_data.find_save(game))
    assert session.play.now.number >= 5
    while not session.ended:
        move, seat = whim.choice(session.moves())
        assert (session.hear(Said(move, seat)) if isinstance(move, str) else session.pass_time(move)).accepted
    assert "one small shoe" in story(user_data.saves, user_data.find_save("spooky-house", unfinished=False), Settings())


def test_a_move_that_cannot_be_saved_is_not_made():
    table = Dialogue.begun(keeping=True)
    before = table.state
    table.user_data.saves._db.execute("PRAGMA query_only = ON")
    assert (table.say("sorrow")["accepted"], table.state) == (False, before)
    assert "cannot save" in table.text


def test_a_newer_or_damaged_file_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "new")) as database:
        database.execute(f"PRAGMA user_version = {FORMAT + 1}")
    (tmp_path / "bad").write_bytes(b"not a database" * 100)
    for name, message in (("new", "newer release"), ("bad", "damaged")):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(StorageError, match=message):
            Saves(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before
