"""Sentences that only the trained model can read."""

import pytest

from tests.games.murderous_ghosts.scenes import scene
from tests.support.dialogue import Dialogue

GESTURE = ("turn to 35", "voice", "ten of clubs")


def test_toss_and_draw_throws_the_hand_away_first():
    table = Dialogue.begun("betrayal", "pass", "draw", "turn to 30", cards="virtual", seed=3)
    [held] = table.state["hand"]
    table.play("toss and draw")
    assert held in table.session.play.now.state.piles.discards


def test_a_deed_with_a_preface_chooses_no_motive():
    assert Dialogue.begun("Oh, I have to. I flip the switch.").state["entry"] == 2


def test_a_denial_of_having_chosen_is_undo():
    assert Dialogue.begun("cruelty", "No wait, I didn't choose anything").state["entry"] == 2


def test_listening_at_a_door_does_not_go_through_it():
    table = scene("short-weight", "laundry", "turn to 45")
    moves = table.last["moves"]
    assert table.play("I put my ear against the door. Do I hear anything?")["moves"] == moves


def test_a_plea_is_begging():
    table = Dialogue.begun("turn to 8", "eyes", "two of clubs")
    assert table.play("Please, please, I've got nothing left")["understood"]["option"] == "beg"


def test_a_wound_is_being_badly_hurt():
    table = scene("one-more-pint", "canteen", "turn to 30", "nine of clubs", "turn to 44", "five of clubs")
    assert table.play("she slit my arm open and I've lost pints")["understood"]["option"] == "dying"


def test_the_ghost_is_asked_for_its_real_name():
    table = scene("very-well-thank-you")
    table.play("What's your real name, then?")
    assert table.ids[0] == "very-well-thank-you.about.name"


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("what's on the table?", "canteen.thing.1"),
        ("who are you?", "short-weight.reply.who"),
        ("I pick up the cup", "canteen.thing.2.deed.take"),
        ("anything round the back of the urn?", "inquiry.sort.behind.any"),
    ],
)
def test_the_sort_of_a_question_or_deed_is_found(said, line):
    table = scene()
    table.play(said)
    assert line in table.ids


def test_a_name_and_an_answer_lose_the_talk_around_them():
    table = Dialogue()
    assert table.play("Alexandra, but my friends call me Lex")["state"]["name"] == "Lex"
    table.play("betrayal", "Um, probably my brother, I guess", "turn to 46")
    assert "Your brother." in table.text


def test_a_question_is_not_kept_as_an_answer():
    table = Dialogue.begun("cruelty")
    table.say("would that include my years in the army")
    assert "pass" in table.moves


def test_a_remark_is_no_feature():
    table = Dialogue.begun("turn to 8")
    table.say("shall we order a curry")
    assert "feature" not in table.session.play.now.state.notes


def test_the_ghost_replies_to_what_the_book_had_the_explorer_say():
    assert "one-more-pint.about.name" in Dialogue.begun(*GESTURE, "speak to her", "What's your name?", seed=13).ids


def test_two_reactions_in_one_sentence():
    table = Dialogue.begun("turn to 10", "ten of clubs", "I go stiff as a board and my knees give out")
    assert "shaking hands" not in table.moves


def test_an_answer_to_the_ghost_is_heard():
    assert "six hundred miles" in Dialogue.begun("turn to 17", "Not a soul knows", seed=4).text


def test_a_question_about_the_cards_is_not_about_the_scene():
    assert "eleven" in Dialogue.begun("turn to 30", "how many points is a queen?").text


def test_a_question_may_be_what_is_said_to_the_ghost():
    table = Dialogue.begun("turn to 16", "eyes", "two of clubs", "how long have you been waiting?")
    assert table.text.startswith("You say, how long have you been waiting")


@pytest.mark.parametrize(
    ("haunting", "said", "line"),
    [
        ("matrons-favorite", "Maxine, your lipstick is what's killing you", "rule.deduced.counts"),
        ("matrons-favorite", "I think the soup was poisoned", "matrons-favorite.unconfirmed.ghost"),
        ("bare-bright", "I reckon Russ flipped the switch on purpose", "rule.deduced.counts"),
        ("short-weight", "I pluck the ounce from her neck", "inquiry.remedy.too-soon"),
        ("short-weight", "My brother's name is Danny", "heard.confided"),
    ],
)
def test_a_theory_a_remedy_and_a_confidence_are_known_by_their_meaning(haunting, said, line):
    table = scene(haunting)
    table.say(said)
    assert line in table.ids


def test_handling_what_a_theory_is_about_is_no_theory():
    table = scene("bare-bright")
    table.say("I flip the switch")
    assert "rule.deduced.counts" not in table.ids


def test_a_strip_torn_from_a_shirt_binds_the_arm():
    table = scene("short-weight", "sick-bay", "turn to 2")
    table.play("I tear a strip off my shirt and tie it round my arm")
    assert [thing.name for thing in table.session.play.now.state.world.having("bound")] == ["your arm"]
