"""A pause holds the game, and carrying on picks up where the voice stopped."""

from companion.core.cues import Cue


def test_a_pause_holds_the_game(table):
    moves = table.moves
    table.play("pause")
    assert (table.moves, table.say("sorrow")["accepted"]) == (["resume"], False)
    table.play("resume")
    assert table.moves == moves


def test_carry_on_says_what_was_cut_off(table):
    table.session.table.last.cut_off = (Cue("rest", "And the rest."),)
    table.play("stop", "carry on")
    assert table.text == "And the rest."
