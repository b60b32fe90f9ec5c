"""Answering the ghost, speaking to it, and doing as it says."""

import re

import pytest

from tests.games.murderous_ghosts.scenes import BOOK, at_the_party, scene
from tests.support.dialogue import Dialogue


@pytest.mark.parametrize("lines", [("We say, happy birthday",), ("speak to him", "happy birthday")])
def test_words_for_the_ghost_are_asked_for_once(lines):
    table = at_the_party("turn to 35", "voice", "ten of clubs", *lines)
    assert table.text.startswith("You say, happy birthday.")
    assert "stay and study" in table.moves


def test_doing_what_this_ghost_demands_is_obeying():
    table = scene("short-weight", "canteen", "turn to 25")
    assert "feet together" in table.text
    assert table.play("I stand on the spot with my feet together")["understood"]["option"] == "comply"


@pytest.mark.parametrize("id", BOOK.hauntings)
def test_every_order_and_every_question_put_to_the_explorer_is_provided_for(id):
    haunting = BOOK.hauntings[id]
    for wording in (*haunting.lines["demands"].say, *haunting.lines["casts"].say):
        assert sum(order.after in wording for order in haunting.orders) == 1, wording
    for wording in (wording for line in ("notices", "mistakes", "curious") for wording in haunting.lines[line].say):
        if re.search(r"<ghost>[^<]*\?", wording):
            assert any(question.after in wording for question in haunting.questions), wording


@pytest.mark.parametrize("said", ["nobody", "no"])
def test_the_ghost_hears_the_answer_to_its_question_and_the_draw_still_waits(said):
    table = Dialogue.begun("turn to 17", seed=4)
    assert "Does anybody know where you are?" in table.text
    before = table.state
    table.play(said)
    assert "six hundred miles" in table.text
    assert table.state == before
    assert table.ids[-1].startswith("prompt.draw")


def test_a_question_lapses_with_the_draw():
    table = Dialogue.begun("turn to 17", "nine of clubs", seed=4)
    table.say("My mum knows where I am")
    assert not any(".answered" in id for id in table.ids)


@pytest.mark.parametrize(("said", "deed"), [("Where is the money?", "play-along"), ("I won't ask her", "resist")])
def test_an_order_has_its_own_ways_to_obey_and_refuse(said, deed):
    table = Dialogue.begun("turn to 23", seed=2)
    table.play("what does she want me to do?")
    assert "Ask me where the money is" in table.text
    assert table.play(said)["understood"]["option"] == deed
