import pytest

from companion.app import terminal
from companion.session.play import Play
from tests.support.dialogue import Dialogue
from tests.support.vigil import SECRET, Vigil


@pytest.fixture
def vigil():
    return Dialogue(Vigil())


def test_a_secret_move_is_refused_without_its_seat(vigil):
    move = next(move for move in vigil.last["moves"] if "seat" in move)
    assert not vigil.say("tell it")["accepted"]
    assert not vigil.say(move | {"seat": ({"Mara", "Tom"} - {move["seat"]}).pop()})["accepted"]
    answer = vigil.play(move)
    assert [answer["seat"], *(cue["to"] for cue in answer["cues"])] == [move["seat"]] * 2


@pytest.mark.parametrize("said", ["flibbertigibbet", "what can I say", "where am I", "undo"])
def test_what_a_seat_asks_is_answered_to_that_seat(vigil, said):
    assert {cue["to"] for cue in vigil.say({"say": said, "seat": "tom"})["cues"]} == {"Tom"}


def test_repeat_and_the_terminal_keep_secrets(vigil):
    assert SECRET in vigil.text
    assert terminal.paragraphs(vigil.session.play.now.cues) == ["Three candles."]
    vigil.play("repeat")
    assert vigil.text == "Three candles."


def test_only_waiting_runs_the_timer_and_a_pause_freezes_it(vigil):
    vigil.play({"wait": 45}, "knock twice", "pause", {"wait": 500}, "resume")
    assert vigil.last["moves"][-1] == {"wait": 15}
    assert vigil.play({"wait": 75})["state"] == {"candles": 1}


def test_the_time_left_is_saved(vigil):
    play = vigil.session.play
    vigil.play({"wait": 20})
    assert Play(play.game, vigil.household.saves, play.save).seconds_left == 40


def test_undo_skips_what_the_timer_did(vigil):
    vigil.play("knock twice", {"wait": 60}, "undo")
    assert (vigil.state, vigil.session.play.now.number) == ({"candles": 3}, 0)
