"""Questions about the game itself: the hand, the odds, advice, and what is still open."""

import pytest

from tests.games.murderous_ghosts.scenes import NINETEEN, at_the_party
from tests.support.dialogue import Dialogue


def test_the_last_draw_is_explained(table):
    table.play("turn to 30", "nine of hearts", "was that good?")
    assert table.ids == ["status.last-draw.middling"]


def test_asking_about_the_ways_describes_both_and_takes_neither(table):
    moves = table.play("turn to 45")["moves"]
    assert table.play("Which one goes up?")["moves"] == moves
    assert sum(".toward." in id for id in table.ids) == 2


def test_the_cards_are_explained():
    assert "status.keeping" in at_the_party("sorrow", "pass", "six of clubs", "how do the cards work").ids


def test_an_unhurt_explorer_is_told_so_even_with_the_ghost_there():
    assert at_the_party("turn to 7", "am I hurt").ids[0] == "inquiry.state"


def test_the_pile_is_counted():
    assert "status.pile" in at_the_party("turn to 45", "how many cards should be in the MC's pile").ids


@pytest.mark.parametrize(
    ("at", "said", "line"),
    [(7, "did that count as my choice", "status.not-chosen"), (30, "can I just move on", "status.not-yet")],
)
def test_what_is_still_open_is_explained(at, said, line):
    assert at_the_party(f"turn to {at}", said).ids[0] == line


@pytest.mark.parametrize(("card", "advice"), [("six of clubs", "safe"), ("king of clubs", "keep")])
def test_advice_follows_the_odds(card, advice):
    table = Dialogue.begun("betrayal", "pass", card, "turn to 30", "what would you do")
    assert table.ids[0] == f"status.advice.{advice}"


def test_the_state_of_things_can_be_asked():
    table = Dialogue.begun("betrayal", "pass", "king of clubs", "turn to 42", "seven of clubs")
    table.play("am I hurt")
    assert table.ids[0] == "inquiry.state"
    table.play("a hurt leg", "turn to 34", "am I hurt")
    assert table.ids[0] == "status.mark.hurt-leg"
    table.play("what is this draw for")
    assert "A bust is death" in table.text
    table.play("should I draw")
    assert table.ids[0] == "status.advice.throw"


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("what are my odds", "status.odds"),
        ("What if I get a king?", "status.what-if.bust"),
        ("what would an ace do?", "status.what-if.best"),
        ("what happened to my ace?", "status.emptied"),
    ],
)
def test_a_question_about_the_cards_is_answered_from_the_hand(said, line):
    assert Dialogue.begun(*NINETEEN, "turn to 30", said, seed=3).ids[0] == line
