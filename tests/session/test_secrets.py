"""A secret move is its own seat's, and what is said to a seat reaches nobody else."""

import pytest

from companion.app import terminal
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
