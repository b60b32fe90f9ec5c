"""Filing experiences in memories, by the player and by the companion."""

import pytest

from tests.games.spooky_house.player import Player


def memories(player, place=0):
    return [memory["experiences"] for memory in player.state["family"][place]["memories"]]


def test_memories_are_filed_summed_up_regrouped_struck_out_and_replaced():
    players = (Player.moved_in("Ruth, 34, she", seed=seed) for seed in range(30))
    player = next(player for player in players if player.hand["face_down"] == 5)
    player.play("I'll file the memories", "turn the journal off", "ace, two, three, four and five of clubs")
    player.play("Ruth", "Ruth remembers it", "Ruth, first memory", "Ruth")
    player.play("The spring we were still laughing")
    assert player.state["family"][0]["memories"][0]["summary"] == "The spring we were still laughing"
    player.play("nobody")
    assert "no room" in player.refused("put the box in Ruth's first memory")
    player.play("replace the key with the box in Ruth's memory", "pass")
    assert memories(player)[0] == ["the pencil marks", "the covered dish", "the wallpaper", "the box nobody packed"]
    player.play("move the wallpaper to Ruth's third memory", "strike out the pencil marks")
    assert memories(player)[:3:2] == [["the covered dish", "the box nobody packed"], ["the wallpaper"]]
    assert "no memory" in player.refused("strike out the elephant")
    assert "full" in player.refused("call Ruth's first memory a short one")


@pytest.mark.long
def test_left_to_the_companion_memories_keep_their_limits_and_the_finale_finds_room():
    player = Player.moved_in("Ruth, 34, she", cards="virtual")
    player.live_out()
    kept = player.state["family"][0]["memories"]
    assert [len(memory["experiences"]) for memory in kept][:3] == [4, 4, 4]
    assert 1 <= len(kept[3]["experiences"]) <= 4
    assert all(bool(memory["summary"]) == (len(memory["experiences"]) == 4) for memory in kept)
