"""Stopping, undoing and pausing in the middle of a scene."""

import pytest

from tests.support.dialogue import Dialogue


@pytest.mark.parametrize("said", ["stop playing", "I want out"])
def test_what_may_be_a_wish_to_stop_is_asked_about(table, said):
    table.play("turn to 7")
    assert (table.say(said)["ended"], table.moves) == (None, ["yes", "no"])
    assert table.play("yes")["ended"] == "stopped"


def test_undo_and_corrections_pass_over_questions(table):
    table.play("sorrow", "what do I hear", "what do I smell", "no, I said cruelty")
    assert table.state["entry"] == 20
    assert table.play("what do I hear", "no, I said what do I smell")["state"]["entry"] == 20
    assert table.play("undo")["state"]["entry"] == 2


def test_in_company_resume_counts_all_through_a_pause_and_its_name_may_come_last():
    table = Dialogue.begun("pause", {"wait": 300}, "resume", {"wait": 300}, "what do I see, Companion?", manner="table")
    assert table.ids[0].endswith(".see")
