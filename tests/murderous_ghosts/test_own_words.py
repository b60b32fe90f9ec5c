"""Choices, names, answers and questions about the rules, as newcomers put them."""

import pytest

from companion.games.murderous_ghosts import own_words
from tests.murderous_ghosts.test_stories import scene
from tests.support.dialogue import Dialogue


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Robert, but my friends call me Bob", "Bob"),
        ("Bob and I'm terrified", "Bob"),
        ("Dr. Mary Ann Lee, I guess", "Dr. Mary Ann Lee"),
        ("not sure yet", None),
    ],
)
def test_a_name_is_picked_out(said, name):
    assert own_words.name_in(said) == name


def test_a_shuffled_deck_is_no_name_and_a_player_may_lend_their_own():
    table = Dialogue(players=["Priya", "Tom"])
    assert table.say("okay, it's shuffled")["state"]["name"] is None
    assert table.play("use my name")["state"]["name"] == "Priya"
    assert "hint.sharing" in table.ids


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("Priya here. I never finished", "I never finished"),
        ("Um, probably my mum, I guess", "my mum"),
        ("Tom, my brother", "Tom, my brother"),
    ],
)
def test_an_answer_loses_the_talk_around_it(said, kept):
    assert own_words.answer_in(said, ["Priya", "Tom"]) == kept


def test_a_question_is_not_kept_as_an_answer():
    table = Dialogue.begun("cruelty")
    table.say("would that include my time in the navy")
    assert "pass" in table.moves
    assert table.play("when I was ten")["cues"][0]["text"].startswith("When you were ten")


def test_a_question_may_be_what_is_said_to_the_ghost():
    table = Dialogue.begun("turn to 16", "eyes", "two of clubs", "how long have you been waiting?")
    assert table.text.startswith("You say, how long have you been waiting")


@pytest.mark.parametrize(
    ("said", "feature"),
    [("the teeth", "own"), ("her hair, definitely", "own"), ("the smell, like old drains", "smell")],
)
def test_a_feature_needs_no_preamble(said, feature):
    table = Dialogue.begun("turn to 8", said)
    assert table.session.play.now.state.notes["feature"] == feature


def test_a_remark_is_no_feature():
    table = Dialogue.begun("turn to 8")
    table.say("we should order a pizza")
    assert "feature" not in table.session.play.now.state.notes


@pytest.mark.parametrize("refused", ["that's it", "turn to 300"])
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


@pytest.mark.parametrize(
    ("said", "cards"), [("Yikes. Chuck it then and start a new hand", 0), ("Keep it, one more card", 2)]
)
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
    assert table.play("I stand there with my feet together")["understood"]["option"] == "comply"


def test_a_way_out_is_taken_in_other_words():
    table = scene("short-weight", "locker-room", "turn to 45")
    assert table.play("we jump over the barrier")["understood"]["option"] == "turnstile"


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
    table.play("how many points is a queen?")
    assert "eleven" in table.text
