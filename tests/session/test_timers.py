"""A timer runs only while the table waits, is saved, and is passed over by undo."""

import pytest

from companion.session.play import Play
from tests.support.dialogue import Dialogue
from tests.support.vigil import Vigil


@pytest.fixture
def vigil():
    return Dialogue(Vigil())


def test_only_waiting_runs_the_timer_and_a_pause_freezes_it(vigil):
    vigil.play({"wait": 45}, "knock twice", "pause", {"wait": 500}, "resume")
    assert vigil.last["moves"][-1] == {"wait": 15}
    assert vigil.play({"wait": 75})["state"] == {"candles": 1}


def test_the_time_left_is_saved(vigil):
    play = vigil.session.play
    vigil.play({"wait": 20})
    assert Play(play.game, vigil.user_data.saves, play.save).seconds_left == 40


def test_undo_skips_what_the_timer_did(vigil):
    vigil.play("knock twice", {"wait": 60}, "undo")
    assert (vigil.state, vigil.session.play.now.number) == ({"candles": 3}, 0)
