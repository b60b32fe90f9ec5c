"""Searching the basement, by ear."""

from collections import Counter
from statistics import mean

import pytest

from companion.core.moves import Move
from tests.games.spooky_house.player import Player


@pytest.fixture
def below():
    """In the middle of the grid, with the player's own cards and dice."""
    player = Player.moved_in()
    player.play("I'll draw the side cards", "go to the basement", "F3", "five of hearts")
    assert any(id.startswith("basement.bad") for id in player.ids)
    return player


def where(player):
    return player.state["basement"]["room"]


def test_by_ear(below):
    below.play("two, four, four")
    assert below.state["basement"]["exits"] == {"northeast": 0, "south": 40}
    assert "northeast" in below.text
    assert "south, for forty feet" in below.text
    assert "only wall" in below.refused("go north")
    below.play("north east")
    assert "already face up" in below.refused("five of hearts")
    below.play("queen of clubs", "triple six")
    assert (where(below), below.state["basement"]["exits"]) == ("G2", {"southwest": 0})
    below.play("take me back to the stairs", "which have I tried")
    assert where(below) == "F3"
    assert "Northeast is the" in below.text
    below.play("northeast")
    assert below.waiting_for == "explore"
    below.play("somewhere new")
    assert where(below) == "F5"


@pytest.mark.parametrize("said", ["row 2 room 3", "row two, third room", "the third card in the second row", "E2"])
def test_ways_of_picking_the_entrance(said):
    player = Player.moved_in()
    player.play("I'll draw the side cards", "go to the basement", said)
    assert where(player) == "E2"


def test_when_no_exit_is_left_a_door_opens(below):
    below.play("three, three, three")
    assert "basement.opens-here" in below.ids
    assert len(below.state["basement"]["exits"]) == 1


def test_the_entrances_twin_leads_to_a_fresh_grid_and_the_goal_ends_only_the_search(below):
    hand = below.hand
    below.play("one, two, three")
    assert "no way down" in below.refused("go deeper")
    below.play("north", "five of diamonds", "one, two, three", "go deeper")
    assert "prompt.entrance-below" in below.ids
    below.play("top left", "two of clubs", "3 4 5")
    assert (below.state["basement"]["level"], below.state["basement"]["visited"]) == (2, {"B1": "2C"})
    below.play("go back")
    assert (below.state["basement"]["level"], where(below)) == (1, "F1")
    below.play("southeast", "king of spades")
    assert (below.state["basement"], below.last["ended"], below.hand, below.waiting_for) == (None, None, hand, "card")


def test_a_card_sends_the_player_down_and_its_question_waits():
    player = Player.moved_in()
    player.until("check-in")
    player.play("go on", "nine of diamonds")
    assert player.waiting_for == "entrance"
    player.play("give up")
    assert "experience.9D.question" in player.ids


def test_the_goal_can_always_be_reached_and_may_be_anywhere():
    lengths = []
    start = Player.moved_in(cards="virtual").session.play.now
    for _ in range(40):
        start = start.after(Move("basement")).after(Move("you-choose"))
        lengths.append(1)
        while start.state.level is not None:
            start = start.after(Move("somewhere-new"))
            lengths[-1] += 1
        assert any(cue.id.startswith("basement.goal") for cue in start.cues)
    assert max(lengths) <= 25
    assert 10 < mean(lengths) < 16
    assert len(Counter(lengths)) > 15


def test_the_whole_search_can_be_left_to_the_companion_from_the_top_of_the_stairs():
    player = Player.moved_in(cards="virtual")
    player.play("go to the basement", "go down, and you find it for me")
    assert player.ids[:2] == ["basement.searching", "basement.room"]
    assert "basement.found" in player.ids


@pytest.mark.parametrize("said", ["run through it"])
def test_hurrying_on_is_not_giving_up(said):
    player = Player.moved_in(cards="virtual")
    assert player.play("go to the basement", "go down", said)["understood"] == {"intent": "somewhere-new"}


def test_doors_and_hallways_are_told_apart():
    player = Player.moved_in()
    player.play("I'll draw the side cards", "go to the basement", "F3", "five of hearts", "two, four, four")
    player.play("what are we looking for?", "take the hallway", "six of clubs", "triple one")
    assert player.state["basement"]["room"] == "F5"
    player.play("go back the way we came")
    assert "No new hallway" in player.refused("follow the corridor")
    player.play("try the door")
    assert player.state["basement"]["room"] == "G2"


def test_exits_are_counted_as_they_are_read_out():
    player = Player.moved_in()
    player.play("I'll draw the side cards", "go to the basement", "F3", "five of hearts", "two, two, four")
    player.refused("the third one")
    player.play("the second one")
    assert player.state["basement"]["room"] == "G2"


def test_a_basement_room_is_returned_to_by_name():
    player = Player.moved_in()
    player.play("I'll draw the side cards", "go to the basement", "F3", "five of hearts", "two, four, four")
    (cellar,) = player.session.play.now.expectation.lists["cellar"]
    player.play("take the hallway", "six of clubs", "triple one", f"take me to the {cellar}")
    assert player.state["basement"]["room"] == "F3"
