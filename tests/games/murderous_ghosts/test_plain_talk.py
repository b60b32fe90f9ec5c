"""Things that people say which are easy to take the wrong way."""

import pytest

from tests.support.dialogue import Dialogue


@pytest.mark.parametrize("said", ["stop playing", "I want out"])
def test_what_may_be_a_wish_to_stop_is_asked_about(table, said):
    table.play("turn to 7")
    assert (table.say(said)["ended"], table.moves) == (None, ["yes", "no"])
    assert table.play("yes")["ended"] == "stopped"


@pytest.mark.parametrize("said", ["I'd rather not answer that", "can we skip this one", "that's private"])
def test_declining_is_a_pass(table, said):
    assert table.play("betrayal", said)["understood"] == {"intent": "pass"}


@pytest.mark.parametrize("said", ["hmm, let me think", "what do you mean?"])
def test_hesitating_is_no_answer(table, said):
    table.play("betrayal", said)
    assert "pass" in table.moves


def test_undo_and_corrections_pass_over_questions(table):
    table.play("sorrow", "what do I hear", "what do I smell", "no, I said cruelty")
    assert table.state["entry"] == 20
    assert table.play("what do I hear", "no, I said what do I smell")["state"]["entry"] == 20
    assert table.play("undo")["state"]["entry"] == 2


def test_an_answer_given_in_private_is_never_said_aloud():
    table = Dialogue.begun("betrayal", {"say": "Tom", "seat": "Ann"}, players=["Ann", "Bob"])
    said = table.text
    table.play("turn to 46")
    assert "Tom" not in said + table.text


def test_in_company_resume_counts_all_through_a_pause_and_its_name_may_come_last():
    table = Dialogue.begun("pause", {"wait": 300}, "resume", {"wait": 300}, "what do I see, Companion?", manner="table")
    assert table.ids[0].endswith(".see")


@pytest.mark.parametrize(
    ("said", "hand"),
    [("keep the nine", ["9D"]), ("keep the nine and take another", ["9D"]), ("ditch the nine", [])],
)
def test_the_hand_may_be_called_by_its_total_which_is_no_new_card(said, hand):
    table = Dialogue.begun("turn to 30", "nine of diamonds", "press on", said)
    assert table.state["hand"] == hand
