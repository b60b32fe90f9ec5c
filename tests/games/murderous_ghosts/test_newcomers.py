"""What first-time players say, and need to be told."""

import pytest

from tests.support.dialogue import Dialogue

ONE_CLUE = ("turn to 35", "voice", "ten of clubs", "step toward it")
TWO_CLUES = (*ONE_CLUE, "turn to 35", "eyes", "five of clubs")
FOUR_CARDS = ("turn to 45",) * 3


def at_the_party(*lines):
    table = Dialogue.begun(*lines, seed=3)
    assert table.session.play.now.state.haunting == "retirement-party"
    return table


@pytest.mark.parametrize(
    ("said", "whose"), [("my own answer is her hair", "his"), ("my own answer is its hair", "his"), ("the hair", "the")]
)
def test_a_feature_says_whose_it_is(said, whose):
    table = at_the_party("turn to 8", said)
    assert f"{whose} hair" in table.text.lower()


def test_help_that_comes_too_soon_is_told_what_it_lacks():
    table = at_the_party(*ONE_CLUE, "shout surprise")
    assert "status.too-soon" in table.ids
    assert table.moves == ["leave", "stay and study"]


def test_a_remedy_that_is_named_goes_straight_to_the_draw_and_may_be_tried_again():
    table = at_the_party(*TWO_CLUES, "read him his letter")
    assert "status.stakes.41" in table.ids
    table.play("throw the hand away", "eight of diamonds", "obey", "fear", "ten of hearts", "read him the letter")
    assert table.play("what would you do")["cues"][0]["id"] == "status.advice.remedy"
    assert table.play("two of spades")["ended"] == "at-rest"


def test_the_mcs_cards_may_mix_whole_cards_and_suits_and_the_verdict_is_plain(table):
    table.play(*FOUR_CARDS, "Two of hearts, king of spades, five of diamonds and another heart")
    assert len(table.state["mc_shown"]) == 4
    assert "rule.suits.short" in table.ids


@pytest.mark.parametrize("said", ["discard, and the eight of diamonds", "fresh hand, eight of diamonds"])
def test_a_discard_and_its_card_in_one_breath(table, said):
    assert table.play("turn to 30", "nine of hearts", "turn to 34", said)["state"]["hand"] == ["8D"]


def test_the_last_draw_is_explained(table):
    table.play("turn to 30", "nine of hearts", "was that good?")
    assert table.ids == ["status.last-draw.middling"]


def test_asking_about_the_ways_describes_both_and_takes_neither(table):
    moves = table.play("turn to 45")["moves"]
    assert table.play("Which one goes up?")["moves"] == moves
    assert sum(".toward." in id for id in table.ids) == 2


@pytest.mark.parametrize("lines", [("We say, happy birthday",), ("speak to him", "happy birthday")])
def test_words_for_the_ghost_are_asked_for_once(lines):
    table = at_the_party("turn to 35", "voice", "ten of clubs", *lines)
    assert table.text.startswith("You say, happy birthday.")
    assert "stay and study" in table.moves


def test_a_feature_may_begin_with_how():
    assert at_the_party("turn to 8", "how pale he is").text.startswith("How pale he is")


def test_the_cards_are_explained():
    assert "status.keeping" in at_the_party("sorrow", "pass", "six of clubs", "how do the cards work").ids


def test_a_way_to_survive_is_not_taken_as_a_confidence():
    table = at_the_party(
        "turn to 40", "ten of clubs", "I wriggle out of my jacket and grab the edge of the floor with both hands"
    )
    assert table.ids[0] == "heard.nothing"


def test_a_clue_is_announced():
    assert "rule.clue.1" in at_the_party(*ONE_CLUE).ids


def test_every_draw_says_what_it_is_for():
    assert "status.stakes.30" in at_the_party("turn to 30", "turn to 30").ids


def test_the_safer_way_with_a_high_hand_is_to_throw_it_away():
    assert at_the_party(*ONE_CLUE, "turn to 30", "eight of clubs", "turn to 30", "the safer one").state["hand"] == []


def test_a_way_out_may_be_named_by_its_description():
    assert at_the_party("turn to 45", "the one with the bricks").last["understood"]["option"] == "planks"


def test_the_pile_is_counted():
    assert "status.pile" in at_the_party("turn to 45", "how many cards should be in the MC's pile").ids


def test_a_remedy_that_is_tried_too_soon_is_not_named():
    table = Dialogue.begun(*ONE_CLUE, "correct his English", seed=9)
    assert "English" not in table.text


@pytest.mark.parametrize(
    ("at", "said", "line"),
    [(7, "did that count as my choice", "status.not-chosen"), (30, "can I just move on", "status.not-yet")],
)
def test_what_is_still_open_is_explained(at, said, line):
    assert at_the_party(f"turn to {at}", said).ids[0] == line
