"""Leaving answers, cards and searches to the companion."""

from tests.games.spooky_house.player import Player, writing


def test_the_companion_can_make_it_all_up():
    player = Player(cards="virtual")
    player.play("make it all up", "no")
    assert player.state["phase"] == "move-in"
    assert 1 <= len(player.state["family"]) <= 3


def test_making_it_all_up_goes_on_past_the_side_draws():
    player = Player()
    player.play("make it all up")
    assert player.waiting_for == "recordings"


def test_the_deck_changes_hands():
    player = writing("real")
    player.play("A glove. Queen.", "could you take over the dealing", "next card")
    assert (player.state["entry"], player.hand["turned"][1], player.hand["face_down"]) == ("A glove.", "QC", 0)
    player.play("I'll use my own deck")
    assert "told.turned" in player.ids


def test_hurrying_through_hands_the_basement_and_a_break():
    player = Player.moved_in(cards="virtual")
    player.play("turn the journal off", "go to the basement", "go down", "keep looking until we find it")
    assert "basement.found" in player.ids
    player.play("deal whole hands from now on")
    while player.waiting_for != "check-in":
        assert player.waiting_for != "card" or not player.hand["turned"]
        player.play("draw" if player.waiting_for == "card" else "go upstairs")
    player.play("Carry on. Are we nearly done?")
    assert {"told.game-left", "phase.named"} <= set(player.ids)
