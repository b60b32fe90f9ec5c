"""Earning clues, and trying to lay the ghost to rest."""

import pytest

from tests.games.murderous_ghosts.scenes import BOOK, ONE_CLUE, TWO_CLUES, at_the_party, scene
from tests.support.dialogue import Dialogue


def test_help_that_comes_too_soon_is_told_what_it_lacks():
    table = at_the_party(*ONE_CLUE, "shout surprise")
    assert "status.too-soon" in table.ids
    assert table.moves == ["leave", "stay and study"]


def test_a_remedy_that_is_named_goes_straight_to_the_draw_and_may_be_tried_again():
    table = at_the_party(*TWO_CLUES, "read him his letter")
    assert "status.stakes.41" in table.ids
    table.play("throw the hand away", "eight of diamonds", "obey", "fear", "ten of hearts", "read him the letter")
    assert table.play("what would you do")["cues"][0]["id"] == "status.advice.remedy"
    assert table.play("two of spades")["ended"] == "at-rest"


def test_a_clue_is_announced():
    assert "rule.clue.1" in at_the_party(*ONE_CLUE).ids


def test_a_remedy_that_is_tried_too_soon_is_not_named():
    table = Dialogue.begun(*ONE_CLUE, "correct his English", seed=9)
    assert "English" not in table.text


def test_a_remedy_that_cannot_win_is_warned_of():
    table = Dialogue.begun("turn to 30", "ten of clubs", "turn to 38", "ten of hearts", "turn to 41", seed=3)
    table.play("read him his letter")
    assert {"rule.no-best", "rule.doomed"} <= set(table.ids)


@pytest.mark.parametrize("haunting", BOOK.hauntings)
def test_only_the_right_remedy_lays_it_to_rest(haunting):
    for remedy in BOOK.hauntings[haunting].remedies.values():
        table = scene(haunting, "canteen", "turn to 12", "nine of clubs", "turn to 41", remedy.label, "five of clubs")
        assert table.last["ended"] == ("at-rest" if remedy.right else None)
