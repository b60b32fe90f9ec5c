"""Picking from the book's lists, by label, by description or in one's own words."""

import pytest

from tests.games.murderous_ghosts.scenes import at_the_party
from tests.support.dialogue import Dialogue


@pytest.mark.parametrize(
    ("said", "whose"), [("my own answer is her hair", "his"), ("my own answer is its hair", "his"), ("the hair", "the")]
)
def test_a_feature_says_whose_it_is(said, whose):
    table = at_the_party("turn to 8", said)
    assert f"{whose} hair" in table.text.lower()


def test_a_feature_may_begin_with_how():
    assert at_the_party("turn to 8", "how pale he is").text.startswith("How pale he is")


def test_a_way_out_may_be_named_by_its_description():
    assert at_the_party("turn to 45", "the one with the bricks").last["understood"]["option"] == "planks"


@pytest.mark.parametrize(
    ("said", "feature"),
    [("the teeth", "own"), ("her hair", "own"), ("my own answer is her smell", "smell")],
)
def test_a_feature_needs_no_preamble(said, feature):
    table = Dialogue.begun("turn to 8", said)
    assert table.session.play.now.state.notes["feature"] == feature


@pytest.mark.parametrize("refused", ["turn to 300"])
def test_a_second_refusal_running_asks_the_question_again(refused):
    table = Dialogue.begun("turn to 8")
    asked = [cue.id for cue in table.session.play.now.expectation.prompt]
    assert asked
    assert not table.say(refused)["accepted"]
    [refusal] = table.ids
    table.say(refused)
    assert table.ids == [refusal, *asked]
    table.play("what's my hand")
    table.say(refused)
    assert table.ids == [refusal]
