"""What is said in passing, and what a hand and a family end on."""

import pytest

from tests.spooky_house.player import Player
from tests.spooky_house.test_table_talk import at


def test_a_card_or_a_wish_to_go_on_may_end_a_story():
    player = Player.moved_in()
    player.deal(3)
    player.play("king", "It was a doll. Seven of clubs.", "It was wet. Okay, I'm done.")
    assert (player.state["entry"], player.hand["turned"]) == ("It was a doll. It was wet.", ["KC", "7C"])
    assert player.waiting_for == "card"


@pytest.mark.parametrize(("said", "card"), [("Oops, I meant clubs", "QC"), ("yes", "QC"), ("the five", "5C")])
def test_a_wrong_suit_needs_only_the_suit_mended(said, card):
    player = Player.moved_in()
    player.refused("queen of hearts")
    player.play(said)
    assert player.hand["turned"] == [card]


def test_reactions_are_acted_out_and_their_numbers_given_on_request():
    player = Player.moved_in(cards="virtual")
    player.play("turn the journal off", "turn them all")
    assert any(id.startswith("reacts.") for id in player.ids)
    assert not {"reactions.one", "reactions.several"} & set(player.ids)
    for lines in (["why did the house do that"], ["read me the numbers", "turn them all"]):
        player.play(*lines)
        assert {"reactions.one", "reactions.several"} & set(player.ids)


def test_an_early_ending_has_a_scene_and_a_fate_for_each():
    player = Player.moved_in(cards="virtual")
    player.give_in()
    fates = " ".join(cue["text"] for cue in player.last["cues"] if cue["id"].startswith("ending.kept"))
    assert ("ending.early" in player.ids, "Ruth" in fates, "Tom" in fates) == (True, True, True)


def test_exits_are_counted_as_they_are_read_out():
    player = Player.moved_in()
    player.play("I'll draw the side cards", "go to the basement", "F3", "five of hearts", "two, two, four")
    player.refused("the third one")
    player.play("the second one")
    assert player.state["basement"]["room"] == "G2"


def test_a_polite_no_keeps_no_recordings():
    assert at("recordings").play("No, that's okay")["understood"]["on"] is False
