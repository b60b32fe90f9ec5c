"""Undo and "no, I said" take back a move, and say what went."""

import pytest

from tests.support.dialogue import Dialogue, templates_only


def test_nothing_to_undo():
    assert not Dialogue().say("undo")["accepted"]


def test_undo_says_what_it_took_back():
    table = Dialogue.begun("turn to 30", "nine of clubs", "undo")
    assert table.text.startswith("I have taken back, nine of clubs.")


@pytest.mark.parametrize(
    ("said", "back"),
    [
        ("Well, I was hoping for a queen, but it is the ten of spades", "Well, I was hoping for a queen"),
        ("Man, it hurts to wait for a card like the ten of spades", "Man, it hurts to wait"),
        ("Here we go then. I have drawn the ten of spades", "Here we go then"),
    ],
)
def test_a_long_move_that_is_undone_is_said_back_to_a_natural_break(said, back):
    table = Dialogue.begun("turn to 30")
    table.session.play.move(table.session.focus.match("ten of spades").move, said)
    table.session.refocus()
    table.play("undo")
    assert f"what began, {back}." in table.text


@pytest.mark.parametrize("said", ["undo twice", "go back two steps", "take back the last 2 moves"])
def test_several_moves_are_taken_back_at_once(game, said):
    offered = game.moves
    game.play("madness", "my aunt", said)
    assert game.moves == offered
    assert "two moves" in game.text


def test_it_says_how_many_it_could_take_back(game):
    game.play("madness", "undo nine times")
    assert "two moves" in game.text


def test_no_i_said_replaces_the_last_move_and_only_if_it_can():
    table = Dialogue.begun("turn to 30", "nine of clubs", language=templates_only())
    assert not table.say("no, I said turn to 99")["accepted"]
    assert table.say("no I said gibberish")["state"]["hand"] == ["9C"]
    assert table.play("no, I said ten of clubs")["state"]["hand"] == ["10C"]
    assert table.play("undo")["state"]["hand"] == []
