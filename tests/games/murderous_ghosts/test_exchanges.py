"""Answering the ghost, doing as it says, and questions that only sound like the scene's."""

import re

import pytest

from companion.app.catalogue import open_game
from tests.support.dialogue import Dialogue

BOOK = open_game("murderous-ghosts").book
NINETEEN = ("turn to 30", "ten of clubs", "turn to 38", "nine of hearts")
FOUR_CARDS = ("turn to 45",) * 3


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


@pytest.mark.parametrize("said", ["can I do anything", "Let go of me!"])
def test_a_struggle_is_left_to_the_card(said):
    assert Dialogue.begun("turn to 29", said, seed=3, cards="virtual").ids[0] == "status.struggle"


def test_a_remedy_that_cannot_win_is_warned_of():
    table = Dialogue.begun("turn to 30", "ten of clubs", "turn to 38", "ten of hearts", "turn to 41", seed=3)
    table.play("read him his letter")
    assert {"rule.no-best", "rule.doomed"} <= set(table.ids)


def test_the_mcs_cards_may_be_counted_by_suit(table):
    shown = table.play(*FOUR_CARDS, "Two hearts, a club and a spade")["state"]["mc_shown"]
    assert [card[-1] for card in shown] == list("HHCS")
