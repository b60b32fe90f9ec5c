"""Orders, pleas and questions for the companion, where the player's own words were expected."""

from tests.spooky_house.player import Player
from tests.spooky_house.test_table_talk import writing

TOLD = "Four steps. We found a wet glove, on the stairs. Tom kept it."


def test_an_order_about_the_journal_is_obeyed_and_not_written():
    player = writing("virtual")
    for said, left in {
        "delete the last sentence": "Four steps. We found a wet glove, on the stairs.",
        "erase the words on the stairs": "Four steps. We found a wet glove. Tom kept it.",
        "remove the first sentence please": "We found a wet glove, on the stairs. Tom kept it.",
        "take out the bit about the glove": "Four steps. Tom kept it.",
        "change glove to sock": TOLD.replace("glove", "sock"),
        "make that nine steps": TOLD.replace("Four", "Nine"),
    }.items():
        player.play(TOLD, said)
        assert player.state["entry"] == left, said
        player.refused("start this answer again")
        player.play("yes")
    assert not player.state["entry"]


def test_a_plea_gets_an_idea_each_time_and_a_breath_goes_whole_only_when_that_is_asked():
    player = writing("virtual")
    for said in ("give me an idea", "you tell me", "you tell me"):
        player.play(said)
        assert ("card.oracle" in player.ids, player.state["entry"]) == (True, "")
    player.play(TOLD, "Goodness me. What a question. Sorry about this.", "scratch all of that")
    assert player.state["entry"] == TOLD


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


def test_asking_for_the_next_hand_closes_the_entry_and_is_not_written():
    for said in (["It was cold.", "Draw another"], ["It was cold. Next hand please"]):
        player = Player.moved_in(cards="virtual")
        player.deal(1)
        player.play(player.moves[0], *said)
        assert (player.waiting_for != "write", player.state["entry"]) == (True, "It was cold.")
