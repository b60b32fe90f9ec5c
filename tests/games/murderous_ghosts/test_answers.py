"""The explorer's name and answers: what is kept, what is said back, and what is a pass."""

import pytest

from tests.games.murderous_ghosts.scenes import at_the_party, scene
from tests.support.dialogue import Dialogue


def test_a_way_to_survive_is_not_taken_as_a_confidence():
    table = at_the_party(
        "turn to 40", "ten of clubs", "I wriggle out of my jacket and grab the edge of the floor with both hands"
    )
    assert table.ids[0] == "heard.words"


def test_a_shuffled_deck_is_no_name_and_a_player_may_lend_their_own():
    table = Dialogue(players=["Priya", "Tom"])
    assert table.say("okay, it's shuffled")["state"]["name"] is None
    assert table.play("use my name")["state"]["name"] == "Priya"
    assert "hint.sharing" in table.ids


@pytest.mark.parametrize("said", ["I'd rather not answer that", "can we skip this one", "that's private"])
def test_declining_is_a_pass(table, said):
    assert table.play("betrayal", said)["understood"] == {"intent": "pass"}


@pytest.mark.parametrize("said", ["hmm, let me think", "what do you mean?"])
def test_hesitating_is_no_answer(table, said):
    table.play("betrayal", said)
    assert "pass" in table.moves


def test_an_answer_given_in_private_is_never_said_aloud():
    table = Dialogue.begun("betrayal", {"say": "Tom", "seat": "Ann"}, players=["Ann", "Bob"])
    said = table.text
    table.play("turn to 46")
    assert "Tom" not in said + table.text


def test_a_personal_answer_comes_back_in_good_grammar(table):
    table.play("betrayal", "my sister and me", "turn to 46")
    assert "Your sister and you." in table.text


def test_what_the_explorer_says_is_kept_word_for_word_and_the_ghost_is_a_person():
    table = scene("short-weight", "canteen", "turn to 16", "her eyes", "two of clubs", "I won't hurt you")
    assert "You say, I won't hurt you." in table.text
    table.play("turn to 14")
    assert "show you what she's hiding" in table.text
