"""Choices, names, answers and questions about the rules, as newcomers put them."""

import pytest

from tests.games.murderous_ghosts.scenes import scene
from tests.support.dialogue import Dialogue


def test_a_shuffled_deck_is_no_name_and_a_player_may_lend_their_own():
    table = Dialogue(players=["Priya", "Tom"])
    assert table.say("okay, it's shuffled")["state"]["name"] is None
    assert table.play("use my name")["state"]["name"] == "Priya"
    assert "hint.sharing" in table.ids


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


@pytest.mark.parametrize(("said", "cards"), [("chuck it", 0), ("keep it and draw", 2)])
def test_draw_or_throw_away_is_asked_once(said, cards):
    table = Dialogue.begun("betrayal", "pass", "draw", "turn to 30", cards="virtual", seed=3)
    table.play(said)
    piles = table.session.play.now.state.piles
    assert (len(piles.hand + piles.discards), bool(piles.hand) and not cards) == (max(cards, 1), False)


def test_being_ready_draws():
    assert "rule.card" in Dialogue.begun("turn to 30", "ready", cards="virtual").ids


def test_doing_what_this_ghost_demands_is_obeying():
    table = scene("short-weight", "canteen", "turn to 25")
    assert "feet together" in table.text
    assert table.play("I stand on the spot with my feet together")["understood"]["option"] == "comply"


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
