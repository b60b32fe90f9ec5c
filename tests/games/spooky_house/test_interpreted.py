"""What only the trained model can read: slots in natural sentences, and several commands in one breath."""

import pytest

from tests.games.spooky_house.journal.test_accounting_at_random import play_at_random
from tests.games.spooky_house.player import Player, at, dictating, writing

INTERPRETED = True


@pytest.mark.parametrize(
    ("said", "people"),
    [
        ("Ruth Hale, thirty-four, she, and her son Tom, nine", [("Ruth", 34, "she"), ("Tom", 9, "he")]),
        ("We'll start with a widower, Silas, who is sixty-six", [("Silas", 66, "he")]),
    ],
)
def test_introductions(said, people):
    player = at("person")
    player.play(said)
    assert [(one["name"], one["age"], one["pronouns"]) for one in player.state["family"]] == people


@pytest.mark.parametrize(
    ("said", "entry"),
    [
        ("Scratch that, it was a goose", "it was a goose"),
        ("make that the blue door", "She opened the blue door."),
        ("actually, make that green, not red", "She opened the green door."),
        ("change red to black, it sounds better", "She opened the black door."),
        ("remove the words the red", "She opened door."),
        ("Make that noise stop.", "She opened the red door. Make that noise stop."),
    ],
)
def test_edits(said, entry):
    player = writing("virtual")
    player.play("She opened the red door.", said)
    assert player.state["entry"] == entry


@pytest.mark.parametrize(
    ("said", "entry"),
    [
        ("I do not like it. Next card.", "I do not like it."),
        ("Nothing. End of entry.", "Nothing."),
        ("The stairs were wet. The boy was gone. Draw. / I said draw", "The stairs were wet. The boy was gone."),
        ("Companion, read me the whole entry / Companion, Pat is a she", ""),
        ("Could you tone down the burning a bit? / I don't want any harm to come to the kids", ""),
    ],
)
def test_story_is_told_from_orders(said, entry):
    player = dictating()
    for line in said.split(" / "):
        player.say(line)
    assert player.state["entry"] == entry


def test_an_order_may_follow_an_answer():
    player = Player(cards="virtual")
    player.play("Gull End, no journal please")
    assert (player.state["house"], "habit.journal.off" in player.ids) == ("Gull End", True)


@pytest.mark.parametrize("seed", range(2))
def test_each_sentence_is_accounted_for_whatever_the_model_makes_of_it(seed):
    play_at_random(seed, turns=20)
