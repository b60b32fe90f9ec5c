"""What people say besides the sentences that they were taught."""

import pytest

from tests.spooky_house.player import Player


def at(waiting_for, **setup):
    player = Player(house="Larkspur", **setup)
    player.until(waiting_for)
    return player


def writing(cards):
    """About the first card of a hand of three."""
    player = Player.moved_in(cards=cards)
    player.deal(3)
    player.play(player.moves[0])
    assert player.waiting_for == "write"
    return player


def ages(player):
    return [(person["name"], person["age"]) for person in player.state["family"]]


def test_an_answer_can_be_the_same_as_before():
    player = at("ask", cards="virtual")
    assert "No earlier family" in player.refused("same as before")
    player.play("On a hill", "Tall and crooked")
    player.make_family()
    player.give_in()
    player.again().play("move in", "same as last time")
    assert "Tall and crooked" in player.text


@pytest.mark.parametrize(
    ("cards", "last", "waiting_for", "turned"),
    [
        ("virtual", "End of entry", "card", 1),
        ("virtual", "Okay, next card.", "write", 2),
        ("real", "Next card", "write", 1),
    ],
)
def test_an_entry_can_be_ended_in_the_same_breath(cards, last, waiting_for, turned):
    player = writing(cards)
    player.play(f"It was a doll. {last}")
    assert player.state["entry"] == "It was a doll."
    assert (player.waiting_for, len(player.hand["turned"])) == (waiting_for, turned)
    assert player.text


def test_only_a_whole_sentence_ends_an_entry():
    player = writing("virtual")
    player.play("She read on. Under it was written, end of entry.", "It was the king.", "no wait, scratch that")
    assert (player.state["entry"], player.waiting_for) == ("She read on. Under it was written, end of entry.", "write")


def test_doors_and_hallways_are_told_apart():
    player = Player.moved_in()
    player.play("I'll draw the side cards", "go to the basement", "F3", "five of hearts", "two, four, four")
    player.play("what are we looking for?", "take the hallway", "six of clubs", "triple one")
    assert player.state["basement"]["room"] == "F5"
    player.play("go back the way we came")
    assert "No new hallway" in player.refused("follow the corridor")
    player.play("try the door")
    assert player.state["basement"]["room"] == "G2"


def test_somebody_can_be_added_late_and_a_decade_chosen():
    player = at("person")
    player.play("Edith Crane, 42, she", "that's everyone", "add her son Tom, nine")
    player.play("set it in the eighties")
    assert (ages(player), player.state["year"]) == ([("Edith", 42), ("Tom", 9)], 1980)
    assert "Why have they come" in player.text


def test_a_misread_card_is_replaced_and_the_entry_kept():
    player = Player.moved_in()
    player.deal(3)
    player.play("king", "It was cold.", "oops, sorry, that was the queen, not the king")
    assert (player.hand["turned"], player.hand["face_down"], player.state["entry"]) == (["QC"], 2, "It was cold.")
    player.play("king of clubs, then the jack")
    assert player.hand["turned"] == ["QC", "KC", "JC"]


@pytest.mark.parametrize(("card", "turned"), [("ten of clubs", ["KC", "10C"]), ("five of hearts", ["KC"])])
def test_a_card_named_after_a_story_never_costs_the_story(card, turned):
    player = Player.moved_in()
    player.deal(3)
    player.play("king", f"It was a doll. Next is the {card}.")
    assert (player.state["entry"], player.hand["turned"]) == ("It was a doll.", turned)


def test_a_question_that_is_written_down_is_said_to_be():
    player = writing("virtual")
    player.play("Who would do such a thing?")
    assert ("hint.question" in player.ids, player.state["entry"]) == (True, "Who would do such a thing?")
